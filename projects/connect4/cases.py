"""Positions, each written as the columns that were played, and how far to look from them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from . import game
from .game import Estimate, Tree
from .probes import scramble

DRAWN = "645411545501411535330210304063324606662222"
FINISHED = ["0101010", "60011223", DRAWN]
TACTICS = [
    "010101",  # X wins at once, in column 0
    "01010",  # O must block
    "1166556",  # a quiet position for O
    "22334",  # O loses, whatever it plays
    "620364",  # and so does X
]
# Crowded boards, on which five moves are few to search: a win in three for X, and one for O.
WINS_IN_THREE = ["06406142004421246066264250", "252460550200110156116350154"]


class Position(NamedTuple):
    moves: str
    depth: int | None = None  # None where there is no search
    estimate: Estimate = scramble

    @property
    def tree(self) -> Tree:
        return game.tree(self.moves, self.depth or 0, self.estimate)

    def then(self, column: int) -> "Position":
        return self._replace(moves=f"{self.moves}{column}")

    def arguments(self) -> tuple[object, ...]:
        return (self.moves,) if self.depth is None else (self.moves, self.depth)

    def setup(self) -> str:
        lines = ["from board import Board", f"board = Board.after({self.moves!r})"]
        if self.depth is not None:
            lines.append(f"depth = {self.depth}")
        if self.estimate is scramble:
            lines.append("from zlib import crc32")
            lines.append("estimate = lambda board: crc32(str(board).encode()) % 19 - 9")
        return "\n".join(lines)

    def __str__(self) -> str:
        board = self.tree.root
        state = "the game is over" if self.tree.over else f"{game.player(board)} to play"
        heading = state if self.depth is None else f"{state}, at depth {self.depth}"
        return "\n".join([heading, *map(" ".join, board.split()), "0 1 2 3 4 5 6"])


def _unfinished(random: Random, length: int) -> str:
    """A game of this many random moves, none of which ends it."""
    board, moves = game.EMPTY, ""
    while len(moves) < length:
        column = random.choice(game.open_columns(board))
        after, utility = game.drop(board, column)
        if utility is None:
            board, moves = after, f"{moves}{column}"
        elif random.random() < 0.1:  # every move may end it, so start again now and then
            board, moves = game.EMPTY, ""
    return moves


def boards(random: Random) -> Iterator[Position]:
    played = [
        "",
        "0",
        "3",
        "33",
        "334",
        "01010",
        *(_unfinished(random, n) for n in range(4, 34, 2)),
    ]
    played += [DRAWN[:n] for n in (27, 35, 41)]
    return (Position(moves, None, game.line_points) for moves in played)


def searches(random: Random) -> list[Position]:
    positions = [Position(moves, depth) for moves in ["", "3", *FINISHED] for depth in (0, 1, 2)]
    positions += [Position(moves, depth) for moves in TACTICS for depth in (1, 2)]
    positions += [Position(DRAWN[:-left], depth) for left in (1, 2, 5) for depth in (left, 6)]
    for depth, length in [(1, 8), (2, 5), (2, 10), (3, 4), (3, 7)]:
        positions.append(Position(_unfinished(random, length), depth))
    return sorted(positions, key=lambda position: (position.depth, len(position.moves)))


def choices(random: Random) -> list[Position]:
    return [position for position in searches(random) if position.depth]


def prunable(random: Random) -> Iterator[Position]:
    yield from (Position(moves, depth) for depth in (2, 3) for moves in ["", "3"])
    yield from (Position(_unfinished(random, length), 3) for length in (4, 7))
    # It takes four moves for a bound to prune anything below a grandchild.
    yield from (Position(moves, 4) for moves in ["11010006021011", "444024642223224"])


def won_positions(random: Random) -> Iterator[Position]:
    yield from (Position(moves, 3) for moves in ["010101", "2233", "62233"])
    for length in (14, 17):
        while True:
            position = Position(_unfinished(random, length), 3)
            if abs(Position(position.moves, 2).tree.value) < game.WIN and _wins(position):
                yield position
                break
    yield from (Position(moves, 5) for moves in WINS_IN_THREE)


def _wins(position: Position) -> bool:
    return position.tree.value * (-1 if len(position.moves) % 2 else 1) >= game.WIN


def openings(random: Random) -> Iterator[Position]:
    yield Position("22334", 2, game.line_points)  # a lost game is still played out
    yield Position("333333", 2, game.line_points)  # the best column is full
    yield Position(_unfinished(random, 3), 2, game.line_points)
