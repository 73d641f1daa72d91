"""A crossword's slots, and where they cross. The checks always use this file as it was given."""

from collections.abc import Iterable
from itertools import permutations

__all__ = ["Crossword", "Variable"]


class Variable:
    """A slot for one word, starting at row i and column j. Never change one."""

    ACROSS = "across"
    DOWN = "down"

    def __init__(self, i: int, j: int, direction: str, length: int) -> None:
        self.i, self.j, self.direction, self.length = i, j, direction, length
        down = direction == Variable.DOWN
        self.cells = [(i + k, j) if down else (i, j + k) for k in range(length)]
        # Numbers hash alike in every run, unlike strings, so sets of variables keep their order.
        self._key = (i, j, down, length)
        self._hash = hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variable) and self._key == other._key

    def __hash__(self) -> int:
        return self._hash

    def __deepcopy__(self, memo: object) -> "Variable":
        return self  # it never changes, so copies of the domains can share it

    def __repr__(self) -> str:
        return f"Variable({self.i}, {self.j}, {self.direction!r}, {self.length})"


class Crossword:
    """A grid, in which _ is an open cell and all else is blocked, and the words to fill it with."""

    def __init__(self, structure_file: str, words_file: str) -> None:
        self._build(_read_lines(structure_file), _read_lines(words_file))

    @classmethod
    def from_lists(cls, rows: list[str], words: Iterable[str]) -> "Crossword":
        """A crossword without files: Crossword.from_lists(["___", "##_"], ["cat", "to"])."""
        crossword = cls.__new__(cls)
        crossword._build(rows, words)
        return crossword

    def neighbors(self, var: Variable) -> set[Variable]:
        """The variables that cross this one."""
        return set(self._neighbors[var])

    def _build(self, rows: list[str], words: Iterable[str]) -> None:
        self.height, self.width = len(rows), max(map(len, rows), default=0)
        self.structure = [[cell == "_" for cell in row.ljust(self.width)] for row in rows]
        self.words = {word.strip().upper() for word in words} - {""}
        self.variables: set[Variable] = set()
        for i, row in enumerate(self.structure):
            for j, length in _runs(row):
                self.variables.add(Variable(i, j, Variable.ACROSS, length))
        for j, column in enumerate(zip(*self.structure, strict=True)):
            for i, length in _runs(column):
                self.variables.add(Variable(i, j, Variable.DOWN, length))

        # overlaps[x, y] is (m, n) if letter m of x is letter n of y, and None if they do not cross.
        self.overlaps: dict[tuple[Variable, Variable], tuple[int, int] | None]
        self.overlaps = dict.fromkeys(permutations(self.variables, 2))
        self._neighbors: dict[Variable, set[Variable]] = {var: set() for var in self.variables}
        for x, y in self.overlaps:
            if x.direction != y.direction:
                cell = (x.i, y.j) if x.direction == Variable.ACROSS else (y.i, x.j)
                if cell in x.cells and cell in y.cells:
                    self.overlaps[x, y] = x.cells.index(cell), y.cells.index(cell)
                    self._neighbors[x].add(y)


def _runs(line: Iterable[bool]) -> Iterable[tuple[int, int]]:
    """The start and length of each run of two or more open cells."""
    start = 0
    for end, is_open in enumerate([*line, False]):
        if not is_open:
            if end - start > 1:
                yield start, end - start
            start = end + 1


def _read_lines(filename: str) -> list[str]:
    """A file's lines, less the empty ones at either end."""
    with open(filename, encoding="utf-8-sig") as file:
        return file.read().strip("\n").splitlines()
