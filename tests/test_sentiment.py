import doctest
import runpy
import shlex
import sys
from random import Random

import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from support import ROOT, edited, graded, run, variant

from projects.sentiment import cases

SOLUTION = ROOT / "solutions/sentiment"
HANDOUT = ROOT / "projects/sentiment/README.md"
REFERENCE = runpy.run_path(str(SOLUTION / "sentiment.py"))


def program(*arguments, folder=SOLUTION):
    return run(sys.executable, "run.py", *arguments, cwd=folder)


def failed(files):
    return {name for name, each in graded("sentiment", files).items() if each.status != "passed"}


def test_the_handouts_examples():
    outcome = doctest.testfile(str(HANDOUT), module_relative=False, globs=dict(REFERENCE))
    assert outcome.attempted
    assert not outcome.failed


def test_the_program_prints_what_the_handout_shows():
    _, opinions, facts = HANDOUT.read_text().split("$ python run.py ")
    for shown in (opinions, facts):
        command, _, printed = shown.partition("```")[0].partition("\n")
        assert program(*shlex.split(command)).stdout == printed


def test_the_oracle_agrees_with_scikit_learn():
    random = Random(0)
    for urns in cases.corpora(random):
        texts, labels = zip(*urns.labelled, strict=True)
        counter = CountVectorizer(analyzer=str.split)
        model = MultinomialNB(alpha=urns.alpha).fit(counter.fit_transform(texts), labels)
        new = [" ".join(random.choices(cases.WORDS, k=size)) for size in (0, 3, 10, 1000)]
        theirs = model.predict_proba(counter.transform(new))
        for belief, row in zip(urns.beliefs(new), theirs, strict=True):
            assert belief == pytest.approx(dict(zip(model.classes_, row, strict=True)), abs=1e-9)


def test_only_learning_reaches_the_pass_mark_on_twenty_seeds():
    for seed in range(20):
        [case] = cases.reviews(Random(seed))
        guesses = REFERENCE["classify"](*case.arguments())
        assert sum(map(str.__eq__, guesses, case.answer)) >= cases.PASS_MARK
        assert max(map(case.answer.count, cases.LABELS)) < cases.PASS_MARK


def test_an_early_mistake_costs_only_its_own_points():
    assert failed(variant("sentiment", "smooths_only_the_top")) <= {
        "smoothing",
        "likeliest_label",
        "new_reviews",
    }
    assert failed(variant("sentiment", "underflows")) == {"long_texts"}


def test_rounding_long_texts_to_certainty_does_not_pass():
    define = (
        "exact = posterior\ndef posterior(bag, *model):\n    digits = 0 if sum(bag.values()) > 99 "
    )
    define += "else 9\n    return {k: round(p, digits) for k, p in exact(bag, *model).items()}"
    assert failed(edited("sentiment", define)) == {"long_texts"}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("opinions gone", "autograder data"),
        ("opinions sample --alpha 0", "above 0"),
        ("facts gone", "Cannot read"),
    ],
)
def test_bad_input_is_explained(arguments, said):
    assert said in program(*arguments.split()).stderr


@pytest.mark.parametrize("arguments", ["opinions sample", "facts sample/capitals.txt"])
def test_the_starter_stops_where_the_work_begins(arguments):
    done = program(*arguments.split(), folder=ROOT / "starter/sentiment")
    assert done.stderr.endswith("NotImplementedError\n")
