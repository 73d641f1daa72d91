import sys
from itertools import product
from random import Random

import pytest
from PIL import Image
from scipy.optimize import linprog
from support import ROOT, run

from projects.planning import corners, puzzles

RUN = ROOT / "solutions/planning/run.py"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("planning")


@pytest.fixture(scope="module")
def printed(folder):
    return run(sys.executable, RUN, cwd=folder, check=True).stdout.splitlines()


def test_the_handout_shows_the_plans_that_are_printed(printed):
    assert printed[0] == "Cheapest plan: lathe 1.5 h, press 6.25 h, costing 575"
    assert "\n".join(printed[:3]) in (ROOT / "projects/planning/README.md").read_text()


def test_the_exams_fit_into_three_days(printed):
    assert sorted(line.split(": ")[1] for line in printed[3:6]) in (
        ["A E", "B F", "C D G"],
        ["A E", "B G", "C D F"],
    )


def test_the_sudoku_is_solved(printed):
    grid = [line.split() for line in printed[-9:]]
    starts = product([0, 3, 6], repeat=2)
    boxes = [[digit for row in grid[r : r + 3] for digit in row[c : c + 3]] for r, c in starts]
    units = [*grid, *zip(*grid, strict=True), *boxes]
    assert {"".join(sorted(unit)) for unit in units} == {"123456789"}
    assert [grid[0][n] for n in (0, 4, 5, 7)] == list("1498")


@pytest.mark.parametrize(
    ("name", "colour"), [("region.png", (205, 235, 220)), ("exams.png", (86, 180, 233))]
)
def test_a_picture_has_its_shading(printed, folder, name, colour):
    assert f"Saved {name}" in printed
    with Image.open(folder / name) as picture:
        areas = {shade: area for area, shade in picture.convert("RGB").getcolors(2**24)}
    assert areas[colour] > 2000  # far more than its patch in the legend


def test_an_untouched_starter_says_what_is_missing(tmp_path):
    done = run(sys.executable, ROOT / "starter/planning/run.py", cwd=tmp_path)
    assert done.stderr.endswith("NotImplementedError\n")


def test_a_sudoku_that_is_impossible_or_mistyped_is_explained():
    code = "import run; run.sudoku('11.. .... .... ....'); run.sudoku('5... .... .... ....')"
    done = run(sys.executable, "-c", code, cwd=RUN.parent)
    assert done.stdout == "This Sudoku has no solution.\n"
    assert done.stderr.startswith("Usage")


def test_the_best_corner_agrees_with_scipy():
    random, outcomes = Random(1), set()
    for size in [1, 2, 3, 4] * 25:
        rows = [[random.randint(-4, 4) for _ in range(size + 1)] for _ in range(4)]
        c = [random.randint(1, 9) for _ in range(size)]
        costs = [sum(a * x for a, x in zip(c, p, strict=True)) for p in corners.corners(rows)]
        theirs = linprog(c, [row[:-1] for row in rows], [row[-1] for row in rows])
        assert (float(min(costs)) if costs else None) == pytest.approx(theirs.fun)
        outcomes.add(theirs.success)
    assert outcomes == {True, False}


def test_solvable_problems_agree_with_trying_everything():
    for (domains, neighbours, _), answer in puzzles.to_solve(Random(1)):
        tries = (dict(zip(domains, row, strict=True)) for row in product(*domains.values()))
        right = [t for t in tries if all(t[v] != t[u] for v in t for u in neighbours[v])]
        assert answer in (right or [None])
