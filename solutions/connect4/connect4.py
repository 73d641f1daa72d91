"""A player of Connect Four that looks a few moves ahead. To take it on: python play.py"""

from collections.abc import Callable
from math import inf

from board import LINES, Board

Estimate = Callable[[Board], float]  # a guess at what an unfinished game is worth to X

POINTS = {0: 0, 1: 1, 2: 3, 3: 9}  # for a line with this many of one player's discs, and no others


def evaluate(board: Board) -> float:
    """The points for the lines that X could still complete, less those for O's."""
    # BEGIN SOLUTION
    lines = [[board.rows[row][column] for row, column in line] for line in LINES]
    for_x = sum(POINTS[line.count("X")] for line in lines if "O" not in line)
    for_o = sum(POINTS[line.count("O")] for line in lines if "X" not in line)
    return for_x - for_o
    # END SOLUTION


def minimax(board: Board, depth: int, estimate: Estimate) -> float:
    """What the board is worth to X, looking `depth` moves ahead."""
    # BEGIN SOLUTION
    if board.terminal():
        return board.utility()
    if depth == 0:
        return estimate(board)
    best = max if board.player == "X" else min
    return best(minimax(board.result(move), depth - 1, estimate) for move in board.actions())
    # END SOLUTION


def alphabeta(
    board: Board, depth: int, estimate: Estimate, alpha: float = -inf, beta: float = inf
) -> float:
    """The same as minimax, with less work, given that X is already sure of alpha and O of beta."""
    # BEGIN SOLUTION
    if board.terminal() or depth == 0:
        return board.utility() if board.terminal() else estimate(board)
    for column in centre_first(board):
        value = alphabeta(board.result(column), depth - 1, estimate, alpha, beta)
        if board.player == "X":
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha >= beta:  # one of the players can do as well by never coming here
            break
    return alpha if board.player == "X" else beta
    # END SOLUTION


def best_move(board: Board, depth: int, estimate: Estimate) -> int | None:
    """A best column for the player, looking `depth` moves ahead. None if the game is over."""
    # BEGIN SOLUTION
    sign = 1 if board.player == "X" else -1

    def worth(column: int) -> float:
        return sign * alphabeta(board.result(column), depth - 1, estimate)

    return max(centre_first(board), key=worth, default=None)
    # END SOLUTION


# BEGIN HELPERS
def centre_first(board: Board) -> list[int]:
    """The legal moves, with the likeliest to be good first, which makes for more pruning."""
    return sorted(board.actions(), key=lambda column: abs(column - 3))


# END HELPERS
