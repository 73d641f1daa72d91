"""Local search: where to build hospitals, and in what order to visit cities. See run.py."""

import math
import random
from collections.abc import Callable, Iterator

from problem import Problem, State

Cell = tuple[int, int]  # row, column
Cells = frozenset[Cell]
City = tuple[float, float]  # x, y
Tour = tuple[City, ...]
Path = list[State]  # the states that a search went through, beginning with its start


def total_distance(hospitals: Cells, houses: Cells) -> int:
    """The sum, over the houses, of the Manhattan distance to the nearest hospital."""
    raise NotImplementedError


def moves(hospitals: Cells, houses: Cells, height: int, width: int) -> list[Cells]:
    """Every placement that comes from moving one hospital one step, to a free cell."""
    raise NotImplementedError


def tour_length(tour: Tour) -> float:
    """The distance to visit the cities in order, and come home."""
    raise NotImplementedError


def reverse_stretch(tour: Tour, i: int, j: int) -> Tour:
    """The tour with the cities at positions i to j, both included, in the opposite order."""
    raise NotImplementedError


def steepest_climb(problem: Problem, start: State) -> Path:
    """Keep moving to the cheapest neighbour, while that is an improvement."""
    raise NotImplementedError


def stochastic_climb(problem: Problem, start: State) -> Path:
    """Keep moving to any one of the cheaper neighbours, all equally likely."""
    raise NotImplementedError


def first_choice_climb(problem: Problem, start: State) -> Path:
    """Keep trying neighbours in a random order, and moving to the first that is cheaper."""
    raise NotImplementedError


def random_restart(problem: Problem, climb: Callable[[Problem, State], Path], runs: int) -> Path:
    """Climb `runs` times, each from a new random state. Return the path with the cheapest end."""
    raise NotImplementedError


def local_beam(problem: Problem, starts: list[State]) -> list[list[State]]:
    """Every beam, from `starts` on. Each is the cheapest of all the neighbours of the last."""
    raise NotImplementedError


def acceptance(rise: float, temperature: float) -> float:
    """The probability that annealing accepts a move which raises the cost by `rise`."""
    raise NotImplementedError


def simulated_annealing(problem: Problem, start: State, temperatures: list[float]) -> Path:
    """The start, and then the state after one proposed move at each temperature."""
    raise NotImplementedError
