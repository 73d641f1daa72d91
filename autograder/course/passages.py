"""Where two works match: each block of one beside its closest block in the other."""

from collections import defaultdict
from typing import NamedTuple

from autograder.course.fingerprints import RUN, Runs, runs_of
from autograder.course.similarity import Pair

UNCOMMON = 0.25  # the weight from which a match is worth a reader's eye


class Excerpt(NamedTuple):
    path: str
    first_line: int
    last_line: int
    matched: dict[int, bool]  # for each line that matches, whether the match is uncommon


Passage = tuple[Excerpt, Excerpt]


def _starts(runs: Runs, weights: dict[int, float]) -> dict[int, dict[int, list[int]]]:
    """For each block, where each shared run starts in it."""
    starts: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    columns = (runs.hashes.tolist(), runs.block.tolist(), runs.start.tolist())
    for run, block, start in zip(*columns, strict=True):
        if run in weights:
            starts[block][run].append(start)
    return starts


def _excerpt(
    runs: Runs, index: int, starts: dict[int, list[int]], weights: dict[int, float]
) -> Excerpt:
    path, block = runs.blocks[index]
    matched = {
        line: weights[run] >= UNCOMMON
        for run in sorted(weights, key=weights.__getitem__)  # the rarest has the last word
        for start in starts[run]
        for line in block.lines[start : start + RUN]
    }
    return Excerpt(path, block.first_line, max(block.lines), matched)


def passages(pair: Pair, most: int) -> list[Passage]:
    """The weightiest first."""
    left, right = runs_of(pair.first.files), runs_of(pair.second.files)
    left_starts, right_starts = _starts(left, pair.weights), _starts(right, pair.weights)

    def weight(runs: set[int]) -> float:
        return sum(pair.weights[run] for run in sorted(runs))

    found = []
    unpaired = dict.fromkeys(right_starts)
    heaviest = sorted(left_starts, key=lambda block: -weight(set(left_starts[block])))
    for block in heaviest[:most]:
        common = {
            other: left_starts[block].keys() & starts.keys()
            for other, starts in right_starts.items()
        }
        # Twins, such as a maximiser and a minimiser, each get a partner of their own.
        other = max(common, key=lambda other: (weight(common[other]), other in unpaired))
        unpaired.pop(other, None)
        weights = {run: pair.weights[run] for run in common[other]}
        passage = (
            _excerpt(left, block, left_starts[block], weights),
            _excerpt(right, other, right_starts[other], weights),
        )
        found.append((weight(common[other]), passage))
    return [passage for _, passage in sorted(found, key=lambda item: -item[0])]
