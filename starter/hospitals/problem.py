"""All that a local search needs to know about a problem."""

import random
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

State = Any  # a placement, a tour, a letter: anything that can go in a set


class Problem(NamedTuple):
    cost: Callable[[State], float]  # lower is better
    neighbours: Callable[[State], list[State]]  # a new list each time
    random_neighbour: Callable[[State], State]
    random_state: Callable[[], State]


def landscape(costs: Mapping[str, float], links: Mapping[str, Iterable[str]]) -> Problem:
    """A problem small enough to write out: each state's cost, and each state's neighbours."""
    return Problem(
        cost=lambda state: costs[state],
        neighbours=lambda state: list(links[state]),
        random_neighbour=lambda state: random.choice(list(links[state])),
        random_state=lambda: random.choice(list(costs)),
    )
