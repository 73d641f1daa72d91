"""Follows a search through the cells that it expanded, and says where it broke its rule.

A rule ranks the frontier, and any cell of the lowest rank may come next. So the judge follows the
student's own ties and order of neighbours, and never compares with one particular search.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .cases import Puzzle
from .probes import Cell


class Sighting(NamedTuple):
    """What a search knows of a cell in its frontier."""

    first: int  # the number of the expansion that first reached it
    last: int  # and of the latest
    cost: int  # of the cheapest way here so far


class Flaw(NamedTuple):
    after: int  # this many expansions were right
    message: str
    allowed: list[Cell]


Rule = Callable[[Puzzle, Cell, Sighting], int]

# A cell that is reached again may keep its place in the stack, or move to the top as in recursion.
NEWEST: list[Rule] = [lambda _, __, seen: -seen.first, lambda _, __, seen: -seen.last]
NEAREST_THE_START: list[Rule] = [lambda maze, cell, _: maze.fewest_steps[cell]]
LOWEST_GUESS: list[Rule] = [lambda maze, cell, _: maze.guess(cell)]
LOWEST_TOTAL: list[Rule] = [lambda maze, cell, seen: seen.cost + maze.guess(cell)]


def first_flaw(maze: Puzzle, expanded: Sequence[Cell], rules: list[Rule]) -> Flaw | None:
    """None if the search kept to one of the rules. Otherwise, where the best fit broke down."""
    flaws = []
    for rule in rules:
        if not (flaw := _flaw(maze, expanded, rule)):
            return None
        flaws.append(flaw)
    return max(flaws)


def _flaw(maze: Puzzle, expanded: Sequence[Cell], rule: Rule) -> Flaw | None:
    frontier = {maze.start: Sighting(0, 0, 0)}
    explored: set[Cell] = set()

    def allowed() -> list[Cell]:
        ranks = {cell: rule(maze, cell, seen) for cell, seen in frontier.items()}
        lowest = min(ranks.values(), default=0)
        return [] if maze.goal in explored else sorted(c for c in ranks if ranks[c] == lowest)

    for number, cell in enumerate(expanded, start=1):
        if cell not in (best := allowed()):
            if cell in explored:
                why = "which you had expanded already"
            elif best in ([], [maze.goal]) and maze.goal in {*frontier, *explored}:
                why, best = "but the goal's turn had come, so the search was over", []
            elif cell in frontier:
                why = "but another cell of the frontier comes before it"
            else:
                why = "which was not in the frontier"
            return Flaw(number - 1, f"Expansion {number} was of {cell}, {why}.", best)
        explored.add(cell)
        so_far = frontier.pop(cell).cost
        for near in set(maze.around[cell]) - explored:
            cost = so_far + maze.costs[near]
            before = frontier.get(near, Sighting(number, number, cost))
            frontier[near] = Sighting(before.first, number, min(cost, before.cost))

    if frontier and maze.goal not in {*frontier, *explored}:
        message = "Your search stopped calling maze.neighbours before it had reached the goal."
        return Flaw(len(expanded), message, allowed())
    return None
