"""Plays Connect Four in the terminal, and saves a picture of the final board."""

import argparse
import random
import sys

from board import COLUMNS, Board
from connect4 import best_move, evaluate
from picture import draw

PICTURE = "game.png"


def player(name: str) -> str:
    """A player, as named on the command line."""
    if name in ("human", "random") or (name.isdecimal() and int(name) > 0):
        return name
    raise argparse.ArgumentTypeError("a player is human, random, or a depth of 1 or more")


def show(board: Board) -> None:
    print("", *map(" ".join, board.rows), " ".join(map(str, range(COLUMNS))), sep="\n")


def ask(board: Board) -> int:
    """The column that the person at the keyboard chooses."""
    show(board)
    choices = [str(column) for column in board.actions()]
    while (answer := input(f"Column for {board.player}: ").strip()) not in choices:
        print(f"Choose one of {', '.join(choices)}.")
    return int(answer)


def choose(name: str, board: Board) -> int:
    """This player's move."""
    if name == "human":
        return ask(board)
    legal = board.actions()
    column = random.choice(legal) if name == "random" else best_move(board, int(name), evaluate)
    if column is None or column not in legal:
        sys.exit(f"best_move chose {column!r} on Board.after({board.moves!r}), not one of {legal}.")
    print(f"{board.player} plays {column}.")
    return column


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    kinds = "human, random, or how many moves your program looks ahead (default: %(default)s)"
    parser.add_argument("x", nargs="?", type=player, default="human", help=kinds)
    parser.add_argument("o", nargs="?", type=player, default="4", help=kinds)
    options = parser.parse_args()

    board = Board()
    try:
        while not board.terminal():
            board = board.result(choose(options.x if board.player == "X" else options.o, board))
    except (EOFError, KeyboardInterrupt):
        sys.exit("\nGame abandoned.")
    show(board)
    print(f"{board.winner} wins." if board.winner else "A draw.")
    draw(board).save(PICTURE)
    print(f"Saved {PICTURE}")


if __name__ == "__main__":
    main()
