"""Mazes, smallest first, and what is true of each."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product
from random import Random
from typing import NamedTuple

from .probes import GUESSES, HEURISTICS, Cell

MUD_COST = 4
MANHATTAN, LARGER_GAP, ZERO = HEURISTICS

FIXED = [
    "AB",
    "A.B",
    "A#B",
    "A~B",
    "A.#B ..#.",  # no path, and a loop to go round
    "A~B ...",  # the fewest steps are not the cheapest
    "A~B .#. ...",  # wading is cheaper than a long way round
    "...A..B...",  # cells beyond the goal, which there is no call to expand
    "A..#B .###. .....",  # the way that looks best is a dead end
    ".#~A. B#.#. ~....",  # whatever the ties, A* reaches (2, 2) the dear way first
    "B#### ~.... ...A.",  # a cheaper way to a cell moves it up the frontier
    "B... .... ..A. ....",  # ties everywhere
    "A~.....B ...#####",  # an overestimate makes wading look better than a step back
]
# Tried in all eight orientations, so that a dive goes the long way in any order of neighbours.
RING = "A.B .#. ..."


class Puzzle:
    def __init__(self, text: str, heuristic: str | None = None) -> None:
        self.rows, self.heuristic = text.split(), heuristic
        marks = {(r, c): mark for r, row in enumerate(self.rows) for c, mark in enumerate(row)}
        self.costs = {cell: MUD_COST if m == "~" else 1 for cell, m in marks.items() if m != "#"}
        self.start, self.goal = (next(c for c in marks if marks[c] == end) for end in "AB")
        self.around = {
            (r, c): [n for n in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)] if n in self.costs]
            for r, c in self.costs
        }

    def _totals(self, price: Callable[[Cell], int]) -> dict[Cell, int]:
        """The least that it takes to reach each cell: improve on the totals until none changes."""
        totals, changed = {self.start: 0}, True
        while changed:
            changed = False
            for cell in list(totals):
                for near in self.around[cell]:
                    total = totals[cell] + price(near)
                    if total < totals.get(near, total + 1):
                        totals[near], changed = total, True
        return totals

    @cached_property
    def fewest_steps(self) -> dict[Cell, int]:
        return self._totals(lambda _: 1)

    @cached_property
    def least_cost(self) -> dict[Cell, int]:
        return self._totals(self.costs.__getitem__)

    def guess(self, cell: Cell) -> int:
        return GUESSES[self.heuristic or MANHATTAN](cell, self.goal)

    def arguments(self) -> tuple[object, ...]:
        text = " ".join(self.rows)
        return (text, self.heuristic) if self.heuristic else (text,)

    def setup(self) -> str:
        maze = f"from grid import Maze\nmaze = Maze({' '.join(self.rows)!r})"
        return f"{maze}\nheuristic = {HEURISTICS[self.heuristic]}" if self.heuristic else maze

    def __str__(self) -> str:
        heading = f"from A at {self.start} to B at {self.goal}"
        if self.heuristic:
            heading += f", where the heuristic is {self.heuristic}"
        return "\n".join([heading, *self.rows])


class Pair(NamedTuple):
    cell: Cell
    goal: Cell

    @property
    def steps(self) -> int:
        return sum(len(range(*sorted(ends))) for ends in zip(self.cell, self.goal, strict=True))

    def arguments(self) -> tuple[object, ...]:
        return self.cell, self.goal

    def setup(self) -> str:
        return f"cell, goal = {self.cell}, {self.goal}"

    def __str__(self) -> str:
        return f"from {self.cell} to {self.goal}"


def _orientations(text: str) -> Iterator[str]:
    rows = text.split()
    for _ in range(4):
        yield from (" ".join(rows), " ".join(rows[::-1]))
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]


def _scattered(random: Random, height: int, width: int) -> str:
    marks = random.choices(".#~", weights=[6, 2, 2], k=height * width)
    start, goal = random.sample(range(len(marks)), 2)
    marks[start], marks[goal] = "A", "B"
    return " ".join("".join(marks[n : n + width]) for n in range(0, len(marks), width))


def _drawings(random: Random) -> list[str]:
    sizes = [(3, 4), (4, 3), (5, 4), (4, 5), (5, 6), (7, 6), (6, 8), (9, 11)]
    scattered = [_scattered(random, *size) for size in sizes]
    return sorted([*FIXED, *_orientations(RING), *scattered], key=len)


def mazes(random: Random) -> list[Puzzle]:
    return [Puzzle(text) for text in _drawings(random)]


def guided_mazes(random: Random) -> list[Puzzle]:
    drawings = _drawings(random)
    weaker = product([LARGER_GAP, ZERO], ["....... ....... A#..... .#....B", *drawings[-4:-1]])
    return [Puzzle(text, MANHATTAN) for text in drawings] + [Puzzle(t, h) for h, t in weaker]


def pairs(random: Random) -> Iterator[Pair]:
    yield from (Pair(cell, (1, 1)) for cell in product(range(3), range(3)))
    for _ in range(20):
        a, b, c, d = random.choices(range(50), k=4)
        yield Pair((a, b), (c, d))
