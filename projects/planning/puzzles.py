"""Cases for the constraint problems."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import isqrt
from random import Random
from typing import Any, NamedTuple

Lists = dict[Any, list[Any]]  # sets, in an order that can be shown
Grid = list[list[int]]

COURSES = "ABCDEFGHIJKL"
DAYS = ["Mon", "Tue", "Wed", "Thu"]

# Each was made by blanking a full grid's cells for as long as only one solution was left.
SUDOKUS = [
    ".2...9.......53......4...7........9...8...5...1578..4....92...35..3..7..2.3.68..9",
    "365..7.4...4..2.9.......8...7.....82.46...7..2..6...15...2......3..1......83.4...",
    "....539....5.49.1....12.7.46.9......7......8.1.8...6.....2....5..2.14..6....95.7.",
]
SMALL_SUDOKU = "1.....2..3.....4"


class Problem(NamedTuple):
    domains: Lists
    neighbours: Lists
    picture: str = ""

    def arguments(self) -> tuple[object, ...]:
        return self.domains, self.neighbours

    def setup(self) -> str:
        if self.picture:
            grid = [
                [int(d.replace(".", "0")) for d in row.split()] for row in self.picture.split("\n")
            ]
            return f"domains, neighbours = sudoku_problem({grid})"
        return f"domains = {_sets(self.domains)}\nneighbours = {_sets(self.neighbours)}"

    def __str__(self) -> str:
        return self.picture or self.setup()


class Solved(NamedTuple):
    problem: Problem
    answer: Any

    def arguments(self) -> tuple[object, ...]:
        return self.problem.arguments()

    def setup(self) -> str:
        return self.problem.setup()

    def __str__(self) -> str:
        return str(self.problem)


class Story(NamedTuple):
    """A problem in its own terms, and as variables."""

    given: dict[str, object]
    problem: Problem

    def arguments(self) -> tuple[object, ...]:
        return tuple(self.given.values())

    def setup(self) -> str:
        return "\n".join(f"{name} = {value}" for name, value in self.given.items())

    def __str__(self) -> str:
        return self.problem.picture or self.setup()


def _sets(lists: Lists) -> str:
    sets = (f"{v!r}: " + (f"{{{str(lists[v])[1:-1]}}}" if lists[v] else "set()") for v in lists)
    return "{" + ", ".join(sets) + "}"


def _problem(domains: Lists, groups: Sequence[Sequence[Any]]) -> Problem:
    """The variables in each group must all differ."""
    met = {v: {u for group in groups if v in group for u in group} - {v} for v in domains}
    return Problem(domains, {v: sorted(met[v]) for v in domains})


def _exams(timetables: Sequence[Sequence[str]], days: list[str]) -> Story:
    courses = sorted(set().union(*timetables))
    given: dict[str, object] = {"timetables": list(map(list, timetables)), "days": days}
    return Story(given, _problem(dict.fromkeys(courses, days), timetables))


def exams(random: Random) -> Iterator[Story]:
    for students in ["AB", "A", "ABC", "AB,BC", "AB,BA,,C", "ABC,BDE,CEF,EFG"]:
        yield _exams(students.split(","), DAYS[:3])
    names = ["art", "biology", "drama", "French", "Latin", "law", "logic", "music"]
    for count in range(2, 8):
        timetables = [random.sample(names, random.randint(1, 4)) for _ in range(count)]
        yield _exams(timetables, random.sample(DAYS, random.randint(2, 4)))


def _disguised(random: Random, cells: str) -> Grid:
    """The same Sudoku, with its digits renamed and its rows and columns shuffled."""
    size = isqrt(len(cells))
    side = isqrt(size)

    def shuffled(n: int) -> list[int]:
        return random.sample(range(n), n)

    rows, columns = ([a * side + b for a in shuffled(side) for b in shuffled(side)] for _ in "rc")
    digits = {str(old + 1): new + 1 for old, new in enumerate(shuffled(size))}
    return [[digits.get(cells[r * size + c], 0) for c in columns] for r in rows]


def _sudoku(grid: Grid) -> Story:
    lines = range(len(grid))
    bands = list(zip(*[iter(lines)] * isqrt(len(grid)), strict=True))
    blocks = [
        *product(bands, bands),
        *(([n], lines) for n in lines),
        *((lines, [n]) for n in lines),
    ]
    domains = {
        (r, c): [n + 1 for n in lines if grid[r][c] in (0, n + 1)] for r in lines for c in lines
    }
    picture = "\n".join(" ".join(str(digit or ".") for digit in row) for row in grid)
    problem = _problem(domains, [list(product(*block)) for block in blocks])
    return Story({"grid": grid}, problem._replace(picture=picture))


def grids(random: Random) -> Iterator[Story]:
    for cells in ["." * 16, SMALL_SUDOKU, SUDOKUS[0]]:
        yield _sudoku(_disguised(random, cells))


def sudokus(random: Random) -> Iterator[Problem]:
    for cells in [SMALL_SUDOKU, *SUDOKUS]:
        yield _sudoku(_disguised(random, cells)).problem


def _small_problems(random: Random) -> Iterator[Problem]:
    for domains, groups in [
        ("1", ""),
        ("1 12", "AB"),
        ("1 1", "AB"),
        ("12 12", "AB"),
        ("0 01", "AB"),  # a value need not be truthy
        ("12 12 12", "ABC"),  # arc consistent, and impossible
        ("1 12 12", "ABC"),
        ("1 12 23 34 45", "AB BC CD DE"),
        ("45 34 23 12 1", "AB BC CD DE"),
        ("12 13 13", "ABC"),  # whichever value is tried first, one of these two goes wrong
        ("12 23 23", "ABC"),
        ("12 12 12 1234 4", "ABC DE"),
        ("123 123 123 123", "ABCD"),
    ]:
        values = [list(map(int, each)) for each in domains.split()]
        yield _problem(dict(zip(COURSES, values, strict=False)), groups.split())
    yield _exams(["ABC", "BDE", "CEF", "EFG"], DAYS[:3]).problem
    for size in [*range(3, 11)] * 4:
        courses = random.sample(COURSES[:size], size)
        days = {v: random.sample(DAYS, random.choice([1, 2, 2, 2, 3, 3])) for v in courses}
        pairs = list(combinations(courses, 2))
        yield _problem(days, random.sample(pairs, min(len(pairs), random.randint(size, 2 * size))))


def _smallest_first(random: Random) -> list[Problem]:
    return sorted(_small_problems(random), key=lambda problem: len(problem.domains))


def arc_consistent(problem: Problem) -> Lists | None:
    """By the definition: drop values that lack support, until all have it."""
    old: Lists = {}
    new = problem.domains
    while new != old:
        old = new
        new = {
            v: [a for a in old[v] if all(set(old[u]) - {a} for u in problem.neighbours[v])]
            for v in old
        }
    return new if all(new.values()) else None


def any_solution(problem: Problem) -> dict[Any, Any] | None:
    """By listing them all, one variable at a time."""
    found: list[dict[Any, Any]] = [{}]
    for v, values in problem.domains.items():
        extended = (each | {v: value} for each in found for value in values)
        found = [e for e in extended if e[v] not in map(e.get, problem.neighbours[v])]
    return found[0] if found else None


def to_narrow(random: Random) -> Iterator[Solved]:
    return (Solved(problem, arc_consistent(problem)) for problem in _smallest_first(random))


def to_solve(random: Random) -> Iterator[Solved]:
    return (Solved(problem, any_solution(problem)) for problem in _smallest_first(random))
