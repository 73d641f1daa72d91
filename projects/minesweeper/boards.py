"""Positions in a game, and what follows from them. A set of cells is an integer, a bit a cell."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

Cell = tuple[int, int]


@cache
def neighbourhoods(height: int, width: int) -> list[int]:
    """For each cell in reading order, the cells that touch it."""
    return [
        sum(
            1 << (r * width + c)
            for r in range(max(row - 1, 0), min(row + 2, height))
            for c in range(max(column - 1, 0), min(column + 2, width))
            if (r, c) != (row, column)
        )
        for row in range(height)
        for column in range(width)
    ]


def members(cells: int) -> list[int]:
    return [index for index in range(cells.bit_length()) if cells >> index & 1]


class Referee:
    """Tracks which cells the handout's rules settle. It can see the mines, so it keeps no counts,
    only the groups of cells whose count a player could know."""

    def __init__(self, height: int, width: int, mines: int) -> None:
        self.around, self.mines = neighbourhoods(height, width), mines
        self.groups: set[int] = set()
        self.settled = 0
        self.depth = 0  # the most rounds of the subset rule that one move needed
        self.size = 0  # the most groups held at once

    def reveal(self, move: int) -> None:
        self.settled |= 1 << move
        groups, rounds = self.groups | {self.around[move]}, 0
        while True:
            before = self.settled
            groups = {group & ~before for group in groups} - {0}
            for group in groups:
                if group & self.mines in (0, group):
                    self.settled |= group
                    self.depth = max(self.depth, rounds)
            if self.settled == before:
                rests = {a ^ b for a in groups for b in groups if a & b == a != b}
                if rests <= groups:
                    break
                groups, rounds = groups | rests, rounds + 1
                self.size = max(self.size, len(groups))
        self.groups = groups


@dataclass(frozen=True)
class Game:
    """The mines stay with the judge. A probe is sent the clues, which the AI is told anyway."""

    height: int
    width: int
    mines: int
    moves: tuple[int, ...]

    @classmethod
    def drawn(cls, drawing: str) -> "Game":
        """Rows are split by spaces. A mine is *, and the moves are a, b, c and so on."""
        rows = drawing.split()
        marks = "".join(rows)
        mines = sum(1 << index for index, mark in enumerate(marks) if mark == "*")
        moves = tuple(map(marks.index, sorted(filter(str.isalpha, marks))))
        return cls(len(rows), len(rows[0]), mines, moves)

    @property
    def board(self) -> int:
        return (1 << self.height * self.width) - 1

    @property
    def played(self) -> int:
        return sum(1 << move for move in self.moves)

    @cached_property
    def clues(self) -> list[tuple[Cell, int]]:
        around = neighbourhoods(self.height, self.width)
        return [(divmod(m, self.width), (around[m] & self.mines).bit_count()) for m in self.moves]

    @cached_property
    def record(self) -> list[int]:
        """The cells played, known safe and known to be mines, after each move in turn."""
        referee, played, record = Referee(self.height, self.width, self.mines), 0, []
        for move in self.moves:
            referee.reveal(move)
            played |= 1 << move
            record += [played, referee.settled & ~self.mines, referee.settled & self.mines]
        return record

    @cached_property
    def known(self) -> list[int]:
        """The end of the record."""
        return self.record[-3:] or [0, 0, 0]

    def cells(self, cells: int) -> set[Cell]:
        return {divmod(index, self.width) for index in members(cells)}

    def up_to(self, length: int) -> "Game":
        return replace(self, moves=self.moves[:length])

    def rival(self, cell: int) -> int | None:
        """Other mines that fit every clue but differ in this cell, or None if the clues decide it.

        Flip the cell, then mend each clue that breaks. The search goes no further than the damage.
        """
        around = neighbourhoods(self.height, self.width)
        clues = [(around[move], (around[move] & self.mines).bit_count()) for move in self.moves]

        def mend(mines: int, fixed: int) -> int | None:
            choices = [
                group & ~fixed & (mines if excess > 0 else ~mines)
                for group, count in clues
                if (excess := (group & mines).bit_count() - count)
            ]
            if not choices:
                return mines
            for index in members(min(choices, key=int.bit_count)):
                fixed |= 1 << index
                if (mended := mend(mines ^ 1 << index, fixed)) is not None:
                    return mended
            return None

        settled = self.known[1] | self.known[2]
        return None if settled >> cell & 1 else mend(self.mines ^ 1 << cell, settled | 1 << cell)

    def rearranged(self, rows: range, columns: range, transpose: bool = False) -> "Game":
        """The game on these rows and columns only, in this order."""
        grid = [[row * self.width + column for column in columns] for row in rows]
        lines = list(map(list, zip(*grid, strict=True))) if transpose else grid
        place = {old: new for new, old in enumerate(index for line in lines for index in line)}
        mines = sum(1 << place[mine] for mine in members(self.mines) if mine in place)
        moves = tuple(place[move] for move in self.moves if move in place)
        return Game(len(lines), len(lines[0]), mines, moves)

    def simpler(self) -> Iterator["Game"]:
        """The game with an edge, a move or a mine taken away."""
        rows, columns = range(self.height), range(self.width)
        for cut in (slice(1, None), slice(-1)):
            if rows[cut]:
                yield self.rearranged(rows[cut], columns)
            if columns[cut]:
                yield self.rearranged(rows, columns[cut])
        for move in self.moves:
            yield replace(self, moves=tuple(other for other in self.moves if other != move))
        for mine in members(self.mines):
            yield replace(self, mines=self.mines ^ 1 << mine)

    def picture(self, mines: int | None = None) -> str:
        """The board as a player sees it, or else with these mines in view."""
        marks = {cell: str(count) for cell, count in self.clues}
        marks |= dict.fromkeys(self.cells(mines or 0), "*")
        blank, columns = "?" if mines is None else ".", range(self.width)
        lines = ["    " + " ".join(map(str, columns)), "  +" + "--" * self.width]
        for row in range(self.height):
            lines.append(f"{row} | " + " ".join(marks.get((row, c), blank) for c in columns))
        return "\n".join(lines)

    def script(self) -> str:
        calls = [f"ai.add_knowledge({cell}, {count})" for cell, count in self.clues]
        return "\n".join([f"ai = MinesweeperAI(height={self.height}, width={self.width})", *calls])

    def arguments(self) -> tuple[object, ...]:
        return self.height, self.width, self.clues

    def setup(self) -> str:
        """Everything but the last call, which is the probe's own line."""
        return f"{self.up_to(-1).script()}\ncell, count = {str(self.clues[-1])[1:-1]}"

    def __str__(self) -> str:
        order = ", ".join(str(cell) for cell, _ in self.clues)
        told = f"after revealing {order}" if order else "before any move"
        return f"height {self.height}, width {self.width}, {told}\n{self.picture()}"
