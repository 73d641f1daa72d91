"""Every board that a game can reach, solved backwards from the finished ones."""

from collections.abc import Iterable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from autograder.spec import Text

from .probes import CELLS, Cell, board_from

_LINES = [slice(0, 3), slice(3, 6), slice(6, 9), slice(0, 9, 3), slice(1, 9, 3), slice(2, 9, 3)]
_LINES += [slice(0, 9, 4), slice(2, 7, 2)]


def drawing(marks: str) -> Text:
    return Text("\n".join(" ".join(marks[row : row + 3]) for row in (0, 3, 6)))


class Board:
    __slots__ = ("free", "marks", "moves", "size", "turn", "value", "winner")

    def __init__(self, marks: str, turn: str, winner: str | None) -> None:
        self.marks, self.turn, self.winner = marks, turn, winner
        self.size = 9 - marks.count(".")
        self.free = ""  # the moves, as a probe spells them
        self.moves: dict[Cell, Board] = {}  # empty once the game is over
        self.value = {"X": 1, "O": -1, None: 0}[winner]  # to X, after perfect play

    @property
    def best_moves(self) -> list[Cell]:
        return [cell for cell, after in self.moves.items() if after.value == self.value]

    def outcome(self, mark: str) -> str:
        return ["a draw", "a win", "a loss"][self.value if mark == "X" else -self.value]

    def arguments(self) -> tuple[object, ...]:
        return (self.marks,)

    def setup(self) -> str:
        rows = ",\n         ".join(str(row) for row in board_from(self.marks))
        return f"board = [{rows}]".replace("'", "").replace("None", "EMPTY")

    def __str__(self) -> str:
        return drawing(self.marks) + (f"   {self.turn} to play" if self.moves else "")


class Play(NamedTuple):
    board: Board
    action: Cell
    after: str = ""  # the marks that a legal move leaves

    def arguments(self) -> tuple[object, ...]:
        return self.board.marks, self.action

    def setup(self) -> str:
        return f"{self.board.setup()}\naction = {self.action}"

    def __str__(self) -> str:
        return f"{self.board}, at {self.action}"


@cache
def boards() -> dict[str, Board]:
    """All 5,478, emptiest first."""
    every = [Board("." * 9, "X", None)]
    known = {every[0].marks: every[0]}
    for board in every:
        marks, turn = board.marks, board.turn
        for index in [] if board.winner else [n for n in range(9) if marks[n] == "."]:
            after = marks[:index] + turn + marks[index + 1 :]
            if after not in known:
                won = turn * 3 in [after[line] for line in _LINES]
                known[after] = Board(after, "O" if turn == "X" else "X", turn if won else None)
                every.append(known[after])
            board.moves[CELLS[index]] = known[after]
            board.free += str(index)
    for board in reversed(every):
        if values := [after.value for after in board.moves.values()]:
            board.value = max(values) if board.turn == "X" else min(values)
    return known


def every_board(_: Random) -> Iterable[Board]:
    return boards().values()


def unfinished(_: Random) -> list[Board]:
    return [board for board in boards().values() if board.moves]


def finished(_: Random) -> list[Board]:
    return [board for board in boards().values() if not board.moves]


def legal_plays(random: Random) -> Iterator[Play]:
    """Every move at the start of a game, and then one on every other board."""
    for board in unfinished(random):
        cells = list(board.moves)
        for cell in cells if board.size < 2 else [random.choice(cells)]:
            yield Play(board, cell, board.moves[cell].marks)


def _spread(random: Random, choices: Iterable[Board], counts: dict[int, int]) -> Iterator[Board]:
    """So many boards with each number of marks."""
    by_size: dict[int, list[Board]] = {size: [] for size in counts}
    for board in choices:
        by_size.get(board.size, []).append(board)
    for size, count in counts.items():
        yield from random.sample(by_size[size], min(count, len(by_size[size])))


def _one_of_each_size(random: Random) -> Iterator[Board]:
    return _spread(random, unfinished(random), dict.fromkeys(range(9), 1))


def some_plays(random: Random) -> Iterator[Play]:
    return (Play(board, cell) for board in _one_of_each_size(random) for cell in board.moves)


def taken_cells(random: Random) -> Iterator[Play]:
    for board in _spread(random, unfinished(random), {1: 9} | dict.fromkeys(range(2, 9), 3)):
        yield from (Play(board, cell) for cell in CELLS if cell not in board.moves)


def cells_off_the_board(random: Random) -> Iterator[Play]:
    numbers = [0, 1, 2, 3, -1, -2, -3, 4, -4]
    cells = [(row, column) for column in numbers for row in numbers if (row, column) not in CELLS]
    for board in _spread(random, unfinished(random), {0: 1, 3: 1}):
        yield from (Play(board, cell) for cell in cells)


def lost(random: Random) -> Iterator[Board]:
    """Every move loses, for X on some boards and for O on others."""
    doomed = (board for board in unfinished(random) if board.outcome(board.turn) == "a loss")
    return _spread(random, doomed, {7: 6, 6: 6, 5: 3, 4: 1})


# Cheap to search, and between them fatal to rules of thumb, short look-aheads and bad pruning.
_TRAPS = ["X..O.XXOO", ".XOXOX.O.", "O.XX...OX", "..X..OOXX", "XOX..O.X.", "..X..XOO."]
_TRAPS += ["X....O.X.", ".O.X...X."]


def decisions(random: Random) -> list[Board]:
    """Boards on which some move is a mistake, nearest the end of the game first.

    Unpruned search costs about six times more with each mark fewer, so early boards are few.
    """
    choices = [board for board in unfinished(random) if len(board.best_moves) < len(board.moves)]
    chosen = [
        *_spread(random, unfinished(random), {8: 4}),
        *_spread(random, choices, {7: 16, 6: 24, 5: 10, 4: 1}),
        *(boards()[marks] for marks in _TRAPS),
    ]
    return sorted(chosen, key=lambda board: -board.size)


def openings(random: Random) -> list[Board]:
    """Every first move and reply, and later boards on which the centre or a corner is wrong."""
    first = [board for board in unfinished(random) if board.size <= 1]
    later = [".X......O", "..O...X..", "XO.......", "X...O...X", "..X.O.X..", "......XXO"]
    return first + [boards()[marks] for marks in later]
