import sys
from random import Random

import numpy as np
import pytest
from PIL import Image
from scipy.sparse.csgraph import dijkstra
from support import ROOT, run

from projects.maze import cases, replay

SOLUTION = ROOT / "solutions/maze"
HANDOUT = (ROOT / "projects/maze/README.md").read_text()
PUDDLE = cases.Puzzle((SOLUTION / "mazes/puddle.txt").read_text())
OVER_THE_TOP = [(1, 0), (0, 0), (0, 1), (0, 2), (0, 3)]


def test_distances_agree_with_scipy():
    for maze in cases.mazes(Random(1)):
        cells = list(maze.costs)
        touching = np.abs(np.array(cells)[:, None] - np.array(cells)).sum(axis=2) == 1
        prices = np.array([4 if maze.rows[r][c] == "~" else 1 for r, c in cells])
        for edges, ours in [
            (touching * 1, maze.fewest_steps),
            (touching * prices, maze.least_cost),
        ]:
            theirs = dijkstra(edges, indices=cells.index(maze.start))
            assert [ours.get(cell, np.inf) for cell in cells] == theirs.tolist()


def test_the_handouts_example():
    code = "from maze import *\nmaze = Maze('.... A~~B .##.')\n"
    code += "print(a_star(maze, manhattan), list(maze.expanded), greedy(maze, manhattan))"
    wading = [(1, 0), (1, 1), (1, 2), (1, 3)]
    printed = run(sys.executable, "-c", code, cwd=SOLUTION).stdout
    assert printed == f"{[*OVER_THE_TOP, (1, 3)]} {OVER_THE_TOP} {wading}\n"


@pytest.mark.parametrize("place", range(1, 6))
def test_a_tied_cell_may_come_at_any_time(place):
    expanded = [*OVER_THE_TOP[:place], (2, 0), *OVER_THE_TOP[place:]]
    assert replay.first_flaw(PUDDLE, expanded, replay.LOWEST_TOTAL) is None


@pytest.mark.parametrize(
    ("expanded", "said"),
    [
        ([(1, 0), (1, 1)], "another cell of the frontier comes before it"),
        ([(1, 0), (1, 0)], "expanded already"),
        ([(1, 0), (0, 3)], "not in the frontier"),
        ([*OVER_THE_TOP, (2, 0), (1, 1)], "the search was over"),
        ([*OVER_THE_TOP, (1, 3), (2, 0)], "the search was over"),
        (OVER_THE_TOP[:-1], "before it had reached the goal"),
        ([], "before it had reached the goal"),
    ],
)
def test_a_wrong_order_is_explained(expanded, said):
    assert said in replay.first_flaw(PUDDLE, expanded, replay.LOWEST_TOTAL).message


def test_the_program_prints_what_the_handout_shows_and_draws_it(tmp_path):
    done = run(sys.executable, SOLUTION / "run.py", SOLUTION / "mazes/marsh.txt", cwd=tmp_path)
    assert done.stdout.count("expanded") == 4
    assert done.stdout in HANDOUT
    with Image.open(tmp_path / "marsh.png") as picture:
        colours = {colour for _, colour in picture.getcolors(1 << 16)}
    assert {(0x14, 0x50, 0xC8), (255, 238, 150)} <= colours  # the path, and the first expansion


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("A#B", "a_star: 1 expanded, no path\nSaved mine.png"),
        ("A..", "exactly one A and one B"),
        ("A.B\n..", "equally long"),
        ("A?B", "not '?'"),
    ],
)
def test_a_maze_is_searched_or_the_cause_is_named(tmp_path, text, said):
    (tmp_path / "mine.txt").write_text(text)
    done = run(sys.executable, SOLUTION / "run.py", "mine.txt", "--only", "a_star", cwd=tmp_path)
    assert said in done.stdout + done.stderr


def test_the_starter_stops_where_the_work_begins(tmp_path):
    starter = ROOT / "starter/maze"
    done = run(sys.executable, starter / "run.py", starter / "mazes/hedges.txt", cwd=tmp_path)
    assert done.stderr.endswith("NotImplementedError\n")
