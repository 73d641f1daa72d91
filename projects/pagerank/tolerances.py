"""How far right work can be from the exact ranks.

Iteration. Write the formula as F(x) = (1 - d)/N + dMx, and let Z = (I - dM)^-1. No entry of Z is
negative, the ranks are r = Z1 (1 - d)/N, and r - x = Z(F(x) - x) for any x. Let the last round
change x by c, where |c| <= THRESHOLD. Then F(x) - x is dUc afterwards, where U is the part of M
that read old values: all of it, unless the round was made in place. As ZdM = Z - I, |r - x| is at
most THRESHOLD (Z1 - 1) after that round and THRESHOLD Z1 before it: r times THRESHOLD N / (1 - d).

Sampling. Each sample depends on the last, so a page's count S is not binomial: it varies more if
the surfer lingers, and less if the surfer goes round in circles. Chernoff's bound needs no
independence: P(S - nr >= t) <= E[exp(a(S - nr))] / exp(at) for any a > 0, and likewise below. That
expectation is a power of the transition matrix, taken from whichever start is worst. Each limit is
passed with probability at most TAIL, and there are at most 100 limits: one in a million in all.
"""

from math import ceil, exp, floor, isclose, log, sqrt
from operator import mul

from .web import Matrix, Web

THRESHOLD = 0.001  # the handout's stopping rule
ROUNDING = 0.001  # allowed on top, for answers given to three decimals
TAIL = 1e-8


def iteration_error(web: Web, page: str) -> float:
    """The most by which a rank can be out when the stopping rule is met."""
    if all(isclose(each, 1 / len(web.pages)) for each in web.ranks.values()):
        return 0  # the start is the answer, so no round moves a rank
    rank = web.ranks[page]
    share = THRESHOLD * len(web.pages) / (1 - web.damping)
    # Dividing by the total is worst when this page is that share too high, and the rest too low.
    rescaled = 2 * share * (1 - rank) / (1 - share)
    return rank * max(share, rescaled)


def _times(left: Matrix, right: Matrix) -> Matrix:
    columns = list(zip(*right, strict=True))
    return [[sum(map(mul, row, column)) for column in columns] for row in left]


def _power(matrix: Matrix, n: int) -> Matrix:
    if n == 1:
        return matrix
    even = _power(_times(matrix, matrix), n // 2)
    return _times(matrix, even) if n % 2 else even


def _chernoff(web: Web, page: str, n: int, a: float) -> float:
    """A distance from the mean, on the side of a's sign, that the count reaches at most rarely."""
    weights = [exp(a * ((each == page) - web.ranks[page])) for each in web.pages]
    tilted = [[weight * p for p in row] for weight, row in zip(weights, web.moves, strict=True)]
    return log(max(map(sum, _power(tilted, n))) / TAIL) / abs(a)


def likely_counts(web: Web, page: str, n: int) -> range:
    """How many of n samples may fall on this page."""
    rank = web.ranks[page]

    def reach(side: int) -> float:
        # Any a gives a true bound. The first is best for independent samples, and is then refined.
        first = _chernoff(web, page, n, side * sqrt(-2 * log(TAIL) / (n * rank * (1 - rank))))
        return min(first, _chernoff(web, page, n, side * -2 * log(TAIL) / first))

    return range(max(ceil(n * rank - reach(-1)), 0), min(floor(n * rank + reach(1)), n) + 1)
