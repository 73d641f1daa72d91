"""The judge's own model of a crossword: letters in cells, and answers found by exhaustion."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple


class Slot(NamedTuple):
    i: int
    j: int
    direction: str
    length: int

    def cells(self) -> list[tuple[int, int]]:
        down = self.direction == "down"
        return [(self.i + k * down, self.j + k * (not down)) for k in range(self.length)]

    def __repr__(self) -> str:
        return f"Variable{tuple(self)}"


Arc = tuple[Slot, Slot]
Domains = dict[Slot, set[str]]
Fill = dict[Slot, str]


class Grid:
    def __init__(self, picture: str) -> None:
        """The picture is the rows, with spaces between them."""
        self.rows = picture.split()
        self.slots = sorted(
            [Slot(i, j, "across", n) for i, j, n in _runs(self.rows)]
            + [Slot(i, j, "down", n) for j, i, n in _runs(_columns(self.rows))]
        )
        starts = sorted({slot[:2] for slot in self.slots})
        self.numbers = {cell: number for number, cell in enumerate(starts, 1)}
        self.names = {slot: f"{slot.direction}{self.numbers[slot[:2]]}" for slot in self.slots}
        cells = {slot: slot.cells() for slot in self.slots}
        self.arcs: dict[Arc, tuple[int, int]] = {
            (x, y): (cells[x].index(cell), cells[y].index(cell))
            for x, y in permutations(self.slots, 2)
            for cell in cells[x]
            if cell in cells[y]
        }
        self.neighbours = {x: [y for y in self.slots if (x, y) in self.arcs] for x in self.slots}

    def __str__(self) -> str:
        return "\n".join(
            " ".join(str(self.numbers.get((i, j), cell)) for j, cell in enumerate(row))
            for i, row in enumerate(self.rows)
        )

    def agree(self, x: Slot, one: str, y: Slot, other: str) -> bool:
        at = self.arcs.get((x, y))
        return at is None or one[at[0]] == other[at[1]]

    def flaws(self, fill: Fill) -> Iterator[str]:
        """Each broken rule, in words. Stop at a wrong length: it may not reach its crossing."""
        for slot, word in fill.items():
            if len(word) != slot.length:
                yield f"{self.names[slot]} takes {slot.length} letters, and {word} has {len(word)}"
        for (x, one), (y, other) in combinations(fill.items(), 2):
            if one == other:
                yield f"{one} is used twice"
            if not self.agree(x, one, y, other):
                yield f"{self.names[x]} and {self.names[y]} disagree where they cross"

    def fills(self, domains: Domains) -> list[Fill]:
        """Every solution: the product of the domains, filtered as it is built."""
        rows: list[tuple[str, ...]] = [()]
        for n, x in enumerate(self.slots):
            rows = [(*row, word) for row in rows for word in sorted(domains[x]) if word not in row]
            for m, y in enumerate(self.slots[:n]):
                if at := self.arcs.get((x, y)):
                    rows = [row for row in rows if row[n][at[0]] == row[m][at[1]]]
        return [dict(zip(self.slots, row, strict=True)) for row in rows]

    def unsupported(self, domains: Domains, arc: Arc, strict: bool = False) -> set[str]:
        """The words of x with no partner in y. If strict, a word is no partner for itself."""
        (x, y), (i, j) = arc, self.arcs[arc]
        return domains[x] - {
            one
            for one in domains[x]
            for other in domains[y]
            if one[i] == other[j] and not (strict and one == other)
        }

    def settled(self, domains: Domains, arcs: Iterable[Arc], strict: bool = False) -> Domains:
        """The largest domains in which these arcs hold: sweep them all until nothing changes."""
        before, after = None, dict(domains)
        while before != after:
            before = dict(after)
            for arc in arcs:
                after[arc[0]] = after[arc[0]] - self.unsupported(after, arc, strict)
        return after

    def fitting(self, words: Iterable[str]) -> Domains:
        return {slot: {word for word in words if len(word) == slot.length} for slot in self.slots}

    def scribble(self, rng: Random, letters: str) -> Fill:
        """What the slots read once each cell has a random letter."""
        rows = ["".join(rng.choices(letters, k=len(row))) for row in self.rows]
        lines = {"across": rows, "down": _columns(rows)}
        return {
            slot: lines[slot.direction][line][start : start + slot.length]
            for slot in self.slots
            for line, start in [slot[:2] if slot.direction == "across" else slot[1::-1]]
        }


def _columns(rows: list[str]) -> list[str]:
    return ["".join(column) for column in zip(*rows, strict=True)]


def _runs(lines: list[str]) -> Iterator[tuple[int, int, int]]:
    for number, line in enumerate(lines):
        yield from ((number, run.start(), len(run[0])) for run in re.finditer("__+", line))


grid_of = cache(Grid)


def turned(rng: Random, picture: str) -> Grid:
    """The grid in one of its eight positions, each of which orders a set of its slots anew."""
    rows = [row[::flip] for flip in [rng.choice([1, -1])] for row in picture.split()]
    rows = rows[:: rng.choice([1, -1])]
    return grid_of(" ".join(rng.choice([rows, _columns(rows)])))


LONE = "___"
CORNER = "___ _## _##"
CROSS = "#_## ____ #_##"
APART = "___ ### ___"
HOOK = "___ ##_ ___"
STAIRS = "__# #__ ##_"
SQUARE = "__ __"
RING = "___ _#_ ___"
ISLAND = "___#_ _###_ __###"
COMB = "_____ _#_#_ ##_##"
CHAIN = "__## #__# ##__ ###_"
KITE = "___# _#_# ____ ###_"
BLOCK = "___ ___"
FORK = "_#_#_ _____ _###_ __#__"

SMALL = [CORNER, CROSS, APART, HOOK, ISLAND, STAIRS]
LARGE = [SQUARE, RING, COMB, KITE, BLOCK, CHAIN, FORK]
