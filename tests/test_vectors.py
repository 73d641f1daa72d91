import doctest
import runpy
import sys
from random import Random

import numpy as np
import pytest
from PIL import Image
from scipy.spatial import distance
from scipy.special import softmax
from support import ROOT, edited, graded, run

from projects.vectors import cases
from projects.vectors.checks import lead, margin

SOLUTION = ROOT / "solutions/vectors"
HANDOUT = ROOT / "projects/vectors/README.md"
REFERENCE = runpy.run_path(str(SOLUTION / "vectors.py"))
WORDNET = runpy.run_path(str(SOLUTION / "wordnet.py"))

# Made up, in WordNet's format. The count of words is hexadecimal.
NOUNS = f"""\
  1 The licence comes first
00000001 03 n 01 animal 0 002 ~ 00000002 n 0000 ~ 00000004 n 0000 | a thing that moves
00000002 05 n 03 dog 0 Dog 1 good_boy 0 002 @ 00000001 n 0000 #m 00000004 n 0000 | it barks; "woof"
00000003 05 n 01 Sirius 0 001 @i 00000002 n 0000 | a dog in the sky
00000004 05 n 10 {" ".join(f"cat{n} 0" for n in range(16))} 001 @ 00000001 n 0000 | it purrs
"""


@pytest.fixture
def wordnet(tmp_path):
    folder = tmp_path / "wordnet-3.0"
    folder.mkdir()
    for part, text in {"noun": NOUNS, "verb": "", "adj": "", "adv": ""}.items():
        (folder / f"data.{part}").write_text(text)
    return folder


def program(*arguments, cwd, folder=SOLUTION):
    return run(sys.executable, folder / "run.py", *arguments, cwd=cwd)


def test_the_handouts_examples():
    outcome = doctest.testfile(str(HANDOUT), module_relative=False, globs=dict(REFERENCE))
    assert outcome.attempted
    assert not outcome.failed


def test_the_oracles_agree_with_scipy():
    for given, answer in cases.angles(Random(0)):
        if any(given["u"]) and any(given["v"]):
            assert answer == pytest.approx(1 - distance.cosine(given["u"], given["v"]))
    for given, answer in cases.predictions(Random(0)):
        scores = np.inner(given["inputs"], given["outputs"])[given["centres"]]
        assert np.allclose(answer, softmax(scores, axis=1))


def test_every_language_is_learnt_with_a_wide_margin():
    """There are no other languages, so no seed can fail right work."""
    for number in range(cases.LANGUAGES):
        case = cases.language(number, Random(number))
        *arrays, rate, size, epochs = case.arguments()
        trained = REFERENCE["train"](*map(np.array, arrays), rate, size, epochs)
        inputs, outputs = (each.tolist() for each in trained)
        words = range(len(inputs))
        assert min(margin(inputs, case.answer, word) for word in words) > 0.2
        assert min(lead(inputs, outputs, case.answer, word) for word in words) > 0.2
        assert min(margin(arrays[0], case.answer, word) for word in words) < 0


def test_the_seed_only_renumbers_a_languages_words():
    one, other = (cases.language(0, Random(seed)) for seed in (1, 2))
    assert one.answer != other.answer

    def unnumbered(case):
        given = case.given
        return [(given["inputs"][c], given["inputs"][t], case.answer[c]) for c, t in given["pairs"]]

    assert unnumbered(one) == unnumbered(other)


@pytest.mark.parametrize("body", ["return u @ v", "raise NotImplementedError"])
def test_a_wrong_cosine_costs_only_its_own_point(body):
    results = graded("vectors", edited("vectors", f"def cosine(u, v): {body}"))
    assert [name for name, each in results.items() if each.status != "passed"] == ["cosine"]


@pytest.mark.parametrize("value", ["0", "1", "1e308", "-1e-320"])
def test_constant_weights_have_learnt_nothing(value):
    define = f"def train(inputs, *_): return [np.full_like(inputs, {value})] * 2"
    assert graded("vectors", edited("vectors", define))["learns"].status == "failed"


def test_the_program_learns_the_toy_language_and_draws_it(tmp_path):
    printed = program("toy", cwd=tmp_path).stdout
    for answer in ["king is to queen", "boy is to girl", "father is to mother"]:
        assert f"man is to woman as {answer}" in printed
    neighbours = printed.partition("Nearest to dog: ")[2].splitlines()[0]
    assert set(neighbours.split(", ")) == {"cat", "goat", "horse"}
    with Image.open(tmp_path / "vectors.png") as picture:
        assert np.asarray(picture.convert("L")).std() > 20


def test_wordnets_format_is_read(wordnet):
    senses, hypernyms = WORDNET["read_nouns"](wordnet)
    assert senses["dog"] == senses["good boy"] == ["00000002"]
    assert senses["cat15"] == ["00000004"]
    assert list(hypernyms.values()) == [[], ["00000001"], ["00000002"], ["00000001"]]
    sentences = [each.strip() for each in WORDNET["read_definitions"](wordnet)]
    assert sentences[:3] == ["a thing that moves", "it barks", '"woof"']


def test_the_program_looks_nouns_up(wordnet):
    assert program("noun", "Dog", "cat3", cwd=wordnet.parent).stdout.splitlines() == [
        "Synonyms: good boy",
        "Broader: animal",
        "Narrower: sirius",
        "Similarity to cat3: 0.333",
    ]
    assert "no noun 'dogs'" in program("noun", "dogs", cwd=wordnet.parent).stderr


def test_a_missing_wordnet_is_explained(tmp_path):
    assert "autograder data" in program("real", cwd=tmp_path).stderr


def test_the_starter_stops_where_the_work_begins(tmp_path):
    done = program("toy", cwd=tmp_path, folder=ROOT / "starter/vectors")
    assert done.stderr.endswith("NotImplementedError\n")
