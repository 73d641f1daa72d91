"""Runs beside the student's connect4.py."""

from importlib import import_module
from typing import Annotated, Any, NamedTuple
from zlib import crc32


class Search(NamedTuple):
    value: Annotated[float, "The value"]
    estimated: list[str]  # the moves that led to each board given to `estimate`, in order


def scramble(board: object) -> int:
    """An estimate that follows no pattern and often ties, so that no search is right by luck."""
    return crc32(str(board).encode()) % 19 - 9


def evaluate(student: Any, moves: str) -> float:
    """evaluate(board)"""
    return student.evaluate(_board(moves))


def minimax(student: Any, moves: str, depth: int) -> float:
    """minimax(board, depth, estimate)"""
    return student.minimax(_board(moves), depth, scramble)


def alphabeta(student: Any, moves: str, depth: int) -> float:
    """alphabeta(board, depth, estimate)"""
    return student.alphabeta(_board(moves), depth, scramble)


def watched_alphabeta(student: Any, moves: str, depth: int) -> Search:
    """
    alphabeta(board, depth, estimate)
    alphabeta(board, depth, lambda leaf: print(leaf.moves) or estimate(leaf))
    """
    estimated = []

    def estimate(board: Any) -> int:
        estimated.append(board.moves)
        return scramble(board)

    return Search(student.alphabeta(_board(moves), depth, estimate), estimated)


def best_move(student: Any, moves: str, depth: int) -> int | None:
    """
    best_move(board, depth, estimate)
    print(best_move(board, depth, estimate))
    """
    return student.best_move(_board(moves), depth, scramble)


def own_move(student: Any, moves: str, depth: int) -> int | None:
    """
    best_move(board, depth, evaluate)
    print(best_move(board, depth, evaluate))
    """
    return student.best_move(_board(moves), depth, student.evaluate)


def _board(moves: str) -> Any:
    return import_module("board").Board.after(moves)
