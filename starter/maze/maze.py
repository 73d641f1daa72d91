"""Four ways through a maze. To see them at work: python run.py mazes/marsh.txt"""

import heapq
from collections import deque
from collections.abc import Callable

from grid import Cell, Heuristic, Maze

Path = list[Cell]  # from the start to the goal, with both


def depth_first(maze: Maze) -> Path | None:
    """A path, found by expanding the newest cell of the frontier. None if there is no path."""
    raise NotImplementedError


def breadth_first(maze: Maze) -> Path | None:
    """A path of the fewest steps, found by expanding the oldest cell. None if there is no path."""
    raise NotImplementedError


def manhattan(cell: Cell, goal: Cell) -> int:
    """How many steps lie between two cells when nothing is in the way."""
    raise NotImplementedError


def greedy(maze: Maze, heuristic: Heuristic) -> Path | None:
    """A path, found by expanding the cell that looks nearest the goal. None if there is no path."""
    raise NotImplementedError


def a_star(maze: Maze, heuristic: Heuristic) -> Path | None:
    """A cheapest path, found by adding the cost so far to the guess. None if there is no path."""
    raise NotImplementedError
