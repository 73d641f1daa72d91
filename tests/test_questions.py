"""The questions project: its program, its handout, its verifier, and life without a network."""

import json
import re
import sys
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest
from support import edited, graded, run

from autograder.runner.launcher import environment
from autograder.spec.catalog import find_project

PROJECT = find_project("questions")
HANDOUT = (PROJECT.folder / "README.md").read_text(encoding="utf-8")
checks = sys.modules[PROJECT.checks()[1].run.__module__]
searches, texts = checks.searches, checks.texts

# Any use of the network ends the process. NLTK imports much faster without the three libraries.
PRELUDE = """
import os, sys
sys.addaudithook(lambda event, _: event.startswith(("socket.", "urllib.")) and os._exit(9))
sys.modules.update(scipy=None, sklearn=None, pandas=None)
"""


def python(code, *arguments, typed=""):
    command = [sys.executable, "-B", "-c", PRELUDE + code, *arguments]
    return run(*command, cwd=PROJECT.solution, input=typed, env=environment())


def program(*arguments, typed=""):
    code = "import runpy; runpy.run_path('questions.py', run_name='__main__')"
    return python(code, *arguments, typed=typed)


def evaluated(expressions):
    """What the reference makes of these. It changes NLTK, so it gets a process of its own."""
    done = python(f"from questions import *\nimport json\nprint(json.dumps([{expressions}]))")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def table(section):
    text = HANDOUT.partition(f"### {section}.")[2].partition("\n##")[0]
    rows = re.findall(r"^\| (`.*) \|$", text, re.MULTILINE)
    assert rows
    return [[cell.strip("`") for cell in row.split(" | ")] for row in rows]


def documents(text):
    return {part: part.split() for part in text.split(" / ")}


@pytest.mark.parametrize(("question", "answer"), re.findall(r"Query: (.*)\n(.*)", HANDOUT))
def test_the_handouts_questions_are_answered_with_no_network(question, answer):
    assert program("corpus", typed=question).stdout == f"Query: {answer}\n"


def test_a_corpus_may_have_a_bom_crlf_blank_lines_and_strays(tmp_path):
    (tmp_path / "a.txt").write_bytes("\ufeffOwls hoot. Ants dig.\r\n\r\nBees hum.\r\n".encode())
    (tmp_path / "empty.txt").touch()
    (tmp_path / "a.png").write_bytes(b"\xff")
    ask = f"answer({{!r}}, load_files({str(tmp_path)!r}))".format
    questions = ["Do owls eat yaks?", "What is it?", "yaks"]
    assert evaluated(", ".join(map(ask, questions))) == [["Owls hoot."], [], []]


def test_bad_input_is_explained(tmp_path):
    assert "not a folder with .txt files" in program(tmp_path).stderr
    (tmp_path / "a.txt").write_text("Owls hoot.", encoding="utf-16")
    assert "Save each file as UTF-8" in program(tmp_path).stderr


def test_the_handouts_words_and_idfs():
    rows = table(2)
    got = evaluated(", ".join(f"tokenize({text})" for text, _ in rows))
    assert got == [json.loads(words) for _, words in rows]
    rows = table(3)
    got = evaluated(", ".join(f"compute_idfs({documents(row[0])})" for row in rows))
    assert [[f"{it['ant']:.3f}", f"{it['bee']:.3f}"] for it in got] == [row[1:] for row in rows]


@pytest.mark.parametrize(("section", "kind"), [(4, "files"), (5, "sentences")])
def test_the_handouts_scores_are_those_of_the_checks(section, kind):
    for query, text, weights, *columns in table(section):
        idfs = {word: float(idf) for word, idf in map(str.split, weights.split(", "))}
        lists = documents(text).values()
        scores = [searches._score(kind, query.split(), words, idfs) for words in lists]
        assert scores[1] > scores[0]
        for index, column in enumerate(columns):
            assert [score[index] for score in scores] == list(map(Fraction, column.split(", ")))


@pytest.mark.parametrize("cases", [searches.files_with_misses, searches.tied_sentences])
def test_the_verifier_accepts_exactly_the_rankings_with_the_best_scores(cases):
    for search in cases(Random(0)):
        best = sorted(search.scores.values(), reverse=True)[: search.n]
        for ranking in permutations(search.scores, search.n):
            right = [search.scores[name] for name in ranking] == best
            assert (checks.flaw(search, list(ranking)) is None) == right
        if search.n > 1:
            assert "twice" in checks.flaw(search, search.best[:1] * search.n)


def test_the_checks_agree_with_the_starters_stop_words():
    listed = set((PROJECT.starter / "stopwords.txt").read_text().split())
    assert listed >= set(texts.STOP_WORDS)
    assert listed.isdisjoint(texts.WORDS)


def test_other_nltk_data_is_explained_and_costs_only_its_function():
    define = "def tokenize(document):\n    return nltk.data.find('corpora/absent')"
    results = graded("questions", edited("questions", define))
    assert "no NLTK data but stop words" in results["words"].message
    assert results["best_sentences"].status == "passed"
