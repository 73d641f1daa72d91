"""A player of Connect Four that looks a few moves ahead. To take it on: python play.py"""

from collections.abc import Callable
from math import inf

from board import LINES, Board

Estimate = Callable[[Board], float]  # a guess at what an unfinished game is worth to X

POINTS = {0: 0, 1: 1, 2: 3, 3: 9}  # for a line with this many of one player's discs, and no others


def evaluate(board: Board) -> float:
    """The points for the lines that X could still complete, less those for O's."""
    raise NotImplementedError


def minimax(board: Board, depth: int, estimate: Estimate) -> float:
    """What the board is worth to X, looking `depth` moves ahead."""
    raise NotImplementedError


def alphabeta(
    board: Board, depth: int, estimate: Estimate, alpha: float = -inf, beta: float = inf
) -> float:
    """The same as minimax, with less work, given that X is already sure of alpha and O of beta."""
    raise NotImplementedError


def best_move(board: Board, depth: int, estimate: Estimate) -> int | None:
    """A best column for the player, looking `depth` moves ahead. None if the game is over."""
    raise NotImplementedError
