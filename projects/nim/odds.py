"""How often a right choose_action may take a worse action, by chance alone.

Calls are independent, so a count is binomial. A limit is placed where a right solution passes it
with probability at most TAIL. There are fewer than 100 limits, so the chance that right work
fails any of them is below one in a million.
"""

from bisect import bisect_right
from collections.abc import Collection, Iterable
from functools import cache
from itertools import accumulate
from math import exp, lgamma, log, log1p

from .tables import Action, Position

TAIL = 1e-8
SLACK = 0.015  # randint(0, 100) <= 100 * epsilon, say, is a percentage point out


def binomial(n: int, p: float) -> list[float]:
    """The probability of each count, from 0 to n."""
    if p in (0, 1):
        return [float(k == n * p) for k in range(n + 1)]
    ways = (lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) for k in range(n + 1))
    return [exp(way + k * log(p) + (n - k) * log1p(-p)) for k, way in enumerate(ways)]


@cache
def likely_counts(n: int, lowest: float, highest: float) -> range:
    """The counts to accept from n trials whose probability lies between these two."""

    def negligible(probabilities: Iterable[float]) -> int:
        return bisect_right(list(accumulate(probabilities)), TAIL)

    too_few, too_many = negligible(binomial(n, lowest)), negligible(binomial(n, highest)[::-1])
    return range(too_few, n + 1 - too_many)


def allowed(position: Position, worse: Collection[Action], epsilon: float, calls: int) -> range:
    """How many calls may return one of these actions, none of which is a best one."""
    if not worse:
        return range(1)
    piles = position.state
    evenly = len(worse) / sum(piles)
    without_the_best = len(worse) / len(position.worse)
    pile_first = sum(1 / piles[pile] for pile, _ in worse) / sum(map(bool, piles))
    shares = evenly, without_the_best, pile_first
    lowest, highest = max(epsilon - SLACK, 0), min(epsilon + SLACK, 1)
    return likely_counts(calls, lowest * min(shares), highest * max(shares))
