"""Test cards: images of 4 by 4 tiles, half of them light, that say which file they came from.

A card can still be read after any interpolation, scaling of brightness or order of colours.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from .probes import CATEGORIES, SIDE

NOON, DUSK = (40, 220), (39, 41)  # the shades of a dark tile and of a light one

Pattern = tuple[bool, ...]  # which tiles are light, row by row
Size = tuple[int, int]  # width, height

LARGER, SMALLER = (56, 48), (20, 24)
MIXED = [LARGER, SMALLER, (100, 108)]
ONE_EACH = [1] * CATEGORIES

RESTORE_CONSTANTS = """\
import numpy, traffic
traffic.IMG_WIDTH, traffic.IMG_HEIGHT, traffic.NUM_CATEGORIES = 30, 30, 43"""

_WRITE_CARDS = """\
import cv2, os, random, tempfile
data_dir = os.path.{path}(tempfile.mkdtemp())
sizes = {sizes}
for category, count in enumerate({counts}):
    os.mkdir(f"{{data_dir}}/{{category}}")
    for n in range(count):
        shades = {shades}
        tiles = random.Random(f"{seed} {{category}} {{n}}").sample(shades * 8, 16)
        tiles = numpy.uint8(tiles).reshape(4, 4, 1).repeat(3, axis=2)
        card = cv2.resize(tiles, sizes[category % len(sizes)], interpolation=cv2.INTER_NEAREST)
        _ = cv2.imwrite(f"{{data_dir}}/{{category}}/{{n // 30:05}}_{{n % 30:05}}.ppm", card)
"""


def pattern_of(tiles: list[float]) -> Pattern:
    mean = sum(tile / len(tiles) for tile in tiles)
    return tuple(tile > mean for tile in tiles)


def drawing(pattern: Pattern) -> str:
    rows = (pattern[start : start + 4] for start in range(0, 16, 4))
    return "\n".join(" ".join("light" if light else "dark " for light in row) for row in rows)


class Card(NamedTuple):
    category: int
    name: str
    size: Size
    pattern: Pattern
    shades: tuple[int, int]

    def ppm(self) -> bytes:
        width, height = self.size
        pixels = [bytes([self.shades[light]] * 3) for light in self.pattern]
        rows = [b"".join(pixels[at + x * 4 // width] for x in range(width)) for at in (0, 4, 8, 12)]
        picture = b"".join(rows[y * 4 // height] for y in range(height))
        return b"P6\n%d %d\n255\n" % self.size + picture


class Folder:
    """A data directory of cards."""

    def __init__(
        self,
        random: Random,
        sizes: list[Size],
        counts: list[int],
        absolute: bool = False,
        dim: int | None = None,  # the category that is seen at dusk
    ) -> None:
        self.seed = random.randrange(10**6)
        self.sizes, self.counts, self.absolute, self.dim = sizes, counts, absolute, dim
        self.cards = [self._card(c, n) for c, count in enumerate(counts) for n in range(count)]

    def _card(self, category: int, n: int) -> Card:
        tiles = Random(f"{self.seed} {category} {n}").sample([False, True] * 8, 16)
        name = f"{category}/{n // 30:05}_{n % 30:05}.ppm"
        size = self.sizes[category % len(self.sizes)]
        return Card(category, name, size, tuple(tiles), DUSK if category == self.dim else NOON)

    def arguments(self) -> tuple[object, ...]:
        return {card.name: card.ppm() for card in self.cards}, self.absolute

    def setup(self) -> str:
        return f"{RESTORE_CONSTANTS}\n" + _WRITE_CARDS.format(
            path="abspath" if self.absolute else "relpath",
            sizes=self.sizes,
            counts=f"[1] * {CATEGORIES}" if self.counts == ONE_EACH else self.counts,
            seed=self.seed,
            shades=NOON if self.dim is None else f"{DUSK} if category == {self.dim} else {NOON}",
        )

    def __str__(self) -> str:
        path = "An absolute" if self.absolute else "A relative"
        sizes = ", ".join(f"{width}x{height}" for width, height in self.sizes)
        dim = "" if self.dim is None else f"\nFolder {self.dim} is very dim: its shades are {DUSK}."
        return (
            f"{path} path to folders 0 to {CATEGORIES - 1}, which hold {len(self.cards)} files.\n"
            f"Each is a picture of 4 by 4 light and dark tiles, in {sizes} pixels.{dim}"
        )


def _one_or_two_each(random: Random) -> list[int]:
    doubled = random.sample(range(CATEGORIES), random.randint(1, 20))
    return [1 + (category in doubled) for category in range(CATEGORIES)]


def mixed_sizes(random: Random) -> Iterator[Folder]:
    yield Folder(random, [(SIDE, SIDE)], ONE_EACH)
    yield Folder(random, MIXED, _one_or_two_each(random))


def to_resize(random: Random) -> Iterator[Folder]:
    yield Folder(random, [LARGER], ONE_EACH, dim=20)
    yield Folder(random, [SMALLER], ONE_EACH)


def uneven(random: Random) -> Iterator[Folder]:
    """Folders of unlike lengths, one of which has a second track."""
    counts = _one_or_two_each(random)
    counts[random.randrange(10, CATEGORIES)] = 32
    yield Folder(random, [SMALLER], counts)


def elsewhere(random: Random) -> Iterator[Folder]:
    yield Folder(random, [SMALLER], _one_or_two_each(random), absolute=True)
