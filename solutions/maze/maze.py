"""Four ways through a maze. To see them at work: python run.py mazes/marsh.txt"""

import heapq
from collections import deque
from collections.abc import Callable

from grid import Cell, Heuristic, Maze

Path = list[Cell]  # from the start to the goal, with both


def depth_first(maze: Maze) -> Path | None:
    """A path, found by expanding the newest cell of the frontier. None if there is no path."""
    # BEGIN SOLUTION
    return uninformed(maze, take=deque.pop)
    # END SOLUTION


def breadth_first(maze: Maze) -> Path | None:
    """A path of the fewest steps, found by expanding the oldest cell. None if there is no path."""
    # BEGIN SOLUTION
    return uninformed(maze, take=deque.popleft)
    # END SOLUTION


def manhattan(cell: Cell, goal: Cell) -> int:
    """How many steps lie between two cells when nothing is in the way."""
    # BEGIN SOLUTION
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])
    # END SOLUTION


def greedy(maze: Maze, heuristic: Heuristic) -> Path | None:
    """A path, found by expanding the cell that looks nearest the goal. None if there is no path."""
    # BEGIN SOLUTION
    return best_first(maze, lambda cell, cost: heuristic(cell, maze.goal))
    # END SOLUTION


def a_star(maze: Maze, heuristic: Heuristic) -> Path | None:
    """A cheapest path, found by adding the cost so far to the guess. None if there is no path."""
    # BEGIN SOLUTION
    return best_first(maze, lambda cell, cost: cost + heuristic(cell, maze.goal))
    # END SOLUTION


# BEGIN HELPERS
def uninformed(maze: Maze, take: Callable[[deque[Cell]], Cell]) -> Path | None:
    """Search, always expanding the cell that `take` removes from the frontier."""
    frontier = deque([maze.start])
    parents: dict[Cell, Cell | None] = {maze.start: None}
    while frontier:
        cell = take(frontier)
        if cell == maze.goal:
            return path_to(cell, parents)
        for near in maze.neighbours(cell):
            if near not in parents:
                parents[near] = cell
                frontier.append(near)
    return None


def best_first(maze: Maze, priority: Callable[[Cell, int], float]) -> Path | None:
    """Search, always expanding the cell with the lowest priority(cell, cost so far)."""
    frontier = [(priority(maze.start, 0), maze.start)]
    parents: dict[Cell, Cell | None] = {maze.start: None}
    costs = {maze.start: 0}
    explored = set()
    while frontier:
        _, cell = heapq.heappop(frontier)
        if cell == maze.goal:
            return path_to(cell, parents)
        if cell in explored:  # left in the heap when a cheaper way here was found
            continue
        explored.add(cell)
        for near in maze.neighbours(cell):
            cost = costs[cell] + maze.cost(near)
            if near not in costs or cost < costs[near]:
                parents[near], costs[near] = cell, cost
                heapq.heappush(frontier, (priority(near, cost), near))
    return None


def path_to(cell: Cell | None, parents: dict[Cell, Cell | None]) -> Path:
    """The cells that lead from the start to this one."""
    path = []
    while cell is not None:
        path.append(cell)
        cell = parents[cell]
    return path[::-1]


# END HELPERS
