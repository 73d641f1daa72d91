"""The diamonds lab: its handout, its program, and its oracles."""

import doctest
import re
import runpy
import sys
from random import Random

import numpy as np
import pytest
from PIL import Image
from support import run

from autograder.spec.catalog import find_project

LAB = find_project("diamonds")
HANDOUT = (LAB.folder / "README.md").read_text(encoding="utf-8")
checks = sys.modules[LAB.checks()[1].run.__module__]


@pytest.fixture
def lab(monkeypatch):
    """What experiments.py and stones.py define, beside the reference that they import."""
    monkeypatch.syspath_prepend(LAB.solution)
    yield {
        name: value
        for file in ("diamonds.py", "experiments.py", "stones.py")
        for name, value in runpy.run_path(str(LAB.solution / file)).items()
    }
    del sys.modules["diamonds"]


def test_the_handouts_examples(lab):
    examples = doctest.DocTestParser().get_doctest(HANDOUT, lab, "handout", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried and not failed


def test_the_handouts_table_of_steps(lab):
    rows = re.findall(r"^\| `([A-Z]\w+)` \| ([\d.]+) \| ([\d.]+) \|$", HANDOUT, re.MULTILINE)
    assert len(rows) == 4
    for kind, *figures in rows:
        optimiser = lab[kind](0.5)
        first = optimiser.step(np.array([1.0]), np.array([2.0]))
        second = optimiser.step(first, np.array([-4.0]))
        assert [*first, *second] == pytest.approx(list(map(float, figures)), abs=5e-4)


def test_the_program_prints_what_the_handout_shows_and_draws(tmp_path):
    done = run(sys.executable, "-B", LAB.solution / "run.py", cwd=tmp_path)
    [shown] = re.findall(r"\$ python run.py\n(.*?)\.\.\.\n", HANDOUT, re.DOTALL)
    assert done.stdout.startswith(shown) and "0.86 carat" in shown
    for name in ("fit", "regularisation", "learning_rates", "optimisers"):
        assert len(Image.open(tmp_path / f"{name}.png").getcolors(10**6)) > 100


def test_the_starter_stops_at_what_is_not_written(tmp_path):
    done = run(sys.executable, "-B", LAB.starter / "run.py", cwd=tmp_path)
    assert done.stderr.endswith("NotImplementedError\n")


def test_rising_rates_crawl_converge_overshoot_and_diverge(lab):
    xs, ys = lab["made_up"]()
    paths = list(lab["learning_rates"](xs, ys).values())
    least = lab["cost"](np.polyfit(xs, ys, 1)[::-1], xs, ys)
    start = lab["cost"](np.zeros(2), xs, ys)
    crawls, converges, overshoots, diverges = (lab["cost"](path[-1], xs, ys) for path in paths)
    assert max(converges, overshoots) < 1.02 * least < start / 2 < crawls < start < diverges
    moves = np.diff(paths[2][:12], axis=0)
    assert all(np.sum(moves[1:] * moves[:-1], axis=1) < 0)  # each step turns back on the last


def test_the_oracles_gradient_is_zero_where_ridge_regression_ends(lab):
    xs, ys = lab["made_up"](20)
    powers, penalty = np.vander(xs, 7, increasing=True), np.diag([0, 1, 1, 1, 1, 1, 1])
    ridge = np.linalg.solve(powers.T @ powers + 20 * 0.1 * penalty, powers.T @ ys)
    assert checks.oracles.slopes(ridge, xs, ys, 0.1) == pytest.approx(np.zeros(7), abs=1e-8)
    assert lab["best_curve"](xs, ys, 0.1) == pytest.approx(ridge)


def test_no_sample_lacks_a_variance():
    for seed in range(200):
        for case in checks.cases.samples(Random(seed)):
            assert len(set(case["xs"])) > 1 and len(set(case["ys"])) > 1


def test_a_file_gives_prices_in_thousands(lab, tmp_path):
    (tmp_path / "a.csv").write_text('"carat","cut","price"\n' + '0.5,"A",900\n1,"B",4000\n' * 10)
    xs, ys = lab["load"](tmp_path / "a.csv")
    assert (list(xs), list(ys)) == ([0.5, 1] * 10, [0.9, 4] * 10)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "columns"),
        ("carat,price\n", "at least"),
        ("carat,price\n" + "1,5\n1,6\n" * 10, "vary"),
        ("carat,price\n" + "1,5\n2,nan\n" * 10, "vary"),
        ("carat,price\n1\n", "convert"),
    ],
)
def test_a_bad_file_is_explained(lab, tmp_path, text, said):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(ValueError, match=said):
        lab["load"](tmp_path / "a.csv")
