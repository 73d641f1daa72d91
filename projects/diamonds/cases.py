"""Small tables of numbers, and slopes for an optimiser to follow."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from .probes import Numbers

MANY_EPOCHS = 120

_STAND_INS = """\
def slope_of(weights, xs, ys):
    print(weights, xs, ys)
    return np.array([len(xs), sum(xs)])

class optimiser:
    step = lambda weights, slope: weights + 10 * slope
"""


class Call(dict[str, Any]):
    """Arguments by name. The student gets each list as an array."""

    def arguments(self) -> tuple[Any, ...]:
        return tuple(self.values())

    def setup(self) -> str:
        return f"import numpy as np\n{self}"

    def __str__(self) -> str:
        return "\n".join(
            f"{name} = np.array({value}, float)" if isinstance(value, list) else f"{name} = {value}"
            for name, value in self.items()
        )


class Descent(Call):
    def setup(self) -> str:
        return f"{super().setup()}\n{_STAND_INS}"


class Journey(NamedTuple):
    kind: str
    settings: dict[str, float]
    start: Numbers
    slopes: list[Numbers]

    def arguments(self) -> tuple[object, ...]:
        return tuple(self)

    def setup(self) -> str:
        return f"import numpy as np\n{self}"

    def __str__(self) -> str:
        settings = ", ".join(f"{name}={value}" for name, value in self.settings.items())
        given = Call(weights=self.start, slopes=self.slopes)
        return f"optimiser = {self.kind}({settings})\n{given}"


def numbers(random: Random, count: int, limit: int = 9) -> Numbers:
    """Different tenths, none of them near zero."""
    tenths = random.sample(range(3, 10 * limit), count)
    return [random.choice((-1, 1)) * each / 10 for each in tenths]


def samples(random: Random) -> Iterator[Call]:
    yield Call(xs=[0, 2], ys=[1, 5])
    yield Call(xs=[1, 2, 3], ys=[9, 4, 2])
    yield Call(xs=[1, 2, 3], ys=[1, 4, 1])
    yield Call(xs=[1, 1, 2, 5], ys=[2, 3, 3, 9])
    for size in range(2, 20):
        yield Call(xs=numbers(random, size), ys=numbers(random, size))


def errors(random: Random) -> Iterator[Call]:
    yield Call(actual=[1], predicted=[4])
    yield Call(actual=[1, 5], predicted=[3, 3])
    yield Call(actual=[1, 5], predicted=[1, 5])
    for size in range(1, 12):
        yield Call(actual=numbers(random, size), predicted=numbers(random, size))


def models(random: Random) -> Iterator[Call]:
    yield Call(weights=[1, 2], xs=[3], ys=[4], strength=0)
    yield Call(weights=[1, 2], xs=[0, 3], ys=[2, 4], strength=0)
    yield Call(weights=[3, -2], xs=[0, 1], ys=[3, 1], strength=0.5)
    for size in range(1, 16):
        weights, xs = numbers(random, 1 + size % 5, 3), numbers(random, size, 2)
        strength = random.randint(1, 30) / 10
        yield Call(weights=weights, xs=xs, ys=numbers(random, size), strength=strength)


def journeys(random: Random, kind: str, *betas: str) -> Iterator[Journey]:
    usual = dict(zip(betas, (0.9, 0.999), strict=False), rate=0.5)
    yield Journey(kind, usual, [1], [[2]])
    yield Journey(kind, usual, [1], [[2], [-4]])
    yield Journey(kind, usual, [1, 1], [[0, 3], [4, 0], [0, 0]])
    for length in range(1, 13):
        settings = {name: random.randint(10, 95) / 100 for name in ("rate", *betas)}
        start, *slopes = (numbers(random, 1 + length % 4) for _ in range(length + 1))
        yield Journey(kind, settings, start, slopes)


def sgd(random: Random) -> Iterator[Journey]:
    return journeys(random, "SGD")


def momentum(random: Random) -> Iterator[Journey]:
    return journeys(random, "Momentum", "beta")


def adagrad(random: Random) -> Iterator[Journey]:
    return journeys(random, "AdaGrad")


def adam(random: Random) -> Iterator[Journey]:
    return journeys(random, "Adam", "beta1", "beta2")


def descents(random: Random) -> Iterator[Descent]:
    shapes = [(1, 1, 1), (2, 0, 1), (2, 1, 1), (3, 1, 2), (2, 2, 5), (4, 3, 2), (4, MANY_EPOCHS, 2)]
    shapes += [(size, random.randint(1, 4), random.randint(2, size)) for size in range(5, 12)]
    for size, epochs, batch_size in shapes:
        weights, xs, ys = numbers(random, 2), numbers(random, size), numbers(random, size)
        yield Descent(weights=weights, xs=xs, ys=ys, epochs=epochs, batch_size=batch_size)
