"""Holds what an AI believes between two bounds: what the rules find, and what the clues prove."""

from functools import lru_cache
from typing import NoReturn

from autograder.spec import Student, expect, fail

from . import probes
from .boards import Cell, Game, members

MOST_TRIES = 200  # while shrinking


@lru_cache(maxsize=2**14)
def _proved(game: Game, length: int, cell: int) -> bool:
    return game.up_to(length).rival(cell) is None


def first_wrong_move(game: Game, record: list[int]) -> int | None:
    """How many moves it takes for the record to go wrong, if it does.

    A lucky or forged claim is wrong too: a probe sees later clues, but each claim must follow
    from the earlier ones. So knowing the future, or even the mines, earns nothing.
    """
    if record == game.record:
        return None
    for length in range(1, len(game.moves) + 1):
        part = slice(3 * length - 3, 3 * length)
        if len(record[part]) < 3:
            return length
        (played, safes, mines), (moves, due_safes, due_mines) = record[part], game.record[part]
        missed = due_safes & ~safes | due_mines & ~mines
        false = safes & ~(game.board ^ game.mines) | mines & ~game.mines
        if played != moves or missed or false:
            return length
        extra = members(safes & ~due_safes | mines & ~due_mines)
        if not all(_proved(game, length, cell) for cell in extra):
            return length
    return None


def _shrunk(student: Student, game: Game) -> Game:
    """Keep taking something away, for as long as the AI still goes wrong."""
    candidates = game.simpler()
    for _ in range(MOST_TRIES):
        simpler = next((each for each in candidates if each.moves), None)
        if simpler is None:
            break
        if length := first_wrong_move(simpler, student.call(probes.record, simpler)):
            game = simpler.up_to(length)
            candidates = game.simpler()
    return game


def expect_right_throughout(student: Student, game: Game, record: list[int]) -> None:
    """Judge a game after every move, and show a failure on as small a board as can be found."""
    if length := first_wrong_move(game, record):
        small = _shrunk(student, game.up_to(length))
        expect_right(small, student.call(probes.beliefs, small))
        fail(
            "The AI went wrong after these moves, but not when they were played again. Does it "
            "depend on chance, or keep something from one game to the next?"
        )


def _listed(cells: set[Cell]) -> str:
    return ", ".join(map(str, sorted(cells)[:10])) + (" and more" if len(cells) > 10 else "")


def _unproved(game: Game, name: str, cell: Cell, rival: int, got: set[Cell]) -> NoReturn:
    fail(
        f"ai.{name} holds {cell}, which does not follow from the clues. "
        f"The mines could lie like this:\n{game.picture(rival)}",
        expected=game.cells(game.known[probes.Beliefs._fields.index(name)]),
        got=got,
    )


def expect_right(game: Game, got: probes.Beliefs) -> None:
    """Judge the last move. Wrong beliefs come first, since they often cause the missing ones."""
    played, safes, mines = map(game.cells, game.known)
    message = "ai.moves_made is not the set of cells that were revealed."
    expect(got.moves_made == played, message, expected=played, got=got.moves_made)
    sets = [("safes", safes, got.safes), ("mines", mines, got.mines)]
    for name, due, held in sets:
        if held != due and (strays := held - game.cells(game.board)):
            message = f"ai.{name} holds {_listed(strays)}, off the edge of the board."
            fail(message, expected=due, got=held)
        for row, column in sorted(held - due):
            index = row * game.width + column
            is_true = bool(game.mines >> index & 1) == (name == "mines")
            if (rival := game.rival(index) if is_true else game.mines) is not None:
                _unproved(game, name, (row, column), rival, held)
    for name, due, held in sets:
        if missed := due - held:
            message = f"ai.{name} lacks {_listed(missed)}, which the AI could know by now."
            fail(message, expected=due, got=held)
