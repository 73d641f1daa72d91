"""Inputs for the functions that are written by hand. Their numbers are exact in floating point."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from .probes import Rows

REPEATS = 200  # calls to a function that should choose at random


class Given:
    """Named arguments. `extra` goes to the probe too, but is none of the student's business."""

    def __init__(self, *extra: object, **values: Any) -> None:
        self.values, self.extra = values, extra

    def arguments(self) -> tuple[Any, ...]:
        return *self.values.values(), *self.extra

    def setup(self) -> str:
        return "\n".join(f"{name} = {value!r}" for name, value in self.values.items())

    def __str__(self) -> str:
        return Given.setup(self)


class Folded(Given):
    def setup(self) -> str:
        return (
            f"{super().setup()}\n"
            "def method(rows, labels, unseen):\n"
            "    print(rows, labels, unseen)\n"
            "    return [int(row[1]) for row in unseen]\n"
        )

    def __str__(self) -> str:
        return f"{super().__str__()}\nThe method predicts the second number of each unseen row."


def table(random: Random, height: int, width: int) -> Rows:
    return [[random.randint(-18, 18) / 2 for _ in range(width)] for _ in range(height)]


def coins(random: Random, count: int) -> list[int]:
    return random.choices((0, 1), k=count)


def neighbourhoods(random: Random) -> Iterator[Given]:
    yield Given(rows=[[0.0], [4.0]], labels=[0, 1], unseen=[[1.0], [3.0]], k=1)
    # Nearer in a straight line, but not along the axes; then nearer only along the longer axis.
    yield Given(rows=[[3.0, 3.0], [5.0, 0.0]], labels=[1, 0], unseen=[[0.0, 0.0]], k=1)
    yield Given(rows=[[3.0, 3.0], [4.0, 0.0]], labels=[1, 0], unseen=[[0.0, 0.0]], k=1)
    yield Given(rows=[[0.0], [2.0], [3.0]], labels=[1, 0, 0], unseen=[[0.0]], k=3)
    yield Given(rows=[[0.0], [2.0]], labels=[1, 0], unseen=[[0.0], [2.0]], k=1)
    # Rows that are equally far away each have a vote.
    yield Given(rows=[[1.0], [-1.0], [2.0], [5.0]], labels=[1, 1, 0, 0], unseen=[[0.0]], k=3)
    for size in range(3, 30):
        width, k = 1 + size % 4, random.randint(1, min(size, 7))
        rows, unseen = table(random, size, width), table(random, 4, width)
        yield Given(rows=rows, labels=coins(random, size), unseen=unseen, k=k)


def sums(random: Random) -> Iterator[Given]:
    for bias in (-1.0, -3.0, -2.0, -2.25):
        yield Given(weights=[bias, 1.0], row=[2.0])
    for width, _ in product(range(1, 6), range(10)):
        [[bias, *weights], [_, *row]] = table(random, 2, width + 1)
        yield Given(weights=[bias, *weights], row=row)


def trainings(random: Random) -> Iterator[Given]:
    yield Given(rows=[[2.0]], labels=[0], rate=0.5, epochs=1)
    yield Given(rows=[[2.0]], labels=[1], rate=0.5, epochs=1)
    yield Given(rows=[[2.0, 1.0], [1.0, 3.0]], labels=[0, 1], rate=0.5, epochs=2)
    for size in range(2, 20):
        rows, rate = table(random, size, 1 + size % 4), random.choice([0.25, 0.5, 1.0, 2.0])
        yield Given(rows=rows, labels=coins(random, size), rate=rate, epochs=1 + size % 5)


def holdouts(random: Random) -> Iterator[Given]:
    for n, share in [(2, 0.5), (4, 0.25), (5, 0.4), (10, 0.8)]:
        yield Given(1, n=n, share=share)
    yield Given(REPEATS, n=10, share=0.4)
    for n in sorted(random.sample(range(11, 100), 8)):
        yield Given(1, n=n, share=random.randint(10, 90) / 100)


def foldings(random: Random) -> Iterator[Given]:
    for n in range(2, 12):
        yield from (Given(1, n=n, k=k) for k in range(2, n + 1))
    yield Given(REPEATS, n=9, k=3)
    yield Given(1, n=random.randint(30, 60), k=random.randint(4, 10))


def folded(random: Random) -> Iterator[Folded]:
    yield Folded(rows=[[0.0, 0.0], [1.0, 1.0]], labels=[1, 0], splits=[([0], [1]), ([1], [0])])
    for n in range(3, 16):
        k = random.randint(2, min(n, 5))
        fold = random.sample([i % k for i in range(n)], n)
        order = random.sample(range(n), n)
        splits = [
            ([i for i in order if fold[i] != f], [i for i in order if fold[i] == f])
            for f in range(k)
        ]
        rows = [[float(i), float(coin)] for i, coin in enumerate(coins(random, n))]
        yield Folded(rows=rows, labels=coins(random, n), splits=splits)


def outcomes(random: Random) -> Iterator[Given]:
    """Every confusion matrix with up to two notes in a cell, and some larger ones."""
    larger = [tuple(random.choices(range(9), k=4)) for _ in range(5)]
    for counts in filter(any, sorted([*product(range(3), repeat=4), *larger], key=sum)):
        pairs = random.sample(list(product((0, 1), repeat=2)), sum(counts), counts=counts)
        yield Given(labels=[a for a, _ in pairs], predictions=[b for _, b in pairs])


def rates(random: Random) -> Iterator[Given]:
    yield from (Given(p=p, r=r) for p, r in product((1.0, 0.5, 0.0), repeat=2))
    for _ in range(10):
        yield Given(p=random.randint(1, 99) / 100, r=random.randint(1, 99) / 100)
