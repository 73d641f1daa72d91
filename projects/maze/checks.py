"""Each search earns points for its path, and for the order in which it expands cells."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from autograder.spec import Student, Text, check, expect, fail

from . import cases, probes, replay
from .cases import Puzzle
from .probes import Cell, Search

Probe = Callable[..., Search]
Mazes = Callable[[Random], list[Puzzle]]


def paths(student: Student, probe: Probe, mazes: Mazes) -> Iterator[tuple[Puzzle, list[Cell]]]:
    """The path through each maze that has one, once it is known to be a path."""
    for maze, (path, expanded, finished) in student.map(probe, mazes):
        if not finished:
            fail(f"Your search was still going after {len(expanded)} expansions.", got=expanded[:8])
        if maze.goal not in maze.fewest_steps:
            expect(path is None, "No path leads to the goal.", expected=None, got=path)
            continue
        if not path:
            fail("There is a path, but you found none.", got=path)
        expect(all(len(cell) == 2 for cell in path), "A cell is (row, column).", got=path)
        cells = [(row, column) for row, column in path]
        expect(cells[0] == maze.start, f"The path must begin at {maze.start}.", got=path)
        expect(cells[-1] == maze.goal, f"The path must end at {maze.goal}.", got=path)
        for here, there in pairwise(cells):
            expect(there in maze.around[here], f"No step leads from {here} to {there}.", got=path)
        expect(len(set(cells)) == len(cells), "The path visits a cell twice.", got=path)
        yield maze, cells


def expect_order(student: Student, probe: Probe, mazes: Mazes, rules: list[replay.Rule]) -> None:
    for maze, search in student.map(probe, mazes):
        if flaw := replay.first_flaw(maze, search.expanded, rules):
            right = search.expanded[: flaw.after]
            then = " or ".join(map(str, flaw.allowed)) or "no more"
            expected = Text(f"{right}, then {then}" if right else then)
            fail(flaw.message, expected=expected, got=search.expanded[: flaw.after + 1])


@check(points=1, hint="Walk your path on the drawing. How does the search know where it has been?")
def depth_first_path(student: Student) -> None:
    """depth_first finds a path, or None if there is none"""
    list(paths(student, probes.depth_first, cases.mazes))


@check(points=2, hint="Write out the frontier after each expansion. Which end do you take from?")
def depth_first_order(student: Student) -> None:
    """depth_first always expands one of the newest cells"""
    expect_order(student, probes.depth_first, cases.mazes, replay.NEWEST)


@check(points=2, hint="Can a far cell leave your frontier before a near one, or change its parent?")
def breadth_first_path(student: Student) -> None:
    """breadth_first finds a path of the fewest steps, or None if there is none"""
    for maze, path in paths(student, probes.breadth_first, cases.mazes):
        steps, fewest = len(path) - 1, maze.fewest_steps[maze.goal]
        expect(steps == fewest, f"Your path has {steps} steps, but {fewest} would do.", got=path)


@check(points=1, hint="Can a cell get into your frontier twice? When does your search stop?")
def breadth_first_order(student: Student) -> None:
    """breadth_first always expands a cell that is the fewest steps from the start"""
    expect_order(student, probes.breadth_first, cases.mazes, replay.NEAREST_THE_START)


@check(points=1, hint="Try the goal above, below, to the left and to the right of the cell.")
def manhattan(student: Student) -> None:
    """manhattan counts the steps between two cells on open ground"""
    for pair, got in student.map(probes.manhattan, cases.pairs):
        expect(got == pair.steps, "That is not the distance.", expected=pair.steps, got=got)


@check(points=1, hint="Walk your path on the drawing. Where does the search go after a dead end?")
def greedy_path(student: Student) -> None:
    """greedy finds a path, or None if there is none"""
    list(paths(student, probes.greedy, cases.guided_mazes))


@check(points=2, hint="Work out the heuristic that you were given for the whole of the frontier.")
def greedy_order(student: Student) -> None:
    """greedy always expands a cell that looks nearest the goal"""
    expect_order(student, probes.greedy, cases.guided_mazes, replay.LOWEST_GUESS)


@check(points=3, hint="What does each step cost? Is the first way to a cell always the cheapest?")
def a_star_path(student: Student) -> None:
    """a_star finds a cheapest path, or None if there is none"""
    for maze, path in paths(student, probes.a_star, cases.guided_mazes):
        cost, least = sum(maze.costs[cell] for cell in path[1:]), maze.least_cost[maze.goal]
        expect(cost == least, f"Your path costs {cost}, but {least} would do.", got=path)


@check(points=2, hint="Work out g and h for the whole of the frontier. Is any cell in it twice?")
def a_star_order(student: Student) -> None:
    """a_star always expands a cell with the lowest cost so far plus heuristic"""
    expect_order(student, probes.a_star, cases.guided_mazes, replay.LOWEST_TOTAL)
