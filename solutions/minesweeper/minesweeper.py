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
        # BEGIN SOLUTION
        return set(self.cells) if self.count == len(self.cells) else set()
        # END SOLUTION

    def known_safes(self) -> set[Cell]:
        """The cells that this sentence alone proves to be safe."""
        # BEGIN SOLUTION
        return set(self.cells) if self.count == 0 else set()
        # END SOLUTION

    def mark_mine(self, cell: Cell) -> None:
        """Leave out a cell that is a mine, so that the sentence stays true."""
        # BEGIN SOLUTION
        if cell in self.cells:
            self.cells.remove(cell)
            self.count -= 1
        # END SOLUTION

    def mark_safe(self, cell: Cell) -> None:
        """Leave out a cell that is safe, so that the sentence stays true."""
        # BEGIN SOLUTION
        self.cells.discard(cell)
        # END SOLUTION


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
        # BEGIN SOLUTION
        self.moves_made.add(cell)
        self.mark_safe(cell)
        around = self.neighbours(cell)
        unknown = around - self.safes - self.mines
        self.knowledge.append(Sentence(unknown, count - len(around & self.mines)))
        while self.mark_known_cells() or self.subtract_subsets():
            pass
        # END SOLUTION

    def make_safe_move(self) -> Cell | None:
        """A cell that is known to be safe and has not been played, or None."""
        # BEGIN SOLUTION
        return min(self.safes - self.moves_made, default=None)
        # END SOLUTION

    def make_random_move(self) -> Cell | None:
        """A random cell that has not been played and is not a known mine, or None."""
        # BEGIN SOLUTION
        board = itertools.product(range(self.height), range(self.width))
        choices = sorted(set(board) - self.moves_made - self.mines)
        return random.choice(choices) if choices else None
        # END SOLUTION

    # BEGIN HELPERS
    def neighbours(self, cell: Cell) -> set[Cell]:
        """The cells on the board that touch this one."""
        row, column = cell
        rows = range(max(row - 1, 0), min(row + 2, self.height))
        columns = range(max(column - 1, 0), min(column + 2, self.width))
        return set(itertools.product(rows, columns)) - {cell}

    def mark_known_cells(self) -> bool:
        """Mark each cell that a single sentence decides, and say whether there was any."""
        mines = {cell for sentence in self.knowledge for cell in sentence.known_mines()}
        safes = {cell for sentence in self.knowledge for cell in sentence.known_safes()}
        for cell in mines:
            self.mark_mine(cell)
        for cell in safes:
            self.mark_safe(cell)
        self.knowledge = [sentence for sentence in self.knowledge if sentence.cells]
        return bool(mines or safes)

    def subtract_subsets(self) -> bool:
        """Apply the subset rule to each pair of sentences, and say whether any result was new."""
        before = len(self.knowledge)
        for part, whole in itertools.permutations(self.knowledge, 2):
            if part.cells < whole.cells:
                rest = Sentence(whole.cells - part.cells, whole.count - part.count)
                if rest not in self.knowledge:
                    self.knowledge.append(rest)
        return len(self.knowledge) > before

    # END HELPERS
