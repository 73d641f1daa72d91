"""What the checks on Sentence ask."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from .boards import Cell

CELLS = list(product(range(9), range(7)))


class Statement(NamedTuple):
    cells: list[Cell]
    number: int
    cell: Cell | None = None  # the one to mark

    def arguments(self) -> tuple[object, ...]:
        return set(self.cells), self.number, *filter(None, [self.cell])

    def setup(self) -> str:
        marked = f"\ncell = {self.cell}" if self.cell else ""
        return f"sentence = Sentence({self.written}, {self.number}){marked}"

    @property
    def written(self) -> str:
        return "{" + str(self.cells)[1:-1] + "}" if self.cells else "set()"

    def __str__(self) -> str:
        marked = f"cell {self.cell}, and " if self.cell else ""
        return f"{marked}the sentence {self.written} = {self.number}"


def sentences(rng: Random) -> Iterator[Statement]:
    for size in (1, 2, 3, 4, 8, 0):
        for count in range(size + 1):
            yield Statement(sorted(rng.sample(CELLS, size)), count)


def _markings(rng: Random, mine: bool) -> Iterator[Statement]:
    """Only markings that could be true, of a cell in the sentence and of one outside it."""
    for cells, count, _ in sentences(rng):
        if count != (0 if mine else len(cells)):
            yield Statement(cells, count, rng.choice(cells))
        if len(cells) < 4:
            yield Statement(cells, count, rng.choice([c for c in CELLS if c not in cells]))


def mine_markings(rng: Random) -> Iterator[Statement]:
    return _markings(rng, mine=True)


def safe_markings(rng: Random) -> Iterator[Statement]:
    return _markings(rng, mine=False)
