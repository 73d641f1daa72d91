"""Runs beside the student's hospitals.py. Searches get small landscapes of letters."""

import math
import random
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import cycle, product
from typing import Annotated, Any, NamedTuple

PATIENCE = 20_000  # questions in one search, on a landscape of a dozen states at most

Cells = Collection[tuple[int, int]]
Tour = tuple[tuple[float, float], ...]
Costs = dict[str, float]
Links = dict[str, str]  # each state, and the letters of its neighbours
Path = Annotated[Sequence[str], "The path"]


class Outcome(NamedTuple):
    path: Path
    costed: str  # the states whose cost was asked for
    times: int  # how many runs went this way


class Restarts(NamedTuple):
    path: Path
    drawn: list[str]  # what random_state returned
    climbed: list[Annotated[str, "The start of a climb"]]


class _Problem:
    """Answers as the Problem in problem.py does, and notes what it is asked."""

    def __init__(self, costs: Costs, links: Links, draws: str = "") -> None:
        self._costs, self._links, self._draws = costs, links, cycle(draws or costs)
        self._asked = 0
        self.costed: set[str] = set()
        self.drawn: list[str] = []

    def _ask(self, state: str) -> None:
        self._asked += 1
        if self._asked > PATIENCE:
            raise RuntimeError(f"The search has asked {PATIENCE} questions. Does it ever stop?")
        if not (isinstance(state, str) and state in self._costs):
            raise ValueError(f"The search asked about {state!r}, which is not a state.")

    def cost(self, state: str) -> float:
        self._ask(state)
        self.costed.add(state)
        return self._costs[state]

    def neighbours(self, state: str) -> list[str]:
        self._ask(state)
        return list(self._links[state])

    def random_neighbour(self, state: str) -> str:
        return random.choice(self.neighbours(state))

    def random_state(self) -> str:
        self.drawn.append(next(self._draws))
        return self.drawn[-1]


def _listed(value: Any) -> Any:
    return list(value) if isinstance(value, Iterator) else value


def _tally(
    search: Callable[..., Any], costs: Costs, links: Links, runs: int, seed: int, *rest: Any
) -> list[Outcome]:
    """Each different outcome of many runs."""
    random.seed(seed)
    times: Counter[tuple[str, str]] = Counter()
    paths = {}
    for _ in range(runs):
        problem = _Problem(costs, links)
        path = _listed(search(problem, *(each[:] for each in rest)))
        key = repr(path), "".join(sorted(problem.costed))
        times[key] += 1
        paths[key] = path
    return [Outcome(path, key[1], times[key]) for key, path in paths.items()]


def distance(lab: Any, hospitals: Cells, houses: Cells, _height: int, _width: int) -> float:
    """total_distance(hospitals, houses)"""
    return lab.total_distance(frozenset(hospitals), frozenset(houses))


def moves(
    lab: Any, hospitals: Cells, houses: Cells, height: int, width: int
) -> Collection[Annotated[Cells, "A placement"]]:
    """moves(hospitals, houses, height, width)"""
    return _listed(lab.moves(frozenset(hospitals), frozenset(houses), height, width))


def length(lab: Any, tour: Tour) -> float:
    """tour_length(tour)"""
    return lab.tour_length(tour)


def reversal(lab: Any, tour: Tour, i: int, j: int) -> Sequence[tuple[float, float]]:
    """reverse_stretch(tour, i, j)"""
    return lab.reverse_stretch(tour, i, j)


def steepest(lab: Any, *case: Any) -> list[Outcome]:
    """steepest_climb(problem, start)"""
    return _tally(lab.steepest_climb, *case)


def stochastic(lab: Any, *case: Any) -> list[Outcome]:
    """stochastic_climb(problem, start)"""
    return _tally(lab.stochastic_climb, *case)


def first_choice(lab: Any, *case: Any) -> list[Outcome]:
    """first_choice_climb(problem, start)"""
    return _tally(lab.first_choice_climb, *case)


def restarts(lab: Any, costs: Costs, links: Links, paths: dict[str, str], runs: int) -> Restarts:
    """random_restart(problem, climb, runs)"""
    problem, climbed = _Problem(costs, links, "".join(paths)), []

    def climb(problem: _Problem, start: str) -> list[str]:
        problem.cost(start)  # complains of anything but a state
        climbed.append(start)
        return list(paths[start])

    return Restarts(_listed(lab.random_restart(problem, climb, runs)), problem.drawn, climbed)


def beams(
    lab: Any, costs: Costs, links: Links, starts: str
) -> Sequence[Annotated[Collection[str], "A beam"]]:
    """local_beam(problem, starts)"""
    return _listed(lab.local_beam(_Problem(costs, links), list(starts)))


def acceptance(lab: Any, rise: float, temperature: float) -> float:
    """acceptance(rise, temperature)"""
    chance = lab.acceptance(rise, temperature)
    return int(chance) if isinstance(chance, bool) else chance


def metropolis(rise: float, temperature: float) -> float:
    """The handout's rule, to lend. The coldest float stands in for zero."""
    return math.exp(-max(rise, 0) / max(temperature, math.ulp(0)))


def _accepts_rightly(function: Any, costs: Costs, temperatures: list[float]) -> bool:
    rises = {a - b for a, b in product(costs.values(), repeat=2)}
    try:
        pairs = product(rises, set(temperatures))
        return all(abs(function(*pair) - metropolis(*pair)) < 1e-6 for pair in pairs)
    except Exception:  # the check on acceptance reports it
        return False


def annealing(lab: Any, costs: Costs, *case: Any) -> list[Outcome]:
    """simulated_annealing(problem, start, temperatures)"""
    theirs = getattr(lab, "acceptance", None)
    if not _accepts_rightly(theirs, costs, temperatures=case[-1]):
        lab.acceptance = metropolis
    try:
        return _tally(lab.simulated_annealing, costs, *case)
    finally:
        lab.acceptance = theirs
