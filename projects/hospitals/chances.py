"""Where a right search should be, and how far a count may stray from that by luck."""

import math
from collections.abc import Iterator

from .cases import Landscape
from .probes import metropolis

# A run of the checks judges under 100 counts, each with two tails: in all, under one in a million.
TAIL = 5e-9


def plausible(count: int, runs: int, chance: float) -> bool:
    """Chernoff: a share this far out has a chance of at most exp(-runs * its KL divergence)."""
    sides = [(count, chance), (runs - count, 1 - chance)]
    surprise = sum(n * math.log(n / runs / p) if p > 0 else math.inf for n, p in sides if n)
    return surprise < -math.log(TAIL)


def whereabouts(
    land: Landscape, start: str, temperatures: list[float]
) -> Iterator[dict[str, float]]:
    """After each step of annealing, the exact probability of being in each state."""
    chances = {start: 1.0}
    for temperature in temperatures:
        before, chances = chances, dict.fromkeys(land.costs, 0.0)
        for state, chance in before.items():
            for to in land.links[state]:
                accepted = metropolis(land.costs[to] - land.costs[state], temperature)
                chances[to] += chance / len(land.links[state]) * accepted
                chances[state] += chance / len(land.links[state]) * (1 - accepted)
        yield chances
