"""Inputs for train_model and evaluate, each built from its answer."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from .visits import WIDTH


class Training(NamedTuple):
    """Rows lie at least 10 apart, and each unseen one lies 1 from the row of the same number."""

    evidence: list[list[int]]
    labels: list[int]

    @property
    def unseen(self) -> list[list[int]]:
        return [[first + 1, *rest] for first, *rest in self.evidence]

    def arguments(self) -> tuple[object, ...]:
        return self.evidence, self.labels, self.unseen

    def setup(self) -> str:
        return f"evidence = {self.evidence}\nlabels = {self.labels}\nunseen = {self.unseen}"

    def __str__(self) -> str:
        rows = (f"{row} is labelled {n}" for row, n in zip(self.evidence, self.labels, strict=True))
        return "\n".join([*rows, "The unseen rows are these, with 1 added to the first number."])


def trainings(random: Random) -> Iterator[Training]:
    yield Training([[10 * n] * WIDTH for n in range(1, 6)], [0, 1, 0, 1, 0])
    # Each column is all that tells some row from the first, so none can be left out.
    corners = [[10 * (n == column) for column in range(WIDTH)] for n in range(-1, WIDTH)]
    yield Training(corners, [0] + [1] * WIDTH)
    firsts = random.sample(range(0, 1000, 10), 12)
    evidence = [[first, *random.choices(range(10), k=WIDTH - 1)] for first in firsts]
    yield Training(evidence, random.sample([0, 1] * 6, 12))


class Outcome(NamedTuple):
    labels: list[int]
    predictions: list[int]
    rates: tuple[float, float]

    def arguments(self) -> tuple[object, ...]:
        return self.labels, self.predictions

    def setup(self) -> str:
        return (
            f"import numpy\nlabels = {self.labels}\npredictions = numpy.array({self.predictions})"
        )

    def __str__(self) -> str:
        return f"labels      {self.labels}\npredictions {self.predictions}"


def _outcome(random: Random, found: int, missed: int, cleared: int, accused: int) -> Outcome:
    pairs = [(1, 1)] * found + [(1, 0)] * missed + [(0, 0)] * cleared + [(0, 1)] * accused
    random.shuffle(pairs)
    rates = found / (found + missed), cleared / (cleared + accused)
    return Outcome([label for label, _ in pairs], [guess for _, guess in pairs], rates)


def outcomes(random: Random) -> Iterator[Outcome]:
    yield Outcome([1, 0], [1, 0], (1.0, 1.0))
    yield Outcome([1, 0, 0], [1, 1, 0], (1.0, 0.5))
    yield Outcome([0, 1, 1], [0, 0, 1], (0.5, 1.0))
    for buyers, others in product([(1, 0), (0, 1)], repeat=2):
        yield _outcome(random, *buyers, *others)
    yield Outcome([1, 1, 1, 0, 0, 0], [1, 0, 0, 0, 0, 1], (1 / 3, 2 / 3))
    for most in (3, 5, 7, 9):
        yield _outcome(random, *(random.randint(1, most) for _ in range(4)))
