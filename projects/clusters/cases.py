"""Small sets of points: fixed ones on which known mistakes show, and then random ones."""

import math
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from .probes import Rows, slow_history

DRAWS = 1000
SIZES = [(4, 2, 2), (6, 1, 3), (3, 3, 3), (12, 3, 4), (20, 5, 3)]  # points, coordinates, centres


class Cloud(NamedTuple):
    points: Rows
    centres: Rows
    labels: list[int] | None = None

    def arguments(self) -> tuple[object, ...]:
        return tuple(part for part in self if part)

    def setup(self) -> str:
        lines = [f"{name} = np.array({getattr(self, name)}, float)" for name in self._fields[:2]]
        lines += [f"labels = np.array({self.labels})"] if self.labels else []
        return "\n".join(["import numpy as np", *lines])

    def __str__(self) -> str:
        return "\n".join(f"{name} {part}" for name, part in self._asdict().items() if part)


class Seeding(NamedTuple):
    points: Rows
    k: int
    runs: int
    seed: int

    def chances(self) -> dict[tuple[tuple[float, ...], ...], float]:
        """Every possible sequence of centres, with its exact probability."""
        copies = Counter(map(tuple, self.points))
        chances: dict[tuple[tuple[float, ...], ...], float] = {(): 1}
        for _ in range(self.k):
            shorter, chances = chances, {}
            for drawn, chance in shorter.items():
                weights = {
                    point: number * min((math.dist(point, c) ** 2 for c in drawn), default=1)
                    for point, number in copies.items()
                }
                for point, weight in weights.items():
                    chances[*drawn, point] = chance * weight / sum(weights.values())
        return chances

    def arguments(self) -> tuple[object, ...]:
        return tuple(self)

    def setup(self) -> str:
        return (
            f"import numpy as np\npoints = np.array({self.points}, float)\n"
            f"k, rng = {self.k}, np.random.default_rng({self.seed})"
        )

    def __str__(self) -> str:
        return f"points {self.points}, and k is {self.k}"


class Painting(NamedTuple):
    picture: list[Rows]
    centres: Rows

    def arguments(self) -> tuple[object, ...]:
        return tuple(self)

    def setup(self) -> str:
        return (
            f"import numpy as np\npicture = np.array({self.picture}, np.uint8)\n"
            f"centres = np.array({self.centres}, float)"
        )

    def __str__(self) -> str:
        return f"picture {self.picture}\ncentres {self.centres}"


def line(*places: float) -> Rows:
    return [[place] for place in places]


def scattered(random: Random, number: int, coordinates: int) -> Rows:
    return [[random.randint(-40, 40) / 4 for _ in range(coordinates)] for _ in range(number)]


def free_of_ties(points: Rows, centres: Rows) -> bool:
    """Then every right k-means takes the same course, however it rounds or breaks ties."""
    for each in slow_history(points, centres):
        for point in points:
            nearest, second, *_ = sorted([math.inf, *(math.dist(point, c) for c in each)])
            if second - nearest < 0.01:
                return False
    return True


def clouds(random: Random) -> Iterator[Cloud]:
    yield Cloud(line(1), line(5))
    yield Cloud(line(0, 9, 4), line(8, 1))
    yield Cloud(line(1, 2), line(0, 2))  # a tie
    yield Cloud(line(0.5), line(0, 0.75))
    yield Cloud([[0, 0]], [[3, 0], [2, 2]])  # Manhattan distance says otherwise
    yield Cloud([[0, 0]], [[3, 3], [4, 0]])  # and here the largest difference does
    yield Cloud([[0, 0, 0]], [[0, 0, 5], [1, 1, 1]])
    yield Cloud(line(2000), line(-9000, 9000))  # beyond any "large" first guess
    for number, coordinates, k in SIZES:
        yield Cloud(scattered(random, number, coordinates), scattered(random, k, coordinates))


def labelled(random: Random) -> Iterator[Cloud]:
    yield Cloud(line(1, 2, 8), line(0), [0, 0, 0])
    yield Cloud([[0, 2], [1, 6], [9, 8]], [[9, 9], [1, 1]], [0, 0, 1])  # not the nearest
    yield Cloud(line(1, 2), line(7, 3, 9), [1, 1])  # the first and last clusters are empty
    yield Cloud(line(0, 0, 3), line(5, 6), [0, 0, 1])  # points at the origin are still points
    for number, coordinates, k in SIZES:
        points, centres = scattered(random, number, coordinates), scattered(random, k, coordinates)
        yield Cloud(points, centres, random.choices(range(k), k=number))


def starts(random: Random) -> Iterator[Cloud]:
    yield Cloud(line(1, 2), line(0))
    yield Cloud(line(1, 3), line(1, 3))  # settled already
    yield Cloud(line(1, 2, 4, 9, 11), line(1, 2))
    yield Cloud(line(1, 2, 9), line(0, 50, 8))  # an empty cluster
    yield Cloud([[0, 0], [0, 1], [8, 0], [8, 1]], [[3, 0], [3, 1]])  # a poor local minimum
    for number, coordinates, k in SIZES:
        while not free_of_ties(points := scattered(random, number, coordinates), points[:k]):
            pass
        yield Cloud(points, points[:k])
    # From one end of a row, the centres take many rounds to spread out.
    row = line(*(round(place**1.2, 2) for place in range(36)))
    yield Cloud(row, row[:6])


def seedings(random: Random) -> Iterator[Seeding]:
    plan = [
        (line(5), 1, 1),
        (line(0, 0, 0, 0.25), 2, 10),
        ([[0, 0], [0, 1], [9, 0]], 3, 10),
        (scattered(random, 9, 3), 4, 10),
        (line(*[0] * 12, *[1] * 4, 4), 2, DRAWS),  # weights of d, d squared and d to the fourth
        ([[0, 0]] * 12 + [[3, 3], [0, 4], [-1, -1]], 3, DRAWS),  # the third weighs both before it
    ]
    for points, k, runs in plan:
        yield Seeding(points, k, runs, random.getrandbits(32))


def paintings(random: Random) -> Iterator[Painting]:
    yield Painting([[[10, 20, 30]]], [[0, 0, 0]])
    yield Painting([[[0, 0, 255], [1, 0, 255], [1, 1, 254]]], [[9, 9, 9]])  # thirds to round
    for height, width, k in (2, 2, 2), (3, 2, 2), (3, 5, 3), (6, 4, 4):
        while True:
            pixels: Rows = [random.choices(range(256), k=3) for _ in range(height * width)]
            if free_of_ties(pixels, pixels[:k]):
                break
        yield Painting([pixels[row::height] for row in range(height)], pixels[:k])
