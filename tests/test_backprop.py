import doctest
import runpy
import sys
from random import Random

import numpy as np
import pytest
from support import ROOT, edited, graded, run

from projects.backprop import cases, checks, oracle, probes

SOLUTION = ROOT / "solutions/backprop"
REFERENCE = runpy.run_path(str(SOLUTION / "backprop.py"))


def failed(files):
    return {name for name, each in graded("backprop", files).items() if each.status != "passed"}


@pytest.fixture(autouse=True)
def one_thread(monkeypatch):
    """On arrays this small, BLAS's other threads only spin."""
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture
def stripes(tmp_path):
    """A file in MNIST's layout, in which an image's label is where its stripe lies."""
    labels = np.arange(600, dtype=np.uint8) % 3
    images = np.random.default_rng(0).integers(0, 30, (600, 28, 28), np.uint8)
    for image, label in zip(images, labels, strict=True):
        image[4 + 8 * label : 8 + 8 * label, 10:18] = 255
    path = tmp_path / "stripes.npz"
    np.savez(path, x_train=images[60:], y_train=labels[60:], x_test=images[:60], y_test=labels[:60])
    return path


def test_the_handouts_example():
    handout = str(ROOT / "projects/backprop/README.md")
    outcome = doctest.testfile(handout, module_relative=False, globs=dict(REFERENCE))
    assert outcome.attempted
    assert not outcome.failed


def test_the_judges_differences_agree_with_complex_steps():
    for seed in range(5):
        for case in cases.backward_passes(Random(seed)):
            parts, *rest = case.arguments()
            slopes = probes._backward(list(map(np.array, parts.values())), *map(np.array, rest))
            for ours, exact in zip(case.answer.values(), slopes, strict=True):
                assert np.array(ours) == pytest.approx(exact, abs=1e-7)


def test_the_judges_softmax_survives_extremes():
    assert oracle.chances([-900, 900, 900]) == pytest.approx([0, 0.5, 0.5])


def test_the_reference_learns_on_twenty_seeds(monkeypatch):
    monkeypatch.syspath_prepend(SOLUTION)
    for seed in range(20):
        [task] = cases.tasks(Random(seed))
        [predictions] = probes.learn(None, *task.arguments()[:-1], task.seeds[:1])
        assert checks.accuracy(predictions, task.test.labels) >= checks.PASS_MARK
    for name in ("backprop", "training"):
        del sys.modules[name]


def test_the_labels_of_unseen_points_stay_with_the_judge():
    [task] = cases.tasks(Random(0))
    assert task.test.labels not in task.arguments()
    assert str(task.test.labels) not in task.setup()


def test_mistakes_in_forward_and_backward_do_not_cost_trains_points():
    edits = [["np.maximum(x @ network.w1 + network.b1, 0)", "x @ network.w1 + network.b1"]]
    edits.append([" * (hidden > 0)", ""])  # a linear network, which cannot learn the task
    assert failed(edited("backprop", replace=edits)) == {"forward", "backward_hidden", "learns"}


def test_a_mistake_in_softmax_does_not_cost_forwards_points():
    assert failed(edited("backprop", "def softmax(scores): return None")) == {"softmax", "learns"}


def test_the_program_learns_small_digits_and_draws(tmp_path):
    printed = run(sys.executable, SOLUTION / "run.py", cwd=tmp_path).stdout
    assert float(printed.partition("Right on ")[2].partition("%")[0]) > 95
    assert (tmp_path / "backprop.png").read_bytes().startswith(b"\x89PNG")


def test_the_program_reads_a_file_like_mnist(stripes):
    printed = run(sys.executable, SOLUTION / "run.py", stripes, cwd=stripes.parent).stdout
    assert "Right on 100.00% of 60 unseen images.\nSaved" in printed


def test_a_missing_file_is_explained(tmp_path):
    done = run(sys.executable, SOLUTION / "run.py", "gone.npz", cwd=tmp_path)
    assert done.stderr.startswith("Cannot read MNIST from gone.npz")


def test_the_starter_stops_where_the_work_begins(tmp_path):
    done = run(sys.executable, ROOT / "starter/backprop/run.py", cwd=tmp_path)
    assert done.stderr.endswith("NotImplementedError\n")


def test_the_benchmark_runs_both_recipes(stripes):
    benchmark = ROOT / "benchmarks/backprop_mnist.py"
    printed = run(sys.executable, benchmark, stripes, "--runs", 1, "--validate").stdout
    assert printed.count("seed 0: 100.00%") == 2
