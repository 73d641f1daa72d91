"""Runs beside the student's minesweeper.py. It is never told where the mines are."""

from collections import Counter
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, NamedTuple

Cell = tuple[int, int]
Clues = list[tuple[Cell, int]]
Move = Annotated[Cell | None, "The move"]

DRAWS = 40


class Said(NamedTuple):
    cells: Annotated[set[Cell], "sentence.cells"]
    number: Annotated[int, "sentence.count"]


class Beliefs(NamedTuple):
    moves_made: Annotated[set[Cell], "ai.moves_made"]
    safes: Annotated[set[Cell], "ai.safes"]
    mines: Annotated[set[Cell], "ai.mines"]


def known_mines(module: Any, cells: set[Cell], count: int) -> set[Cell]:
    """sentence.known_mines()"""
    return module.Sentence(cells, count).known_mines()


def known_safes(module: Any, cells: set[Cell], count: int) -> set[Cell]:
    """sentence.known_safes()"""
    return module.Sentence(cells, count).known_safes()


def after_mine(module: Any, cells: set[Cell], count: int, cell: Cell) -> Said:
    """
    sentence.mark_mine(cell)
    sentence.cells, sentence.count
    """
    sentence = module.Sentence(cells, count)
    sentence.mark_mine(cell)
    return Said(sentence.cells, sentence.count)


def after_safe(module: Any, cells: set[Cell], count: int, cell: Cell) -> Said:
    """
    sentence.mark_safe(cell)
    sentence.cells, sentence.count
    """
    sentence = module.Sentence(cells, count)
    sentence.mark_safe(cell)
    return Said(sentence.cells, sentence.count)


def _told(module: Any, height: int, width: int, clues: Clues) -> Any:
    ai = module.MinesweeperAI(height=height, width=width)
    for cell, count in clues:
        ai.add_knowledge(cell, count)
    return ai


def beliefs(module: Any, height: int, width: int, clues: Clues) -> Beliefs:
    """
    ai.add_knowledge(cell, count)
    f"moves_made: {ai.moves_made}\\nsafes: {ai.safes}\\nmines: {ai.mines}"
    """
    ai = _told(module, height, width, clues)
    return Beliefs(ai.moves_made, ai.safes, ai.mines)


@cache
def _bits(height: int, width: int) -> dict[Cell, int]:
    return {divmod(index, width): 1 << index for index in range(height * width)}


def record(module: Any, height: int, width: int, clues: Clues) -> list[int]:
    """
    ai.add_knowledge(cell, count)
    f"moves_made: {ai.moves_made}\\nsafes: {ai.safes}\\nmines: {ai.mines}"
    """
    # The beliefs after every move, as bits, which travel far faster than sets of tuples.
    # A record that stops short is a failure, and `beliefs` is then asked to show why.
    bit, found = _bits(height, width).__getitem__, []
    with suppress(Exception):
        ai = module.MinesweeperAI(height=height, width=width)
        for cell, count in clues:
            ai.add_knowledge(cell, count)
            found += [sum(map(bit, cells)) for cells in (ai.moves_made, ai.safes, ai.mines)]
    return found


def _helped(module: Any, game: Any, known: list[set[Cell]]) -> Any:
    """Sets right whatever add_knowledge got wrong, so that a move is judged on its own merits."""
    ai = _told(module, *game)
    for name, cells in zip(Beliefs._fields, known, strict=True):
        if getattr(ai, name) != cells:
            setattr(ai, name, cells)
    return ai


def _state(ai: Any) -> dict[str, str]:
    return {
        name: "{" + ", ".join(sorted(map(str, getattr(ai, name)))) + "}"
        for name in (*Beliefs._fields, "knowledge")
    }


def safe_move(module: Any, *turn: Any) -> tuple[Move, dict[str, str], dict[str, str]]:
    """
    ai.make_safe_move()
    f"moves_made: {ai.moves_made}\\nsafes: {ai.safes}\\nmines: {ai.mines}"
    """
    ai = _helped(module, *turn)
    before = _state(ai)
    return ai.make_safe_move(), before, _state(ai)


def random_moves(module: Any, *turn: Any) -> list[tuple[Move, int]]:
    """
    ai.make_random_move()
    [ai.make_random_move() for _ in range(40)]
    """
    ai = _helped(module, *turn)
    moves = [ai.make_random_move() for _ in range(DRAWS)]
    try:
        return list(Counter(moves).items())  # in the order that they first came
    except TypeError:  # a list, say, whose shape the judge will refuse
        return [(move, 1) for move in moves]
