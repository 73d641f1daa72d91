"""What `verify` leaves out. TensorFlow stays in one subprocess: other tests fork this one."""

import json
import sys
from collections import Counter, defaultdict
from random import Random

import numpy as np
from PIL import Image
from support import run

from autograder.runner.launcher import environment
from autograder.spec.catalog import find_project

PROJECT = find_project("ngrams")
checks = sys.modules[PROJECT.checks()[-1].run.__module__]
cases, lessons = checks.cases, checks.lessons

SESSION = """
import contextlib, doctest, io, json, runpy, sys
handout, solution, starter = sys.argv[1:]
sys.path.insert(0, solution)
import ngrams, run

def output(command):
    sys.argv[1:], printed = command.split(), io.StringIO()
    try:
        with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
            run.main()
    except (SystemExit, NotImplementedError) as stop:
        return printed.getvalue() + repr(stop)
    return printed.getvalue()

commands = ["book.txt -n 2 --epochs 0 --length 5", "--epochs 4 --seed 1", "-n 0"]
seen = {each: output(each) for each in [*commands, "none.txt", "short.txt", "binary.txt"]}
seen["handout"] = doctest.testfile(handout, False, globs=vars(ngrams))
vars(ngrams).update(runpy.run_path(starter))
print(json.dumps(seen | {"starter": output("")}))
"""


def test_the_program(tmp_path):
    """One test, so that parallel runs import TensorFlow once."""
    story = "It\N{RIGHT SINGLE QUOTATION MARK}s late. " * 10
    book = f"Title\n*** START OF THE BOOK ***\n{story}\n*** END OF THE BOOK ***\nLicence"
    (tmp_path / "book.txt").write_text(book, encoding="utf-8")
    (tmp_path / "short.txt").write_text("Too few.")
    (tmp_path / "binary.txt").write_bytes(b"\xff\xfe\x00")
    paths = PROJECT.folder / "README.md", PROJECT.solution, PROJECT.starter / "ngrams.py"
    done = run(sys.executable, "-B", "-c", SESSION, *paths, cwd=tmp_path, env=environment())
    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout.splitlines()[-1])
    assert seen["handout"] == [0, 9]  # examples that failed, of all
    assert seen["book.txt -n 2 --epochs 0 --length 5"].endswith("\n  it's late. it's late\n\n")
    counted, _, trained = seen["--epochs 4 --seed 1"].partition("perplexity was least after epoch")
    assert counted.splitlines()[0] in paths[0].read_text(encoding="utf-8")
    assert float(trained.split()[1]) < 60  # guessing gives over 150
    assert "The network:\n  the tide comes in twice a" in trained
    for picture in "counts.png", "training.png":
        assert np.std(Image.open(tmp_path / picture).convert("L")) > 10
    assert "-n must be from 1" in seen["-n 0"]
    assert "Cannot read none.txt" in seen["none.txt"]
    assert "needs 20 tokens, and has 3" in seen["short.txt"]
    assert "not text in UTF-8" in seen["binary.txt"]
    assert seen["starter"] == "NotImplementedError()"


def test_passages_have_the_tokens_that_the_handouts_rules_give():
    def spaced(before, character, after):
        if character.isalnum() or (character == "'" and before.isalnum() and after.isalnum()):
            return character.lower()
        return f" {character} " if character in cases.MARKS else " "

    for seed in range(50):
        for text, tokens in cases.passages(Random(seed)):
            assert "".join(map(spaced, " " + text, text, text[1:] + " ")).split() == tokens


def test_the_lesson_needs_both_memory_and_order():
    [lesson] = lessons.animals(Random(0))

    def accuracy_from(clue):
        verbs = defaultdict(Counter)
        for window, verb in zip(lesson.inputs, lesson.targets, strict=True):
            verbs[clue(window)][verb] += 1
        known = (verbs[clue(window)] for window in lesson.unseen)
        return lesson.accuracy([max(seen, key=seen.get, default=-1) for seen in known])

    assert accuracy_from(lambda window: window[1]) == 1
    assert accuracy_from(lambda window: tuple(window[-4:])) < 0.35
    assert accuracy_from(lambda window: frozenset([window[1], window[5]])) < 0.6
    assert accuracy_from(tuple) == 0  # no unseen window was taught
