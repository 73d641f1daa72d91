"""The judge's Connect Four. A board is its drawing, so a line is a slice of a string."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product

WIDTH = 8  # seven cells and a line break, which keeps a line from wrapping round
STEPS = 1, WIDTH - 1, WIDTH, WIDTH + 1
EMPTY = "\n".join(["......."] * 6)
WIN = 1000

Estimate = Callable[[str], int]

_SLICES = [slice(n, n + 3 * step + 1, step) for n, step in product(range(len(EMPTY)), STEPS)]
_LINES = [line for line in _SLICES if EMPTY[line] == "...."]
_POINTS = {
    "".join(cells): sign * 3 ** cells.count(disc) // 3
    for disc, sign in [("X", 1), ("O", -1)]
    for cells in product(disc + ".", repeat=4)
    if disc in cells
}


def player(board: str) -> str:
    return "O" if board.count(".") % 2 else "X"


def line_points(board: str) -> int:
    return sum([_POINTS.get(board[line], 0) for line in _LINES])


def drop(board: str, column: int) -> tuple[str, int | None]:
    """The board after a move, and its utility if the move ends the game."""
    cell, disc = column + WIDTH * board[column::WIDTH].rindex("."), player(board)
    board = board[:cell] + disc + board[cell + 1 :]
    for step in STEPS:
        if disc * 4 in board[cell % step :: step]:
            return board, (WIN + board.count(".")) * (1 if disc == "X" else -1)
    return board, None if "." in board else 0


def open_columns(board: str) -> list[int]:
    return [column for column in range(7) if board[column] == "."]


class Tree:
    """Every board within some moves of a position, valued a layer at a time from the last."""

    def __init__(self, moves: str, depth: int, estimate: Estimate) -> None:
        self.root, utility = EMPTY, None
        for column in moves:
            self.root, utility = drop(self.root, int(column))
        self.over = utility is not None
        self.values = {} if utility is None else {self.root: utility}
        self.children: dict[str, dict[int, str]] = {}

        layer = [] if self.over else [self.root]
        for _ in range(depth):
            layer = list(dict.fromkeys(new for board in layer for new in self._grow(board)))
        self.values |= {board: estimate(board) for board in layer}
        for board, children in reversed(self.children.items()):
            ranked = sorted([self.values[child] for child in children.values()])
            self.values[board] = ranked[-1 if player(board) == "X" else 0]
        self.value = self.values[self.root]

    def _grow(self, board: str) -> list[str]:
        """Record a board's children, and return those in which the game goes on."""
        children = self.children[board] = {}
        for column in open_columns(board):
            children[column], utility = drop(board, column)
            if utility is not None:
                self.values[children[column]] = utility
        return [child for child in children.values() if child not in self.values]

    def options(self) -> dict[int, int]:
        """The value of each first move."""
        return {move: self.values[child] for move, child in self.children[self.root].items()}

    def best_moves(self) -> list[int]:
        return [move for move, value in self.options().items() if value == self.value]


tree = lru_cache(maxsize=256)(Tree)
