"""The crossword program as a user runs it, its handout, and the judge against brute force."""

import os
import shutil
import subprocess
import sys
from importlib import import_module
from itertools import product
from pathlib import Path
from random import Random
from runpy import run_path

import pytest
from PIL import Image

from autograder.spec.catalog import find_project

PROJECT = find_project("crossword")
ROOT = Path(__file__).parents[1]
PACKAGE = PROJECT.checks()[-1].run.__module__.partition(".")[0]
grids, pruning_cases, search_cases = (
    import_module(f"{PACKAGE}.{name}") for name in ("grids", "pruning_cases", "search_cases")
)
Crossword = run_path(str(PROJECT.solution / "crossword.py"))["Crossword"]


def python(*arguments, folder=PROJECT.solution, **environment):
    command = [sys.executable, "-B", *map(str, arguments)]
    return subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )


def generate(*arguments, **options):
    return python("generate.py", *arguments, **options)


def test_the_handout_shows_what_happens():
    handout = PROJECT.folder / "README.md"
    printed = generate("data/structure0.txt", "data/words0.txt").stdout
    assert f"data/words0.txt\n{printed}```" in handout.read_text(encoding="utf-8")
    examples = python("-m", "doctest", handout)
    assert examples.returncode == 0, examples.stdout


def test_the_handout_lists_every_check():
    handout = (PROJECT.folder / "README.md").read_text(encoding="utf-8")
    for check in PROJECT.checks()[1:]:
        assert f"| `{check.name}` | {check.points} |" in handout


@pytest.mark.parametrize("number", range(3))
def test_each_grid_is_filled_from_its_list(number):
    structure, words = (PROJECT.solution / f"data/{n}{number}.txt" for n in ("structure", "words"))
    rows = [line.split() for line in generate(structure, words).stdout.splitlines()]
    slots = grids.Grid(structure.read_text()).slots
    read = {"".join(rows[i][j] for i, j in slot.cells()) for slot in slots}
    assert len(read) == len(slots)
    assert read <= set(words.read_text().upper().split())


def test_no_solution():
    assert generate("data/structure1.txt", "data/words0.txt").stdout == "No solution.\n"


def test_a_picture_has_a_letter_in_each_open_cell(tmp_path):
    generate("data/structure0.txt", "data/words0.txt", tmp_path / "puzzle.png")
    with Image.open(tmp_path / "puzzle.png") as picture:
        grey = picture.convert("L")
    for i, j in product(range(3), repeat=2):
        inside = grey.crop((80 * j + 5, 80 * i + 5, 80 * j + 78, 80 * i + 78))
        assert inside.getextrema() == ((0, 0) if (i, j) in [(1, 0), (1, 1)] else (0, 255))


def test_files_from_a_windows_editor(tmp_path):
    (tmp_path / "grid").write_bytes(b"\xef\xbb\xbf___\r\n_\r\n_\r\n\r\n")
    (tmp_path / "words").write_bytes(b"\xef\xbb\xbfcat \r\n\r\nCow\r\n")
    printed = generate(tmp_path / "grid", tmp_path / "words").stdout
    assert printed in ["C A T\nO . .\nW . .\n", "C O W\nA . .\nT . .\n"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Usage"),
        (["absent.txt", "data/words0.txt"], "Cannot read absent.txt"),
        (["data/words0.txt", "data/structure0.txt"], "has no slots"),
        (["data/structure0.txt", "utf16.txt"], "UTF-8"),
        (["data/structure0.txt", "data/words0.txt", "puzzle.xyz"], "Cannot save"),
        (["data/structure0.txt", "data/words0.txt", "absent/puzzle.png"], "Cannot save"),
    ],
)
def test_bad_input_is_explained(tmp_path, arguments, message):
    shutil.copytree(PROJECT.solution, tmp_path, dirs_exist_ok=True)
    (tmp_path / "utf16.txt").write_text("cat", encoding="utf-16")
    done = generate(*arguments, folder=tmp_path)
    assert done.returncode == 1
    assert message in done.stderr and "Traceback" not in done.stderr


def test_the_starter_runs_as_far_as_the_first_stub():
    done = generate("data/structure0.txt", "data/words0.txt", folder=PROJECT.starter)
    assert done.stderr.endswith("NotImplementedError\n")


def test_the_support_code_and_the_judge_read_every_small_grid_alike():
    for cells in product("_#", repeat=9):
        rows = ["".join(cells[n : n + 3]) for n in (0, 3, 6)]
        theirs, ours = Crossword.from_lists(rows, []), grids.Grid(" ".join(rows))
        slot = {v: (v.i, v.j, v.direction, v.length) for v in theirs.variables}
        assert sorted(slot.values()) == ours.slots
        assert len(theirs.overlaps) == len(slot) * (len(slot) - 1)
        assert {(slot[x], slot[y]): at for (x, y), at in theirs.overlaps.items() if at} == ours.arcs
        assert {(slot[x], slot[y]) for x in slot for y in theirs.neighbors(x)} == ours.arcs.keys()


def fits(fill):
    """No cell gets two letters."""
    letters = {pair for slot, word in fill.items() for pair in zip(slot.cells(), word, strict=True)}
    return len(letters) == len(dict(letters))


def test_the_judge_finds_the_solutions_that_brute_force_does():
    for case in search_cases.puzzles(Random(1)):
        grid, domains = case.grid, case.grid.fitting(case.words)
        tries = product(*(sorted(domains[slot]) for slot in grid.slots))
        fills = (dict(zip(grid.slots, t, strict=True)) for t in tries if len(set(t)) == len(t))
        assert grid.fills(domains) == list(filter(fits, fills))


def test_on_a_grid_without_loops_the_words_that_survive_are_those_of_some_fill():
    rng = Random(1)
    for picture in [grids.HOOK, grids.COMB, grids.CHAIN] * 20:
        grid = grids.turned(rng, picture)
        domains = pruning_cases.planted(rng, grid, "ABC", fills=0, strays=3)
        tries = (dict(zip(domains, t, strict=True)) for t in product(*domains.values()))
        fills = list(filter(fits, tries))
        assert grid.settled(domains, grid.arcs) == {x: {f[x] for f in fills} for x in grid.slots}


def test_the_cases_do_not_depend_on_the_hash_seed():
    code = (
        "from random import Random\n"
        "from projects.crossword import assignment_cases as a, pruning_cases as p\n"
        "from projects.crossword import search_cases as s\n"
        "for cases in (p.word_lists, p.revisions, p.whole_problems, p.given_arcs, a.completions,\n"
        "              a.assignments, a.orderings, a.selections, s.searches, s.puzzles):\n"
        "    for case in cases(Random(1)): print(case, case.setup(), case.arguments())"
    )
    one, other = (python("-c", code, folder=ROOT, PYTHONHASHSEED=seed).stdout for seed in "12")
    assert one and one == other


@pytest.mark.parametrize("seed", ["11", "12", "13", "14"])
def test_no_verdict_depends_on_the_order_of_a_set(seed):
    done = python("benchmarks/crossword_luck.py", seed, seed, folder=ROOT, PYTHONHASHSEED=seed)
    assert done.returncode == 0, done.stderr
