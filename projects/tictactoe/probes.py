"""Runs beside the student's tictactoe.py. A board travels as nine characters: "X...O...."."""

import copy
import sys
from collections.abc import Collection, Iterable
from functools import cache
from itertools import product
from typing import Annotated, Any, Literal

Mark = Literal["X", "O"]
Cell = tuple[int, int]
Cells = Annotated[Collection[Cell], "What actions returned"]
Drawn = str | tuple[object]
Move = Cell | list[int] | None

CELLS = [divmod(index, 3) for index in range(9)]
SHORTCUT_CALLS = 250  # enough to look a move up, and too few to search

_MARKS = {"X": "X", "O": "O", ".": None}
_standard_deepcopy = copy.deepcopy
_PLAIN = {str, type(None)}
_TEXTS = {tuple(map(_MARKS.get, row)): "".join(row) for row in product(_MARKS, repeat=3)}


def board_from(marks: Iterable[str]) -> list[list[str | None]]:
    a, b, c, d, e, f, g, h, i = marks
    m = _MARKS  # spelt out, as this runs 26,000 times for each student
    return [[m[a], m[b], m[c]], [m[d], m[e], m[f]], [m[g], m[h], m[i]]]


def _marks(board: Any) -> Drawn:
    """Nine characters if this is a board, and otherwise the value itself, in a tuple."""
    try:
        top, middle, bottom = board
        if isinstance(board, list) and type(top) is type(middle) is type(bottom) is list:
            return _TEXTS[(*top,)] + _TEXTS[(*middle,)] + _TEXTS[(*bottom,)]
    except (TypeError, ValueError, KeyError):
        pass
    return (board,)


def _deepcopy(original: Any, memo: Any = None) -> Any:
    """The same result as copy.deepcopy, where many solutions spend most of their time."""
    if memo is None and type(original) is list and len(original) == 3:
        a, b, c = original
        distinct_lists = type(a) is type(b) is type(c) is list and a is not b is not c is not a
        if distinct_lists and _PLAIN.issuperset(map(type, a + b + c)):
            return [a[:], b[:], c[:]]
    return _standard_deepcopy(original, memo)


def prepare() -> None:
    copy.deepcopy = _deepcopy  # type: ignore[assignment]


def player(game: Any, marks: str) -> Mark:
    """player(board)"""
    return game.player(board_from(marks))


@cache
def spelt(cells: frozenset[Cell]) -> str:
    """Cells as the digits 0 to 8, which cross the wire far faster than a set of tuples."""
    return "".join(str(n) for n, cell in enumerate(CELLS) if cell in cells)


def unspelt(digits: str) -> set[Cell]:
    return {cell for n, cell in enumerate(CELLS) if str(n) in digits}


def actions(game: Any, marks: str) -> str | tuple[Cells]:
    """actions(board)"""
    cells = game.actions(board_from(marks))
    if isinstance(cells, (set, frozenset)) and len(digits := spelt(frozenset(cells))) == len(cells):
        return digits
    return (cells,)


def result(game: Any, marks: str, action: Cell) -> Drawn:
    """result(board, action)"""
    return _marks(game.result(board_from(marks), action))


def board_after_result(game: Any, marks: str, action: Cell) -> tuple[Drawn, Drawn]:
    """
    result(board, action)
    board
    """
    board = board_from(marks)
    returned = game.result(board, action)
    return _marks(board), _marks(returned)


def refusal(game: Any, marks: str, action: Cell) -> Drawn | None:
    """result(board, action)"""
    function = game.result
    try:
        return _marks(function(board_from(marks), action))
    except BaseException:
        return None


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


@cache
def _code(game: Any) -> Any:
    return game.__loader__.get_code(game.__name__)


def shortcut(game: Any, marks: str) -> Move | Literal["searching"]:
    """minimax(board)"""
    # Calls are counted, not seconds, so the outcome is the same on every machine.
    calls = SHORTCUT_CALLS

    def count(*_: object) -> None:
        nonlocal calls
        calls -= 1
        if calls < 0:
            # Raising turns tracing off, and an `except` may swallow it: so turn it on again.
            sys.setprofile(lambda *_: sys.settrace(count))
            raise _StillSearching

    board = board_from(marks)
    sys.settrace(count)
    try:
        move = game.minimax(board)
    except BaseException:
        if calls >= 0:
            raise
    finally:
        sys.setprofile(None)
        sys.settrace(None)
    if calls < 0:
        # The search that was cut short may have left a table half full.
        exec(_code(game), vars(game))
        return "searching"
    return move
