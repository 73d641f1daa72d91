"""A maze, which keeps a record of the cells that a search expands."""

from collections.abc import Callable

Cell = tuple[int, int]  # (row, column), from (0, 0) at the top left
Heuristic = Callable[[Cell, Cell], float]  # a guess at the cost from a cell to the goal

WALL, MUD = "#", "~"
COSTS = {"A": 1, "B": 1, ".": 1, MUD: 4}


class Maze:
    def __init__(self, text: str) -> None:
        """Read a drawing of a maze, with spaces or line breaks between its rows."""
        rows = text.split()
        if unknown := set("".join(rows)) - {WALL, *COSTS}:
            raise ValueError(f"A maze is drawn with # . ~ A and B, not {min(unknown)!r}.")
        if text.count("A") != 1 or text.count("B") != 1:
            raise ValueError("A maze needs exactly one A and one B.")
        if len(set(map(len, rows))) > 1:
            raise ValueError("The rows of a maze must be equally long. Draw open ground as '.'.")
        self._marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
        where = {mark: cell for cell, mark in self._marks.items()}
        self.start, self.goal = where["A"], where["B"]
        self.expanded: list[Cell] = []

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Expand a cell: the cells that are one step from it."""
        self.expanded.append(cell)
        row, column = cell
        around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        return [near for near in around if self._marks.get(near, WALL) != WALL]

    def cost(self, cell: Cell) -> int:
        """What it costs to step into a cell."""
        return COSTS[self._marks[cell]]
