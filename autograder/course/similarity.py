"""Ranks pairs of works by the uncommon code that they share. See docs/similarity.md."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

import numpy as np
from copydetect.utils import winnow  # type: ignore[import-untyped]
from numpy.typing import NDArray

from autograder.course.fingerprints import Integers, runs_of
from autograder.course.works import Work, python_files
from autograder.spec.project import Project

WINDOW = 4  # winnowing keeps at least one run in every so many
DOUBT = 50  # runs: a few lines alike prove little, even when they are all that there is

# These bound the work for one student, whatever the size of the class.
RAREST = 100  # fingerprints that are looked up
NEIGHBOURS = 16  # holders of each that are considered, on either side
SHORTLIST = 10  # works that are then scored in full


class Pair(NamedTuple):
    first: Work  # always one of this year's students
    second: Work
    score: float  # from 0 to 100
    shares: tuple[float, float]  # the percentage of each one's runs that the other has too
    weights: dict[int, float]  # of each shared run, by its hash


class Comparison:
    """One project's works. This year's students come first."""

    def __init__(self, project: Project, works: Sequence[Work]) -> None:
        self.works = sorted(works, key=lambda work: work.kind != "student")
        given = runs_of(python_files(project.files_in(project.starter))).hashes
        self._runs: list[Integers] = []
        self._fingerprints: list[Integers] = []
        for work in self.works:
            hashes = runs_of(work.files).hashes
            hashes = hashes[~np.isin(hashes, given)]
            self._runs.append(np.unique(hashes))
            self._fingerprints.append(winnow(hashes, WINDOW)[0])
        distinct, holders = np.unique(np.concatenate(self._runs), return_counts=True)
        # By the number of holders: 1 for a pair, falling towards 0 for everybody.
        others = np.maximum(np.arange(len(works) + 1) - 1, 1)
        self._rarity = (1 - np.log(others) / np.log(len(works) + 1)) ** 2
        weights = self._rarity[holders]
        self._weights = [weights[np.searchsorted(distinct, runs)] for runs in self._runs]
        self._totals = [float(weights.sum()) for weights in self._weights]

    def candidates(self) -> Iterator[tuple[int, int]]:
        """For each student, the works that have most of their rarest fingerprints, and ours."""
        holders = defaultdict(list)
        for index, fingerprints in enumerate(self._fingerprints):
            for fingerprint in fingerprints.tolist():
                holders[fingerprint].append(index)
        ours = [n for n, work in enumerate(self.works) if work.kind in ("solution", "checks")]
        for index, work in enumerate(self.works):
            if work.kind != "student":
                return
            groups = (holders[fingerprint] for fingerprint in self._fingerprints[index].tolist())
            votes: dict[int, float] = {}
            for group in sorted((group for group in groups if len(group) > 1), key=len)[:RAREST]:
                place, weight = bisect_left(group, index), float(self._rarity[len(group)])
                for other in group[max(place - NEIGHBOURS, 0) : place + NEIGHBOURS + 1]:
                    votes[other] = votes.get(other, 0) + weight
            votes.pop(index, None)
            for other in [*nlargest(SHORTLIST, votes, key=votes.__getitem__), *ours]:
                yield min(index, other), max(index, other)

    def best(self, candidates: Iterable[tuple[int, int]], top: int) -> list[Pair]:
        ranked = nlargest(top, sorted(set(candidates)), key=lambda pair: self._score(*pair))
        return [pair for indices in ranked if (pair := self._pair(*indices)).weights]

    def _shared(self, first: int, second: int) -> tuple[Integers, NDArray[np.float64]]:
        """The runs in both, and their weights. The time depends on the shorter work."""
        short, long = sorted((first, second), key=lambda index: len(self._runs[index]))
        runs, others = self._runs[short], self._runs[long]
        found = others.take(np.searchsorted(others, runs), mode="clip") == runs
        return runs[found], self._weights[short][found]

    def _score(self, first: int, second: int) -> float:
        # Out of the lighter one, so that burying a copy in other code does not help.
        total = min(self._totals[first], self._totals[second]) + DOUBT
        return 100 * float(self._shared(first, second)[1].sum()) / total

    def _pair(self, first: int, second: int) -> Pair:
        runs, weights = self._shared(first, second)
        mine, theirs = (100 * len(runs) / max(len(self._runs[n]), 1) for n in (first, second))
        return Pair(
            self.works[first],
            self.works[second],
            self._score(first, second),
            (mine, theirs),
            dict(zip(runs.tolist(), weights.tolist(), strict=True)),
        )


class Ranking(NamedTuple):
    project: str
    compared: Counter[str]  # how many works of each kind
    pairs: list[Pair]


def rank(project: Project, works: Sequence[Work], top: int) -> Ranking:
    comparison = Comparison(project, works)
    pairs = comparison.best(comparison.candidates(), top)
    return Ranking(project.name, Counter(work.kind for work in works), pairs)
