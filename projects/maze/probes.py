"""Runs beside the student's maze.py."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated, Any, NamedTuple

Cell = tuple[int, int]
Path = Annotated[Sequence[Sequence[int]] | None, "The path"]

PATIENCE = 20  # expansions for each cell of the maze, after which a search is going in circles

# As text, so that a student can be shown the very function. All three are consistent.
HEURISTICS = {
    "the Manhattan distance": "lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1])",
    "the larger of the two gaps": "lambda a, b: max(abs(a[0] - b[0]), abs(a[1] - b[1]))",
    "always 0": "lambda a, b: 0",
}
GUESSES: dict[str, Callable[[Cell, Cell], int]] = {
    name: eval(source) for name, source in HEURISTICS.items()
}


class Search(NamedTuple):
    path: Path
    expanded: list[Annotated[Cell, "A cell given to maze.neighbours"]]
    finished: bool


class _Circling(BaseException):
    """Not an Exception, which the student's code might catch."""


def manhattan(student: Any, cell: Cell, goal: Cell) -> float:
    """manhattan(cell, goal)"""
    return student.manhattan(cell, goal)


def depth_first(student: Any, text: str) -> Search:
    """
    depth_first(maze)
    depth_first(maze), maze.expanded
    """
    return _watch(student.depth_first, text)


def breadth_first(student: Any, text: str) -> Search:
    """
    breadth_first(maze)
    breadth_first(maze), maze.expanded
    """
    return _watch(student.breadth_first, text)


def greedy(student: Any, text: str, heuristic: str) -> Search:
    """
    greedy(maze, heuristic)
    greedy(maze, heuristic), maze.expanded
    """
    return _watch(student.greedy, text, GUESSES[heuristic])


def a_star(student: Any, text: str, heuristic: str) -> Search:
    """
    a_star(maze, heuristic)
    a_star(maze, heuristic), maze.expanded
    """
    return _watch(student.a_star, text, GUESSES[heuristic])


def _watch(search: Any, text: str, *more: object) -> Search:
    maze = import_module("grid").Maze(text)
    neighbours = maze.neighbours

    def limited(cell: Cell) -> list[Cell]:
        if len(maze.expanded) >= PATIENCE * len(text):
            raise _Circling
        return neighbours(tuple(cell))

    maze.neighbours = limited
    try:
        return Search(search(maze, *more), maze.expanded, True)
    except _Circling:
        return Search(None, maze.expanded, False)
