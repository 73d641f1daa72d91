"""Solves a small linear program exactly, by visiting every corner of its feasible region."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations

Row = list[int]  # [*a, b] means that a · x <= b


def _meeting_point(planes: Sequence[Row]) -> tuple[list[int], int] | None:
    """Numerators and a positive denominator, by elimination that stays in the integers."""
    rows, previous = list(planes), 1
    for k in range(len(rows)):
        found = next((i for i in range(k, len(rows)) if rows[i][k]), None)
        if found is None:
            return None
        rows[k], rows[found] = rows[found], rows[k]
        pivot = rows[k]
        for i, row in enumerate(rows):
            if i != k:
                pairs = zip(row, pivot, strict=True)
                rows[i] = [(a * pivot[k] - b * row[k]) // previous for a, b in pairs]
        previous = pivot[k]
    return [row[-1] if previous > 0 else -row[-1] for row in rows], abs(previous)


def corners(limits: Sequence[Row]) -> Iterator[list[Fraction]]:
    """The corners of the region in which every limit holds and nothing is negative."""
    size = len(limits[0]) - 1
    planes = [*limits, *([-(i == j) for j in range(size + 1)] for i in range(size))]
    for tops, bottom in filter(None, map(_meeting_point, combinations(planes, size))):
        if all(sum(map(int.__mul__, plane, tops)) <= plane[-1] * bottom for plane in planes):
            yield [Fraction(top, bottom) for top in tops]
