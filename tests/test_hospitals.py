import doctest
import math
import sys
from collections import Counter
from itertools import permutations, product
from random import Random

import numpy as np
import pytest
from PIL import Image
from scipy.spatial.distance import cdist
from scipy.special import bdtr, bdtrc
from support import ROOT, graded, run, variant

from projects.hospitals import cases, maps
from projects.hospitals.chances import TAIL, plausible, whereabouts

SOLUTION = ROOT / "solutions/hospitals"


def python(*arguments, cwd=SOLUTION):
    return run(sys.executable, *arguments, cwd=cwd)


def test_the_handouts_examples():
    handout = (ROOT / "projects/hospitals/README.md").read_text()
    assert doctest.DocTestParser().get_examples(handout)
    code = "import doctest, hospitals, sys\n"
    code += "sys.exit(doctest.testfile(sys.argv[1], False, globs=vars(hospitals)).failed)"
    done = python("-c", code, ROOT / "projects/hospitals/README.md")
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_judges_flood_agrees_with_scipy():
    for town in maps.towns(Random(0)):
        if houses := town.cells("o"):
            assert town.total_distance() == cdist(houses, town.cells("H"), "cityblock").min(1).sum()


def test_the_judges_chain_settles_at_the_boltzmann_distribution():
    ring = cases.land([0, 3, 1, 2], "ab bc cd da")
    *_, last = whereabouts(ring, "b", [2] * 200)
    weights = np.exp(-np.array(list(ring.costs.values())) / 2)
    assert list(last.values()) == pytest.approx(weights / weights.sum())


def test_right_work_fails_less_than_once_in_a_million():
    counts = Counter()
    for case in cases.anneals(Random(0)):
        for chances in whereabouts(case.land, case.start, case.temperatures):
            counts.update((case.runs, chance) for chance in chances.values())
    for case in [*cases.random_climbs(Random(0))] * 2:
        if case.runs == cases.RUNS:
            ways = len(case.land.cheaper(case.start))
            counts[case.runs, 1 / ways] += ways
    assert 2 * TAIL * counts.total() <= 1e-6
    for runs, chance in counts:
        allowed = [count for count in range(runs + 1) if plausible(count, runs, chance)]
        assert allowed[0] == 0 or bdtr(allowed[0] - 1, runs, chance) <= TAIL
        assert bdtrc(allowed[-1], runs, chance) <= TAIL


def test_restarts_and_annealing_find_the_shortest_tour_of_seven_cities():
    cities = Random(0).sample(list(product(range(30), repeat=2)), 7)
    tours = ([cities[0], *rest, cities[0]] for rest in permutations(cities[1:]))
    shortest = min(sum(map(math.dist, tour, tour[1:])) for tour in tours)
    code = f"from run import *; random.seed(0); p = tour_problem({cities})\n"
    code += "print(p.cost(lab.random_restart(p, lab.first_choice_climb, 10)[-1]))\n"
    code += "print(p.cost(lab.simulated_annealing(p, p.random_state(), cooling(9, .01, 3000))[-1]))"
    assert list(map(float, python("-c", code).stdout.split())) == pytest.approx([shortest] * 2)


def test_a_wrong_acceptance_does_not_cost_the_annealing_points():
    results = graded("hospitals", variant("hospitals", "frozen_on_the_level"))
    assert [name for name, each in results.items() if each.status != "passed"] == ["acceptance"]


@pytest.mark.parametrize("problem", ["town", "tour"])
def test_the_program_improves_on_the_start_and_draws(problem, tmp_path):
    first, _, *rows, _ = python(SOLUTION / "run.py", problem, cwd=tmp_path).stdout.splitlines()
    assert len(rows) == 6
    assert all(int(row.split()[-3]) < float(first.split()[-1]) for row in rows)
    with Image.open(tmp_path / f"{problem}.png") as picture:
        assert (70, 130, 180) in {colour[:3] for _, colour in picture.getcolors(2**20)}


def test_the_starter_stops_at_what_is_unwritten(tmp_path):
    done = python(ROOT / "starter/hospitals/run.py", "town", cwd=tmp_path)
    assert done.stderr.endswith("NotImplementedError\n")
