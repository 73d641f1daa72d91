"""Minesweeper, and a player that works out where the mines are."""

import itertools
import random
from collections.abc import Iterable

Cell = tuple[int, int]  # (row, column), counted from 0 at the top left


class Minesweeper:
    """The game. It knows where the mines are; the AI never sees it."""

    def __init__(self, height: int = 8, width: int = 8, mines: int = 8) -> None:
        self.height = height
        self.width = width
        cells = list(itertools.product(range(height), range(width)))
        self.mines = set(random.sample(cells, mines))
        self.board = [[(r, c) in self.mines for c in range(width)] for r in range(height)]
        self.mines_found: set[Cell] = set()

    def print(self) -> None:
        """Show where the mines are."""
        for row in self.board:
            print(*("*" if mine else "." for mine in row))

    def is_mine(self, cell: Cell) -> bool:
        """Whether the cell holds a mine."""
        return cell in self.mines

    def nearby_mines(self, cell: Cell) -> int:
        """How many mines touch the cell, at a side or a corner."""
        row, column = cell
        return sum(max(abs(r - row), abs(c - column)) == 1 for r, c in self.mines)

    def won(self) -> bool:
        """Whether exactly the mines have been flagged."""
        return self.mines_found == self.mines


class Sentence:
    """The statement that exactly `count` of these cells are mines."""

    def __init__(self, cells: Iterable[Cell], count: int) -> None:
        self.cells = set(cells)
        self.count = count

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sentence):
            return NotImplemented
        return self.cells == other.cells and self.count == other.count

    def __str__(self) -> str:
        return f"{self.cells} = {self.count}"

    def known_mines(self) -> set[Cell]:
        """The cells that this sentence alone proves to be mines."""
        raise NotImplementedError

    def known_safes(self) -> set[Cell]:
        """The cells that this sentence alone proves to be safe."""
        raise NotImplementedError

    def mark_mine(self, cell: Cell) -> None:
        """Leave out a cell that is a mine, so that the sentence stays true."""
        raise NotImplementedError

    def mark_safe(self, cell: Cell) -> None:
        """Leave out a cell that is safe, so that the sentence stays true."""
        raise NotImplementedError


class MinesweeperAI:
    """A player. It is told the size of the board, and one clue after each move."""

    def __init__(self, height: int = 8, width: int = 8) -> None:
        self.height = height
        self.width = width
        self.moves_made: set[Cell] = set()
        self.mines: set[Cell] = set()
        self.safes: set[Cell] = set()
        self.knowledge: list[Sentence] = []

    def mark_mine(self, cell: Cell) -> None:
        """Note that the cell is a mine, and tell every sentence."""
        self.mines.add(cell)
        for sentence in self.knowledge:
            sentence.mark_mine(cell)

    def mark_safe(self, cell: Cell) -> None:
        """Note that the cell is safe, and tell every sentence."""
        self.safes.add(cell)
        for sentence in self.knowledge:
            sentence.mark_safe(cell)

    def add_knowledge(self, cell: Cell, count: int) -> None:
        """Learn that the cell was played and touches `count` mines, and all that follows."""
        raise NotImplementedError

    def make_safe_move(self) -> Cell | None:
        """A cell that is known to be safe and has not been played, or None."""
        raise NotImplementedError

    def make_random_move(self) -> Cell | None:
        """A random cell that has not been played and is not a known mine, or None."""
        raise NotImplementedError
