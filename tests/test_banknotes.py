"""The banknotes lab: its handout, its program, and its oracles against scikit-learn's."""

import doctest
import re
import runpy
import sys
from random import Random

import numpy as np
import pytest
from PIL import Image
from sklearn import linear_model, metrics, naive_bayes, neighbors
from support import ROOT, run

from autograder.spec.catalog import find_project

LAB = find_project("banknotes")
checks = sys.modules[LAB.checks()[1].run.__module__]
reference = runpy.run_path(str(LAB.solution / "banknotes.py"))
notes = runpy.run_path(str(LAB.solution / "notes.py"))


def test_the_handouts_examples():
    handout = LAB.folder / "README.md"
    failed, tried = doctest.testfile(str(handout), False, globs=reference, encoding="utf-8")
    assert tried and not failed


def test_the_program_scores_all_five_methods_and_draws(tmp_path):
    done = run(sys.executable, "-B", LAB.solution / "run.py", "--network", cwd=tmp_path)
    table = dict(re.findall(r"^(\w[\w ]*?) +([\d.]+)%", done.stdout, re.MULTILINE))
    assert list(table) == ["nearest neighbour", "perceptron", "SVM", "naive Bayes", "network"]
    assert float(table["SVM"]) > 90
    assert len(Image.open(tmp_path / "boundaries.png").getcolors(10**6)) > 100


def test_the_starter_stops_at_what_is_not_written(tmp_path):
    done = run(sys.executable, "-B", LAB.starter / "run.py", cwd=tmp_path)
    assert done.stderr.endswith("NotImplementedError\n")


def test_the_benchmark_fails_on_notes_that_are_not_the_lectures(tmp_path):
    rows, labels = notes["made_up"](200)
    np.savetxt(tmp_path / "a.csv", np.column_stack([rows, labels]), delimiter=",")
    script = ROOT / "benchmarks" / "banknotes_accuracy.py"
    done = run(sys.executable, "-B", script, tmp_path / "a.csv", "--splits", 3)
    assert done.returncode == 1
    assert re.search(r"^\| perceptron \| 98.7% .* NO \|$", done.stdout, re.MULTILINE)


@pytest.mark.parametrize("heading", ["", "\ufeffvariance,skewness,curtosis,entropy,class\r\n"])
def test_a_file_loads_with_or_without_headings(tmp_path, heading):
    (tmp_path / "a.csv").write_bytes((heading + "1,2,3,4,0\r\n-1,2,3,4.5,1\r\n\r\n" * 20).encode())
    assert notes["load"](tmp_path / "a.csv") == ([[1, 2, 3, 4], [-1, 2, 3, 4.5]] * 20, [0, 1] * 20)


@pytest.mark.parametrize("line", ["1,2,3,0", "1,2,3,4,2", "1,x,3,4,0", "1,nan,3,4,0"])
def test_a_bad_line_is_named(tmp_path, line):
    (tmp_path / "a.csv").write_text(f"1,2,3,4,0\n{line}\n")
    with pytest.raises(ValueError, match="line 2"):
        notes["load"](tmp_path / "a.csv")


def test_one_kind_of_note_is_not_enough(tmp_path):
    (tmp_path / "a.csv").write_text("1,2,3,4,0\n" * 50)
    with pytest.raises(ValueError, match="each kind"):
        notes["load"](tmp_path / "a.csv")


def test_the_perceptron_copes_with_a_file_that_is_sorted_by_label(monkeypatch):
    monkeypatch.setattr(reference["random"], "sample", Random(0).sample)
    rows, labels = notes["made_up"]()
    assert reference["accuracy"](labels, reference["perceptron"](rows, labels, rows)) > 0.8


def test_scikit_learns_neighbours_are_judged_fair_and_most_votes_have_one_winner():
    verdicts = []
    for case in checks.cases.neighbourhoods(Random(0)):
        rows, labels, unseen, k = case.arguments()
        theirs = neighbors.KNeighborsClassifier(k).fit(rows, labels).predict(unseen)
        for note, label in zip(unseen, theirs, strict=True):
            verdicts.append(checks.fair_verdicts(rows, labels, note, k))
            assert label in verdicts[-1]
    assert 0 < verdicts.count({0, 1}) < len(verdicts) / 2


def test_the_dual_perceptron_matches_scikit_learns():
    rows, labels = notes["made_up"](40)  # the first is genuine, so a sum of 0 is wrong for both
    model = linear_model.Perceptron(eta0=0.5, max_iter=5, tol=None, shuffle=False).fit(rows, labels)
    theirs = [*model.intercept_, *model.coef_[0]]
    assert checks.dual_perceptron(rows, labels, 0.5, 5) == pytest.approx(theirs)


def test_the_judges_naive_bayes_matches_scikit_learns():
    for exam in checks.exams.overlapping(Random(0)):
        logs = naive_bayes.GaussianNB().fit(exam.rows, exam.labels).predict_log_proba(exam.unseen)
        odds = checks.exams.log_odds(exam.rows, exam.labels, exam.unseen)
        assert odds == pytest.approx(logs[:, 1] - logs[:, 0], abs=1e-5)
        assert set(exam.answers) == {0, 1}


def test_the_scores_match_scikit_learns():
    for case in list(checks.cases.outcomes(Random(0)))[::4]:
        pair = case.arguments()
        p, r = reference["precision"](*pair), reference["recall"](*pair)
        theirs = metrics.precision_recall_fscore_support(*pair, average="binary", zero_division=0)
        assert (p, r, reference["f1"](p, r)) == pytest.approx(theirs[:3])
        assert reference["accuracy"](*pair) == pytest.approx(metrics.accuracy_score(*pair))
