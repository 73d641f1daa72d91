"""The shopping project: its programs, its handout, its cases, and its download."""

import json
import re
import runpy
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from random import Random
from zipfile import ZipFile

import pytest
from support import autograder, edited, graded, run

from autograder.spec.catalog import find_project

PROJECT = find_project("shopping")
HANDOUT = (PROJECT.folder / "README.md").read_text(encoding="utf-8")
SAMPLE = PROJECT.starter / "shopping.csv"
checks = sys.modules[PROJECT.checks()[1].run.__module__]
visits = checks.visits


@pytest.fixture(scope="module")
def reference():
    return runpy.run_path(str(PROJECT.solution / "shopping.py"))


def test_the_program_reports_on_the_visits_that_it_kept_back():
    done = run(sys.executable, "-B", "shopping.py", "shopping.csv", cwd=PROJECT.solution)
    shape = r"Correct: (\d+)\nIncorrect: (\d+)\n(?:True \w+ Rate: \d+\.\d\d%\n){2}"
    assert sum(map(int, re.fullmatch(shape, done.stdout).groups())) == 200


@pytest.mark.parametrize(
    ("arguments", "said"), [([], "Usage"), (["gone"], "no file"), (["empty.csv"], "three labels")]
)
def test_bad_input_is_explained(reference, tmp_path, monkeypatch, arguments, said):
    (tmp_path / "empty.csv").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["shopping.py", *arguments])
    with pytest.raises(SystemExit, match=said):
        reference["main"]()


def test_the_generator_makes_the_sample_and_overwrites_nothing(tmp_path):
    command = [sys.executable, PROJECT.starter / "make_visits.py", tmp_path / "made.csv"]
    assert run(*command).returncode == 0
    assert "cannot write" in run(*command, "--seed", 1).stderr
    assert (tmp_path / "made.csv").read_bytes() == SAMPLE.read_bytes()


def test_the_sample_has_the_header_and_every_spelling_of_the_checks():
    header, *rows = [line.split(",") for line in SAMPLE.read_text().splitlines()]
    assert header == visits.COLUMNS
    for column, codes in visits.CODES.items():
        assert {row[header.index(column)] for row in rows} == set(codes)


def test_the_handouts_line_loads_despite_a_bom_and_blank_lines(reference, tmp_path):
    [line] = re.findall(r"^\d.*,TRUE$", HANDOUT, re.MULTILINE)
    [evidence] = re.findall(r"the evidence `(.*?)`", HANDOUT)
    (tmp_path / "a.csv").write_bytes(f"\ufeff{visits.HEADER}\r\n\r\n{line}\r\n\r\n".encode())
    assert repr(reference["load_data"](tmp_path / "a.csv")) == f"([{evidence}], [1])"


def test_the_handouts_rates(reference):
    rows = re.findall(r"^\| `(\[.*\])` \| `(\[.*\])` \| `(.*)` \|$", HANDOUT, re.MULTILINE)
    assert len(rows) == 3
    for labels, predictions, rates in rows:
        assert repr(reference["evaluate"](json.loads(labels), json.loads(predictions))) == rates


def test_each_unseen_row_has_one_nearest_row_by_a_wide_margin():
    for seed in range(20):
        for training in checks.cases.trainings(Random(seed)):
            for own, unseen in zip(training.evidence, training.unseen, strict=True):
                for row in training.evidence:
                    gap = max(abs(a - b) for a, b in zip(row, unseen, strict=True))
                    assert gap == 1 if row is own else gap >= 9


def test_a_habit_that_pandas_3_broke_is_named_and_costs_only_its_function():
    habit = """
def load_data(filename):
    raise TypeError("Invalid value '1' for dtype 'str'")
"""
    results = graded("shopping", edited("shopping", habit))
    assert "Since pandas 3" in results["rows"].message
    assert results["model"].status == results["sensitivity"].status == "passed"


def test_the_download_lands_where_the_handout_says(tmp_path, monkeypatch):
    with ZipFile(tmp_path / "online+shoppers+purchasing+intention+dataset.zip", "w") as archive:
        archive.write(SAMPLE, "online_shoppers_intention.csv")
        archive.writestr("stray.txt", "")
    (work := tmp_path / "work").mkdir()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as web:
        threading.Thread(target=web.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{web.server_port}"
        done = autograder("data", "shopping", "--mirror", url, cwd=work)
        web.shutdown()
    assert "Sakar and Kastro" in done.stdout, done.stderr
    [path] = work.rglob("*.*")
    assert f"$ python shopping.py {path.relative_to(work).as_posix()}\n" in HANDOUT
    assert path.read_bytes() == SAMPLE.read_bytes()
