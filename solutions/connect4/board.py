"""The rules of Connect Four."""

from dataclasses import dataclass, field

ROWS, COLUMNS = 6, 7
WIN = 1000

Cell = tuple[int, int]  # (row, column), from (0, 0) at the top left

CELLS = [(row, column) for row in range(ROWS) for column in range(COLUMNS)]
LINES: list[tuple[Cell, ...]] = [
    tuple((row + n * down, column + n * across) for n in range(4))
    for row, column in CELLS
    for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]
    if 0 <= row + 3 * down < ROWS and 0 <= column + 3 * across < COLUMNS
]
_LINES_THROUGH = {cell: [line for line in LINES if cell in line] for cell in CELLS}


@dataclass(frozen=True)
class Board:
    """A position, which never changes. Boards with the same discs are equal."""

    rows: tuple[str, ...] = ("." * COLUMNS,) * ROWS  # from the top; each cell is X, O or .
    moves: str = field(default="", compare=False)  # the columns played so far
    winner: str | None = None

    @classmethod
    def after(cls, moves: str) -> "Board":
        """The board after these columns have been played in turn, such as "334"."""
        board = cls()
        for column in moves:
            board = board.result(int(column))
        return board

    @property
    def player(self) -> str:
        """Whose turn it is: "X" or "O"."""
        return "XO"[len(self.moves) % 2]

    def actions(self) -> list[int]:
        """The columns that can be played, from the left. There are none once the game is over."""
        return [] if self.winner else [n for n, cell in enumerate(self.rows[0]) if cell == "."]

    def result(self, column: int) -> "Board":
        """A new board, with the player's disc dropped into a column."""
        if self.winner or column not in range(COLUMNS) or self.rows[0][column] != ".":
            raise ValueError(f"{column!r} cannot be played. The choices are {self.actions()}.")
        disc, rows, row = self.player, list(self.rows), ROWS - 1
        while rows[row][column] != ".":
            row -= 1
        rows[row] = rows[row][:column] + disc + rows[row][column + 1 :]
        for (a, b), (c, d), (e, f), (g, h) in _LINES_THROUGH[row, column]:
            if rows[a][b] == rows[c][d] == rows[e][f] == rows[g][h]:
                return Board(tuple(rows), f"{self.moves}{column}", disc)
        return Board(tuple(rows), f"{self.moves}{column}")

    def terminal(self) -> bool:
        """Whether the game is over."""
        return self.winner is not None or "." not in self.rows[0]

    def utility(self) -> int:
        """What a finished game is worth to X. A win is worth more, the sooner it comes."""
        if not self.winner:
            return 0
        worth = WIN + len(CELLS) - len(self.moves)
        return worth if self.winner == "X" else -worth

    def __str__(self) -> str:
        return "\n".join(self.rows)
