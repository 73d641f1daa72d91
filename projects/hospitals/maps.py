"""Cases for the two problems: small towns and small tours."""

from collections.abc import Iterator
from itertools import combinations, pairwise, product
from random import Random
from typing import NamedTuple

Cell = tuple[int, int]


class Town(NamedTuple):
    rows: list[str]  # H is a hospital, and o a house

    def cells(self, mark: str) -> list[Cell]:
        places = product(range(len(self.rows)), range(len(self.rows[0])))
        return [(r, c) for r, c in places if self.rows[r][c] == mark]

    def total_distance(self) -> int:
        """By flooding outwards from the hospitals: each dry house adds 1 in every round."""
        flood, houses = set(self.cells("H")), set(self.cells("o"))
        total = 0
        while dry := houses - flood:
            total += len(dry)
            flood |= {
                cell
                for r, c in flood
                for step in (-1, 1)
                for cell in [(r + step, c), (r, c + step)]
            }
        return total

    def placements(self) -> list[list[Cell]]:
        """By trying every hospital in every free cell."""
        hospitals = self.cells("H")
        return sorted(
            sorted(new if each == old else each for each in hospitals)
            for old, new in product(hospitals, self.cells("."))
            if abs(complex(*old) - complex(*new)) == 1
        )

    def arguments(self) -> tuple[object, ...]:
        return self.cells("H"), self.cells("o"), len(self.rows), len(self.rows[0])

    def setup(self) -> str:
        return ("hospitals = frozenset({})\nhouses = frozenset({})\nheight, width = {}, {}").format(
            *self.arguments()
        )

    def __str__(self) -> str:
        return "\n".join(["a town where H is a hospital and o a house:", *self.rows])


class Tour(NamedTuple):
    cities: tuple[tuple[float, float], ...]
    stretch: tuple[int, ...] = ()

    def length(self) -> float:
        points = [complex(*city) for city in self.cities * 2][: len(self.cities) + 1]
        return sum(abs(a - b) for a, b in pairwise(points))

    def mirrored(self) -> list[tuple[float, float]]:
        i, j = self.stretch
        return [self.cities[i + j - n if i <= n <= j else n] for n in range(len(self.cities))]

    def arguments(self) -> tuple[object, ...]:
        return self.cities, *self.stretch

    def setup(self) -> str:
        return f"tour = {self.cities}" + (f"\ni, j = {self.stretch}" if self.stretch else "")

    def __str__(self) -> str:
        return self.setup().replace("\n", " and ")


def towns(random: Random) -> Iterator[Town]:
    for sketch in ["Ho", "H.", "H. .o", "HH. ..o", "o.. .H. ...", "H..o.H", "H . o . . H", "Hoo.o"]:
        yield Town(sketch.split())
    for height, width, hospitals, houses in [(3, 4, 2, 3), (5, 3, 3, 4), (6, 9, 4, 12)] * 2:
        marks = list(("H" * hospitals + "o" * houses).ljust(height * width, "."))
        random.shuffle(marks)
        yield Town(["".join(marks[row::height]) for row in range(height)])


def _cities(random: Random, number: int) -> tuple[tuple[float, float], ...]:
    return tuple((x / 2, random.randint(-9, 9)) for x in random.sample(range(-20, 20), number))


def tours(random: Random) -> Iterator[Tour]:
    yield from map(Tour, [((1, 2),), ((0, 0), (3, 4)), ((0, 0), (3, 0), (3, 4))])
    yield from (Tour(_cities(random, number)) for number in (3, 4, 5, 9))


def stretches(random: Random) -> Iterator[Tour]:
    for cities in (_cities(random, number) for number in (2, 3, 6)):
        yield from (Tour(cities, pair) for pair in combinations(range(len(cities)), 2))
