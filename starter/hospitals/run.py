"""Sets every search on one random town, or one random map of cities, and draws the results."""

import argparse
import random
from collections.abc import Callable
from functools import partial
from itertools import combinations, product

import hospitals as lab
import plots
from problem import Problem, State

HEIGHT, WIDTH, HOUSES, HOSPITALS = 12, 20, 24, 4
CITIES = 24
RESTARTS, BEAM, STEPS = 10, 5, 10_000


def town_problem(houses: lab.Cells) -> Problem:
    """A state is a placement of the hospitals."""
    free = [cell for cell in product(range(HEIGHT), range(WIDTH)) if cell not in houses]

    def neighbours(hospitals: lab.Cells) -> list[State]:
        return [frozenset(each) for each in lab.moves(hospitals, houses, HEIGHT, WIDTH)]

    return Problem(
        cost=lambda hospitals: lab.total_distance(hospitals, houses),
        neighbours=neighbours,
        random_neighbour=lambda hospitals: random.choice(neighbours(hospitals)),
        random_state=lambda: frozenset(random.sample(free, HOSPITALS)),
    )


def tour_problem(cities: list[lab.City]) -> Problem:
    """A state is a tour. The first city stays first, since a loop can be begun anywhere."""
    home, *others = cities
    stretches = list(combinations(range(1, len(cities)), 2))
    return Problem(
        # Rounded, or the same loop run backwards could seem shorter in its last digit.
        cost=lambda tour: round(lab.tour_length(tour), 9),
        neighbours=lambda tour: [tuple(lab.reverse_stretch(tour, i, j)) for i, j in stretches],
        random_neighbour=lambda tour: tuple(lab.reverse_stretch(tour, *random.choice(stretches))),
        random_state=lambda: (home, *random.sample(others, len(others))),
    )


def cooling(hot: float, cold: float, steps: int) -> list[float]:
    """Temperatures that fall by the same factor at every step."""
    return [hot * (cold / hot) ** (step / (steps - 1)) for step in range(steps)]


def searches(start: State, temperatures: list[float]) -> dict[str, Callable[[Problem], lab.Path]]:
    def beam(problem: Problem) -> lab.Path:
        starts = dict.fromkeys([start, *(problem.random_state() for _ in range(BEAM - 1))])
        return [min(each, key=problem.cost) for each in lab.local_beam(problem, list(starts))]

    return {
        "Steepest": lambda problem: lab.steepest_climb(problem, start),
        "Stochastic": lambda problem: lab.stochastic_climb(problem, start),
        "First-choice": lambda problem: lab.first_choice_climb(problem, start),
        "Random restart": lambda problem: lab.random_restart(problem, lab.steepest_climb, RESTARTS),
        "Local beam": beam,
        "Annealing": lambda problem: lab.simulated_annealing(problem, start, temperatures),
    }


def counted(problem: Problem, search: Callable[[Problem], lab.Path]) -> tuple[lab.Path, int]:
    """The search's path, and how many different states it asked the cost of."""
    costs: dict[State, float] = {}

    def cost(state: State) -> float:
        if state not in costs:
            costs[state] = problem.cost(state)
        return costs[state]

    return search(problem._replace(cost=cost)), len(costs)


def compare(problem: Problem, temperatures: list[float]) -> dict[str, lab.Path]:
    """Print a line for each search that has been written, and return their paths."""
    start = problem.random_state()
    paths: dict[str, lab.Path] = {}
    print(f"The start costs {problem.cost(start):.0f}.")
    print(f"{'Search':<15}{'Cost':>6}{'Steps':>7}{'States costed':>15}")
    for name, search in searches(start, temperatures).items():
        try:
            path, costed = counted(problem, search)
        except NotImplementedError:
            if not paths:
                raise
            print(f"{name:<15}  not written yet")
        else:
            print(f"{name:<15}{problem.cost(path[-1]):>6.0f}{len(path) - 1:>7}{costed:>15}")
            paths[name] = path
    return paths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problem", choices=["town", "tour"])
    parser.add_argument("--seed", type=int, default=1, help="another number gives another map")
    options = parser.parse_args()
    random.seed(options.seed)
    draw: plots.Drawing
    if options.problem == "town":
        houses = frozenset(random.sample(list(product(range(HEIGHT), range(WIDTH))), HOUSES))
        problem, temperatures = town_problem(houses), cooling(6, 0.2, STEPS)
        draw = partial(plots.draw_town, houses, HEIGHT, WIDTH)
    else:
        cities = [(random.uniform(0, 160), random.uniform(0, 100)) for _ in range(CITIES)]
        problem, temperatures = tour_problem(cities), cooling(30, 1, STEPS)
        draw = plots.draw_tour
    file = f"{options.problem}.png"
    plots.save(file, compare(problem, temperatures), problem.cost, draw)
    print(f"Saved {file}")


if __name__ == "__main__":
    main()
