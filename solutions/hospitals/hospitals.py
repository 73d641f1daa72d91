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
    # BEGIN SOLUTION
    return sum(min(manhattan(house, hospital) for hospital in hospitals) for house in houses)
    # END SOLUTION


# BEGIN HELPERS
def manhattan(a: Cell, b: Cell) -> int:
    """The number of steps between two cells."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


# END HELPERS
def moves(hospitals: Cells, houses: Cells, height: int, width: int) -> list[Cells]:
    """Every placement that comes from moving one hospital one step, to a free cell."""
    # BEGIN SOLUTION
    taken = houses | hospitals
    return [
        (hospitals - {(row, column)}) | {(r, c)}
        for row, column in hospitals
        for r, c in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        if 0 <= r < height and 0 <= c < width and (r, c) not in taken
    ]
    # END SOLUTION


def tour_length(tour: Tour) -> float:
    """The distance to visit the cities in order, and come home."""
    # BEGIN SOLUTION
    return sum(map(math.dist, tour, tour[1:] + tour[:1]))
    # END SOLUTION


def reverse_stretch(tour: Tour, i: int, j: int) -> Tour:
    """The tour with the cities at positions i to j, both included, in the opposite order."""
    # BEGIN SOLUTION
    return tour[:i] + tour[i : j + 1][::-1] + tour[j + 1 :]
    # END SOLUTION


def steepest_climb(problem: Problem, start: State) -> Path:
    """Keep moving to the cheapest neighbour, while that is an improvement."""
    # BEGIN SOLUTION
    path = [start]
    while better := list(improvements(problem, path[-1])):
        path.append(min(better, key=problem.cost))
    return path
    # END SOLUTION


def stochastic_climb(problem: Problem, start: State) -> Path:
    """Keep moving to any one of the cheaper neighbours, all equally likely."""
    # BEGIN SOLUTION
    path = [start]
    while choices := list(improvements(problem, path[-1])):
        path.append(random.choice(choices))
    return path
    # END SOLUTION


def first_choice_climb(problem: Problem, start: State) -> Path:
    """Keep trying neighbours in a random order, and moving to the first that is cheaper."""
    # BEGIN SOLUTION
    path = [start]
    while (first := next(improvements(problem, path[-1]), None)) is not None:
        path.append(first)
    return path
    # END SOLUTION


# BEGIN HELPERS
def improvements(problem: Problem, state: State) -> Iterator[State]:
    """The cheaper neighbours in a random order. Each is costed only when another is asked for."""
    neighbours, here = problem.neighbours(state), problem.cost(state)
    random.shuffle(neighbours)
    return (each for each in neighbours if problem.cost(each) < here)


# END HELPERS
def random_restart(problem: Problem, climb: Callable[[Problem, State], Path], runs: int) -> Path:
    """Climb `runs` times, each from a new random state. Return the path with the cheapest end."""
    # BEGIN SOLUTION
    paths = [climb(problem, problem.random_state()) for _ in range(runs)]
    return min(paths, key=lambda path: problem.cost(path[-1]))
    # END SOLUTION


def local_beam(problem: Problem, starts: list[State]) -> list[list[State]]:
    """Every beam, from `starts` on. Each is the cheapest of all the neighbours of the last."""
    # BEGIN SOLUTION
    beams = [starts]
    while True:
        pool = {each for state in beams[-1] for each in problem.neighbours(state)}
        beam = sorted(pool, key=problem.cost)[: len(starts)]
        if not beam or problem.cost(beam[0]) >= min(map(problem.cost, beams[-1])):
            return beams
        beams.append(beam)
    # END SOLUTION


def acceptance(rise: float, temperature: float) -> float:
    """The probability that annealing accepts a move which raises the cost by `rise`."""
    # BEGIN SOLUTION
    if rise <= 0:
        return 1
    return math.exp(-rise / temperature) if temperature > 0 else 0
    # END SOLUTION


def simulated_annealing(problem: Problem, start: State, temperatures: list[float]) -> Path:
    """The start, and then the state after one proposed move at each temperature."""
    # BEGIN SOLUTION
    path, cost = [start], problem.cost(start)
    for temperature in temperatures:
        proposal = problem.random_neighbour(path[-1])
        new_cost = problem.cost(proposal)
        if random.random() < acceptance(new_cost - cost, temperature):
            path.append(proposal)
            cost = new_cost
        else:
            path.append(path[-1])
    return path
    # END SOLUTION
