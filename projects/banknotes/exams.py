"""Notes to learn from, and unseen ones whose labels stay with the judge."""

import math
from collections.abc import Callable, Iterator
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from .cases import Given, coins
from .probes import Rows

UNSEEN = 200


class Exam(NamedTuple):
    about: str
    rows: Rows
    labels: list[int]
    unseen: Rows
    answers: list[int]  # never sent

    def arguments(self) -> tuple[object, ...]:
        return self.rows, self.labels, self.unseen

    def setup(self) -> str:
        # A few rows show the same habits, and are short enough to paste.
        shown = {"rows": self.rows[:40], "labels": self.labels[:40], "unseen": self.unseen[:5]}
        return "import numpy\n" + "\n".join(f"{k} = numpy.array({v})" for k, v in shown.items())

    def __str__(self) -> str:
        return (
            f"{len(self.rows)} rows to learn from, and {len(self.unseen)} unseen. {self.about}\n"
            "(The lines below use only the first few.)"
        )


class Batch(Given):
    def setup(self) -> str:
        return f"import numpy\n{super().setup()}"


def exam(random: Random, about: str, size: int, note: Callable[[int], list[float]]) -> Exam:
    labels, answers = [i % 2 for i in range(size)], coins(random, UNSEEN)
    rows, unseen = ([[round(x, 2) for x in note(y)] for y in ys] for ys in (labels, answers))
    return Exam(about, rows, labels, unseen, answers)


def direction(random: Random) -> list[float]:
    point = [random.gauss(0, 1) for _ in range(4)]
    return [x / math.hypot(*point) for x in point]


def shells(random: Random) -> Iterator[Exam]:
    for inner in (0, 1):

        def note(label: int, inner: int = inner) -> list[float]:
            radius = random.uniform(0, 1) + (0 if label == inner else 5)
            return [radius * x for x in direction(random)]

        yield exam(random, f"The notes labelled {1 - inner} surround the others.", 200, note)


def two_forgers(random: Random) -> Iterator[Exam]:
    axis = direction(random)

    def note(label: int) -> list[float]:
        along = label * random.choice((-5, 5))
        return [along * x + random.uniform(-0.8, 0.8) for x in axis]

    yield exam(random, "The forgeries lie on two opposite sides of the genuine notes.", 512, note)


def log_odds(rows: Rows, labels: list[int], unseen: Rows) -> list[float]:
    """How strongly Gaussian naive Bayes believes that each unseen row is forged."""

    def log_joint(label: int) -> list[float]:
        own = [row for row, each in zip(rows, labels, strict=True) if each == label]
        shrink = math.sqrt(1 - 1 / len(own))  # scikit-learn divides by n, not by n - 1
        bells = [NormalDist.from_samples(column) for column in zip(*own, strict=True)]
        return [
            math.log(len(own))
            - sum(
                (bell.zscore(x) / shrink) ** 2 / 2 + math.log(bell.stdev * shrink)
                for bell, x in zip(bells, row, strict=True)
            )
            for row in unseen
        ]

    return [yes - no for yes, no in zip(log_joint(1), log_joint(0), strict=True)]


def overlapping(random: Random) -> Iterator[Exam]:
    """Measurements that move together, so that naive Bayes differs from wiser methods."""
    for rare in (0, 1):

        def note(label: int) -> list[float]:
            shared, spread = random.gauss(0, 1), 1 + label / 2
            return [round(label + spread * (shared + x), 2) for x in direction(random)]

        labels = [rare if i % 4 == 0 else 1 - rare for i in range(200)]
        rows = [note(label) for label in labels]
        drawn = [[round(random.uniform(-2, 3), 2) for _ in range(4)] for _ in range(UNSEEN)]
        odds = zip(drawn, log_odds(rows, labels, drawn), strict=True)
        clear = [(row, int(belief > 0)) for row, belief in odds if abs(belief) > 0.5]
        about = "The two kinds overlap, and one is three times as common."
        yield Exam(about, rows, labels, [row for row, _ in clear], [label for _, label in clear])


def extremes(random: Random) -> Iterator[Batch]:
    rows = [[float(round(size * x)) for x in direction(random)] for size in (3, 100, 1000)]
    yield Batch(rows=rows + [[-x for x in row] for row in rows])
