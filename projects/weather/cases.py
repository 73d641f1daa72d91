"""Small hidden Markov models, and what was observed of them."""

from collections.abc import Iterator
from itertools import product
from math import prod
from random import Random
from textwrap import shorten
from typing import NamedTuple

from .histories import Days, Distribution, Model, Truth, after, moves, solve

STATES, SIGNS = ("sun", "rain", "snow"), ("umbrella", "none", "boots")
LONG = 1500  # days, by which a product of probabilities has become 0.0


def model_of(start: list[float], transition: list[list[float]], sensor: list[list[float]]) -> Model:
    def row(names: Days, numbers: list[float]) -> Distribution:
        return dict(zip(names, numbers, strict=False))

    def table(names: Days, rows: list[list[float]]) -> dict[str, Distribution]:
        return {state: row(names, each) for state, each in zip(STATES, rows, strict=False)}

    return Model(row(STATES, start), table(STATES, transition), table(SIGNS, sensor))


HANDOUT = model_of([0.5, 0.5], [[0.8, 0.2], [0.3, 0.7]], [[0.2, 0.8], [0.9, 0.1]])
NINE_DAYS = tuple(SIGNS[letter == "N"] for letter in "UUNUUUUNN")
TIED = model_of([0.5, 0.5], [[0.1, 0.9], [0.9, 0.1]], [[0.5, 0.5], [0.5, 0.5]])
# On day 2 snow is likeliest, being reached in two ways, but the likeliest path stays in the sun.
WITH_ZEROS = model_of(
    [0.6, 0.4, 0.0],
    [[0.55, 0.0, 0.45], [0.0, 0.3, 0.7], [0.0, 0.5, 0.5]],
    [[0.5, 0.5, 0.0], [0.5, 0.25, 0.25], [0.5, 0.1, 0.4]],
)
# Rain starts ahead but cannot last, and snow, which follows it, rules out one observation.
DEAD_END = model_of(
    [0.45, 0.55, 0.0],
    [[0.9, 0.1, 0.0], [0.0, 0.1, 0.9], [0.1, 0.0, 0.9]],
    [[0.4, 0.5, 0.1], [0.5, 0.4, 0.1], [0.6, 0.0, 0.4]],
)


class Case(NamedTuple):
    model: Model
    given: dict[str, object]  # the call's other arguments, by name

    def arguments(self) -> tuple[object, ...]:
        return tuple(self.model), *self.given.values()

    def setup(self) -> str:
        lines = [f"{name} = {value!r}" for name, value in self.given.items()]
        return "\n".join(["from model import Model", f"model = {self.model}", *lines])

    def __str__(self) -> str:
        parts = (self.model._asdict() | self.given).items()
        return "\n".join(shorten(f"{name} = {value!r}", 400) for name, value in parts)


class Chain(Case):
    probability: float


class Forecast(Case):
    answer: Distribution


class History(Case):
    seen: Days
    truth: Truth


def _row(random: Random, size: int) -> list[float]:
    shares = [random.randint(1, 70 // size) for _ in range(size - 1)]
    return [share / 100 for share in random.sample([*shares, 100 - sum(shares)], size)]


def any_model(random: Random, states: int, signs: int) -> Model:
    """Its rows list their entries in any order."""
    transition, sensor = ([_row(random, n) for _ in range(states)] for n in (states, signs))
    model = model_of(_row(random, states), transition, sensor)
    for table in (model.transition, model.sensor):
        for state, row in table.items():
            table[state] = dict(random.sample(list(row.items()), len(row)))
    return model


def _models(random: Random) -> list[Model]:
    drawn = [any_model(random, *size) for size in [(2, 2), (2, 3), (3, 2), (3, 3)]]
    return [HANDOUT, TIED, *drawn, WITH_ZEROS, DEAD_END]


def chains(random: Random) -> Iterator[Chain]:
    for length, model in product([1, 2, 3, 6, 40], _models(random)):
        for _ in range(4):
            states = random.choices(list(model.start), k=length)
            case = Chain(model, {"states": states})
            case.probability = prod(moves(model, tuple(states)))
            yield case


def forecasts(random: Random) -> Iterator[Forecast]:
    for days, model in product([1, 0, 2, 5], _models(random)):
        belief = dict(zip(model.start, _row(random, len(model.start)), strict=True))
        belief = dict(reversed(belief.items()))
        case = Forecast(model, {"belief": belief, "days": days})
        case.answer = after(model._replace(start=belief), days)
        yield case


def _history(model: Model, seen: Days, filtered: bool = False) -> History:
    truth = solve(model, seen)
    given: dict[str, object] = {"observations": list(seen)}
    case = History(model, given | {"filtered": truth.filtered} if filtered else given)
    case.seen, case.truth = seen, truth
    return case


def _observed(random: Random) -> Iterator[tuple[Model, Days]]:
    for length, model in product([1, 2, 3, 4, 5], _models(random)):
        signs = sorted(model.sensor["sun"])
        yield model, ("umbrella",) * length
        for _ in range(2 if length < 5 else 0):
            yield model, tuple(random.choices(signs, k=length))
    yield HANDOUT, NINE_DAYS


def _long(random: Random) -> tuple[Model, Days]:
    """Only snow brings out boots, and they are seen every few days: see histories.py."""
    transition = [[0.5, 0.3, 0.2], [0.2, 0.5, 0.3], [0.35, 0.25, 0.4]]
    sensor = [[*_row(random, 2), 0.0], [*_row(random, 2), 0.0], [0.3, 0.3, 0.4]]
    seen: list[str] = []
    while len(seen) < LONG:
        seen += [*random.choices(SIGNS[:2], k=random.randint(1, 3)), "boots"]
    return model_of(_row(random, 3), transition, sensor), tuple(seen[:LONG])


def histories(random: Random) -> Iterator[History]:
    return (_history(*each) for each in _observed(random))


def filtered_histories(random: Random) -> Iterator[History]:
    return (_history(*each, filtered=True) for each in _observed(random))


def long_history(random: Random) -> Iterator[History]:
    yield _history(*_long(random))


def long_filtered_history(random: Random) -> Iterator[History]:
    yield _history(*_long(random), filtered=True)
