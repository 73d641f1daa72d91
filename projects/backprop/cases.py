"""Networks small enough to work by hand, and one task that no straight lines can solve."""

from cmath import rect
from collections.abc import Iterator
from itertools import product
from math import tau
from random import Random
from typing import NamedTuple

from autograder import spec

from . import oracle
from .oracle import Batch, Layers, Matrix

# Inputs, units, classes and samples. Where sizes are equal, a missing transpose raises nothing.
SIZES = [(1, 2, 2, 1), (2, 2, 2, 2), (2, 3, 2, 1), (3, 3, 3, 3), (3, 5, 4, 2), (2, 4, 3, 5)]
RECIPE = (32, 60, 12, 0.3)  # units, epochs, batch size and rate


class Call(spec.Call):
    def written(self, name: str, value: object) -> str:
        """Python for an argument, as the student's function receives it."""
        match name, value:
            case "network", dict(parts):
                return (
                    "Network(\n"
                    + "".join(f"    {k}=np.array({v}),\n" for k, v in parts.items())
                    + ")"
                )
            case "steps", list(steps):
                return "[" + ", ".join(f"(np.array({rows}), {rate})" for rows, rate in steps) + "]"
            case _, list():
                return f"np.array({value})"
        return repr(value)


def matrix(random: Random, rows: int, columns: int, reach: float = 1) -> Matrix:
    return [[round(random.uniform(-reach, reach), 2) for _ in range(columns)] for _ in range(rows)]


def problem(random: Random, inputs: int, units: int, classes: int, n: int) -> tuple[Layers, Batch]:
    while True:
        layers = matrix(random, inputs + 1, units), matrix(random, units + 1, classes)
        batch = Batch(matrix(random, n, inputs, 2), random.choices(range(classes), k=n))
        if oracle.telling(layers, batch):
            return layers, batch


def starts(random: Random) -> Iterator[Call]:
    for inputs, units, classes in [(1, 1, 2), (2, 4, 3), (120, 30, 70), (20, 200, 10)]:
        seed = random.getrandbits(32)
        yield Call({"inputs": inputs, "units": units, "classes": classes, "seed": seed})


def scores(random: Random) -> Iterator[Call]:
    drawn = [matrix(random, n, classes, 4) for _, _, classes, n in SIZES]
    extreme: list[Matrix] = [[[1000.0, 1001.0]], [[-1000.0, -1002.0]], [[-900.0, 900.0]]]
    extreme.append([[1000.0, 999.0, 0.0], [-1000.0, -1001.0, -999.0]])
    for each in [[[0.0, 0.0]], *drawn, *extreme]:
        yield Call({"scores": each}, [oracle.chances(row) for row in each])


def forward_passes(random: Random) -> Iterator[Call]:
    for sizes in SIZES:
        layers, (x, _) = problem(random, *sizes)
        yield Call({"network": oracle.parameters(layers), "x": x}, oracle.activations(layers, x))


def guesses(random: Random) -> Iterator[Call]:
    fixed = [Batch([[0.5, 0.5]], [0]), Batch([[0.0, 1.0]], [1]), Batch([[0.999, 0.001]], [1])]
    fixed.append(Batch([[0.2, 0.7, 0.1], [0.5, 0.25, 0.25]], [0, 0]))  # no label for some classes
    for probabilities, labels in fixed + [guess(random, classes, n) for *_, classes, n in SIZES]:
        values = {"probabilities": probabilities, "labels": labels}
        yield Call(dict(values), oracle.surprise(probabilities, labels))


def guess(random: Random, classes: int, n: int) -> Batch:
    cuts = [[0, *sorted(random.sample(range(1, 100), classes - 1)), 100] for _ in range(n)]
    rows = [[(cut[k + 1] - cut[k]) / 100 for k in range(classes)] for cut in cuts]
    return Batch(rows, random.choices(range(classes), k=n))


def cubics(random: Random) -> Iterator[Call]:
    """The loss is sum(a ** 3) + sum(a) ** 2, whose central difference is its slope plus h ** 2."""
    for rows, columns, h in [(0, 1, 0.5), (0, 3, 1e-5), (2, 2, 0.1), (2, 3, 1e-5), (3, 1, 0.25)]:
        entries = matrix(random, max(rows, 1), columns, 2)
        total = sum(map(sum, entries))
        slopes = [[3 * a**2 + 2 * total + h**2 for a in row] for row in entries]
        yield Call(
            {"array": entries if rows else entries[0], "h": h}, slopes if rows else slopes[0]
        )


def backward_passes(random: Random) -> Iterator[Call]:
    for sizes in SIZES:
        layers, batch = problem(random, *sizes)
        # Rounded, to be fit to read. That moves a gradient by far less than the tolerance.
        hidden, probabilities = (
            [[round(value, 8) for value in row] for row in each]
            for each in oracle.activations(layers, batch.x)
        )
        values: dict[str, object] = {"network": oracle.parameters(layers), "x": batch.x}
        values |= {"hidden": hidden, "probabilities": probabilities, "labels": batch.labels}
        yield Call(values, oracle.parameters(oracle.gradients(layers, batch)))


def epochs(random: Random) -> Iterator[Call]:
    drawn = (random.randint(61, 69), 10)
    for count, size in [(1, 1), (2, 5), (4, 2), (5, 2), (7, 1), (10, 4), (60, 12), drawn]:
        yield Call({"count": count, "size": size, "seed": random.getrandbits(32)})


def descent(random: Random, sizes: tuple[int, ...], plan: list[list[int]]) -> Call:
    while True:
        start, (x, labels) = problem(random, *sizes)
        steps = list(zip(plan, random.sample([0.1, 0.25, 0.5, 0.8], len(plan)), strict=True))
        layers = start
        for rows, rate in steps:
            batch = Batch([x[row] for row in rows], [labels[row] for row in rows])
            if not oracle.telling(layers, batch):
                break
            layers = oracle.stepped(layers, batch, rate)
        else:
            values = {"network": oracle.parameters(start), "x": x, "labels": labels, "steps": steps}
            return Call(dict(values), oracle.parameters(layers))


def descents(random: Random) -> Iterator[Call]:
    yield descent(random, (1, 2, 2, 1), [[0]])
    yield descent(random, (2, 2, 2, 2), [[1], [0]])
    yield descent(random, (2, 3, 2, 3), [[2, 0], [1], [2, 0]])
    yield descent(random, (2, 4, 3, 5), [[4, 1, 2], [0, 3], [3, 2, 4]])
    yield descent(random, (2, 3, 2, 2), [])


class Task(NamedTuple):
    training: Batch
    test: Batch  # its labels stay here
    seeds: list[int]

    def arguments(self) -> tuple[object, ...]:
        return *self.training, self.test.x, RECIPE, self.seeds

    def setup(self) -> str:
        data = Call({"x": self.training.x, "labels": self.training.labels, "unseen": self.test.x})
        names = f"recipe, seed = Recipe{RECIPE}, {self.seeds[0]}"
        return "\n".join([data.setup(), "from training import Recipe, fit, predict", names])

    def __str__(self) -> str:
        return (
            f"{len(self.training.x)} points in a 3 x 3 grid of clusters, with each of three "
            "classes once in every row and column"
        )


def tasks(random: Random) -> Iterator[Task]:
    """The grid is turned and its classes renamed. To random weights, neither makes it harder."""
    turn, names = rect(1, random.uniform(0, tau)), random.sample(range(3), 3)

    def clusters(offsets: list[complex]) -> Batch:
        places = list(product([-1, 0, 1], [-1, 0, 1], offsets))
        random.shuffle(places)
        points = [(1.5 * complex(i, j) + offset) * turn for i, j, offset in places]
        x = [[round(point.real, 2), round(point.imag, 2)] for point in points]
        return Batch(x, [names[(i + j) % 3] for i, j, _ in places])

    rim = [rect(0.3, tau * k / 8) for k in range(8)]
    inside = [rect(random.uniform(0, 0.2), random.uniform(0, tau)) for _ in range(8)]
    yield Task(clusters(rim), clusters(inside), [random.getrandbits(32) for _ in range(3)])
