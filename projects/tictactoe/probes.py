"""Runs beside the student's tictactoe.py. A board travels as nine characters, such as "X...O...."."""

import importlib
import sys
from collections.abc import Collection
from itertools import product
from typing import Any, Literal

Mark = Literal["X", "O"]
Cell = tuple[int, int]
Move = Cell | list[int] | None

SHORTCUT_CALLS = 300  # enough to look a move up, and too few to search

_ROWS = {
    "".join(cell or "." for cell in row): row for row in product(["X", "O", None], repeat=3)
}
_TEXTS = {row: text for text, row in _ROWS.items()}


def board_from(marks: str) -> list[list[str | None]]:
    return [[*_ROWS[marks[:3]]], [*_ROWS[marks[3:6]]], [*_ROWS[marks[6:]]]]


def _marks(board: Any) -> Any:
    """Nine characters if this is a board, and otherwise the value itself."""
    try:
        top, middle, bottom = board
        if type(board) is type(top) is type(middle) is type(bottom) is list:
            return _TEXTS[(*top,)] + _TEXTS[(*middle,)] + _TEXTS[(*bottom,)]
    except (TypeError, ValueError, KeyError):
        pass
    return (board,) if isinstance(board, str) else board


def player(game: Any, marks: str) -> Mark:
    """player(board)"""
    return game.player(board_from(marks))


def actions(game: Any, marks: str) -> Collection[Cell]:
    """actions(board)"""
    return game.actions(board_from(marks))


def result(game: Any, marks: str, action: Cell) -> object:
    """result(board, action)"""
    return _marks(game.result(board_from(marks), action))


def board_after_result(game: Any, marks: str, action: Cell) -> tuple[object, object]:
    """
    result(board, action)
    board
    """
    board = board_from(marks)
    returned = game.result(board, action)
    return _marks(board), _marks(returned)


def refusal(game: Any, marks: str, action: Cell) -> tuple[bool, object]:
    """result(board, action)"""
    function = game.result
    try:
        return False, _marks(function(board_from(marks), action))
    except BaseException:
        return True, None


def winner(game: Any, marks: str) -> Mark | None:
    """winner(board)"""
    return game.winner(board_from(marks))


def terminal(game: Any, marks: str) -> bool:
    """terminal(board)"""
    return game.terminal(board_from(marks))


def utility(game: Any, marks: str) -> float:
    """utility(board)"""
    return game.utility(board_from(marks))


def minimax(game: Any, marks: str) -> Move:
    """minimax(board)"""
    return game.minimax(board_from(marks))


class _StillSearching(BaseException):
    pass


def shortcut(game: Any, marks: str) -> Move | Literal["searching"]:
    """minimax(board)"""
    # Calls are counted, not seconds, so the outcome is the same on every machine.
    calls = SHORTCUT_CALLS

    def count(*_: object) -> None:
        nonlocal calls
        calls -= 1
        if calls < 0:
            raise _StillSearching

    board = board_from(marks)
    sys.settrace(count)
    try:
        move = game.minimax(board)
    except BaseException:
        if calls >= 0:
            raise
    finally:
        sys.settrace(None)
    if calls < 0:
        importlib.reload(game)  # the search that was cut short may have left a table half full
        return "searching"
    return move
