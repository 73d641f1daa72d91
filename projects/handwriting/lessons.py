"""Digits drawn by an unsteady pen: some to learn from, and unseen ones to name."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from .probes import DIGITS

# The pen's path for each digit, as columns 0 to 4 and rows 0 to 8.
STROKES = [
    "20 02 06 28 46 42 20",
    "12 20 28",
    "01 20 41 43 08 48",
    "00 30 42 24 46 38 08",
    "38 30 05 45",
    "40 00 04 34 46 38 08",
    "30 03 07 28 47 45 24 05",
    "00 40 18",
    "20 02 46 28 06 42 20",
    "43 24 03 01 20 41 48",
]

_DIGITS_AT_HOME = """\
import data, numpy
images, digits = data.load("digits").training
labels, shape = numpy.eye(10)[digits], images.shape[1:]"""
_NEGATIVES = "\nimages[::2] = 1 - images[::2]"


def draw(digits: Any, side: int, random: Any) -> Any:
    """A picture of each digit, light on dark, with its own lean, size, place and wobble."""
    import numpy as np

    pixels = np.linspace(-1, 1, side) + 1j * np.linspace(-1, 1, side)[:, None]  # x + iy
    images = np.zeros((len(digits), side, side))
    for digit, stroke in enumerate(STROKES):
        path = np.array([complex(int(at[0]) - 2, int(at[1]) - 4) / 6 for at in stroke.split()])
        each = (np.count_nonzero(digits == digit), 1)
        pose = random.uniform(0.85, 1.1, each) * np.exp(1j * random.uniform(-0.2, 0.2, each))
        place = random.uniform(-0.1, 0.1, (*each, 2)) @ [1, 1j]
        wobble = random.normal(0, 0.03, (each[0], len(path), 2)) @ [1, 1j]
        points = (path * pose + place + wobble).T[..., None, None]
        distances = [
            abs(
                start
                + np.clip(((pixels - start) / (end - start)).real, 0, 1) * (end - start)
                - pixels
            )
            for start, end in pairwise(points)
        ]
        images[digits == digit] = np.clip(1.5 - 8 * np.min(distances, axis=0), 0, 1)
    return (255 * images).astype(np.uint8)


class Lesson(NamedTuple):
    side: int
    pixels: bytes
    labels: list[int]
    unseen: bytes
    answers: list[int]  # never sent
    negatives: bool
    next_seed: int

    def arguments(self) -> tuple[object, ...]:
        return self.side, self.pixels, self.labels, self.unseen

    def accuracy(self, guesses: list[int]) -> float:
        return sum(map(int.__eq__, guesses, self.answers)) / len(self.answers)

    def setup(self) -> str:
        return _DIGITS_AT_HOME + _NEGATIVES * self.negatives

    def __str__(self) -> str:
        ink = "half of them dark on light" if self.negatives else "light on dark"
        return (
            f"{len(self.labels):,} drawn digits of {self.side}x{self.side} pixels, {ink}.\n"
            "(The lines below make a run of the same sort, on scikit-learn's digits.)"
        )


def lesson(seed: int, side: int, taught: int, unseen: int, negatives: bool = False) -> Lesson:
    import numpy as np

    random = np.random.default_rng(seed)
    digits = random.integers(DIGITS, size=taught + unseen)
    images = draw(digits, side, random)
    if negatives:
        images[::2] = 255 - images[::2]
    labels = random.permutation(DIGITS)[digits].tolist()  # renumbered, so they must be learnt here
    return Lesson(
        side,
        images[:taught].tobytes(),
        labels[:taught],
        images[taught:].tobytes(),
        labels[taught:],
        negatives,
        int(random.integers(2**63)),
    )


def chalk(random: Random) -> Iterator[Lesson]:
    yield lesson(random.getrandbits(128), side=16, taught=1000, unseen=300)


def chalk_and_ink(random: Random) -> Iterator[Lesson]:
    """A digit and its negative average to grey, so no weighted sum of pixels can favour both."""
    yield lesson(random.getrandbits(128), side=16, taught=2000, unseen=400, negatives=True)


def full_length(seed: int) -> Lesson:
    return lesson(seed, side=28, taught=10_000, unseen=2000)
