import doctest
import math
import runpy
import sys
from random import Random

import numpy as np
import pytest
from PIL import Image
from scipy.cluster.vq import kmeans2
from support import ROOT, edited, graded, run, variant

from projects.clusters import cases, probes
from projects.clusters.checks import STRAY

SOLUTION = ROOT / "solutions/clusters"
HANDOUT = ROOT / "projects/clusters/README.md"


def program(folder, *arguments):
    return run(sys.executable, SOLUTION / "run.py", *arguments, cwd=folder)


def test_the_handouts_examples():
    names = runpy.run_path(str(SOLUTION / "clusters.py"))
    outcome = doctest.testfile(str(HANDOUT), module_relative=False, globs=names)
    assert outcome.attempted
    assert not outcome.failed
    points = cases.line(1, 2, 4, 9, 11)
    assert probes.slow_history(points, points[:2])[1:3] == [[[1], [6.5]], [[1.5], [8]]]
    assert cases.Seeding(points, 2, 1, 0).chances()[(1,), (11,)] == pytest.approx(100 / 174 / 5)


@pytest.mark.filterwarnings("ignore:One of the clusters is empty")
def test_the_judges_kmeans_agrees_with_scipy():
    for points, start, _ in (case for seed in range(5) for case in cases.starts(Random(seed))):
        assert cases.free_of_ties(points, start)
        centres, labels = kmeans2(
            np.array(points, float), np.array(start, float), 50, minit="matrix"
        )
        ours = probes.slow_kmeans(points, start)
        assert ours[0] == labels.tolist()
        assert np.allclose(ours[1], centres)


def test_right_seeding_fails_less_than_once_in_a_million():
    counted = [case for case in cases.seedings(Random(0)) if case.runs == cases.DRAWS]
    shares = sum(case.k * len(set(map(tuple, case.points))) for case in counted)
    assert 0 < shares * 2 * math.exp(-2 * cases.DRAWS * STRAY**2) < 1e-6


@pytest.mark.parametrize(
    ("mistake", "check"),
    [("manhattan", "assign"), ("moves_the_callers_centres", "recentre")],
)
def test_one_mistake_costs_one_check(mistake, check):
    results = graded("clusters", variant("clusters", mistake))
    assert [name for name, each in results.items() if each.status != "passed"] == [check]


def test_a_ready_made_kmeans_is_refused_in_plain_words():
    results = graded("clusters", edited("clusters", "from scipy.cluster.vq import kmeans2"))
    assert "by hand" in next(iter(results.values())).message


def test_the_program_segments_the_seaside(tmp_path):
    lines = program(tmp_path).stdout.splitlines()
    inertias = [int(line.split()[4]) for line in lines[1:-1]]
    assert inertias == sorted(set(inertias), reverse=True)
    with Image.open(tmp_path / "segments.png") as sheet:
        panels = [sheet.crop((28 + 348 * n, 28, 348 * (n + 1), 228)) for n in (1, 2, 3)]
    assert [len(panel.getcolors()) for panel in panels] == [2, 4, 8]


@pytest.mark.parametrize(
    ("pixels", "said"),
    [
        (np.array([[9000, 30000, 60000]], np.uint16), "3 pixels, 3 colours"),
        (np.array([[[9, 9, 9, 0]], [[255] * 4]] * 900, np.uint8), "320 pixels, 1 colour\n"),
    ],
)
def test_the_program_takes_unusual_images(tmp_path, pixels, said):
    Image.fromarray(pixels).save(tmp_path / "mine.png")
    done = program(tmp_path, "mine.png")
    assert done.stdout.startswith(said)
    assert done.stdout.endswith("inertia 0 a pixel\nSaved segments.png\n")


@pytest.mark.parametrize(
    ("argument", "said"),
    [(HANDOUT, "Cannot read"), ("segments.png", "would overwrite"), ("-k0", "at least 1")],
)
def test_bad_input_is_explained(tmp_path, argument, said):
    assert said in program(tmp_path, argument).stderr


def test_the_starter_stops_at_what_is_unwritten(tmp_path):
    done = run(sys.executable, ROOT / "starter/clusters/run.py", cwd=tmp_path)
    assert done.stderr.endswith("NotImplementedError\n")
