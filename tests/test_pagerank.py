import doctest
import runpy
import sys
from random import Random

import numpy as np
import pytest
from support import ROOT, edited, graded, run, variant

from projects.pagerank import cases
from projects.pagerank.tolerances import ROUNDING, TAIL, THRESHOLD, iteration_error, likely_counts
from projects.pagerank.web import Web

SOLUTION = ROOT / "solutions/pagerank"
HANDOUT = ROOT / "projects/pagerank/README.md"
REFERENCE = runpy.run_path(str(SOLUTION / "pagerank.py"))


def iterated_webs(seeds):
    kinds = cases.well_linked, cases.with_no_way_in, cases.with_no_way_out
    webs = (case.web for seed in range(seeds) for kind in kinds for case in kind(Random(seed)))
    return list({str(web): web for web in webs}.values())


def moves_of(web):
    """From the reference, so that the judge's own matrix is not taken on trust."""
    rows = (REFERENCE["transition_model"](web.corpus(), page, web.damping) for page in web.pages)
    return np.array([[row[page] for page in web.pages] for row in rows])


def count_distribution(moves, page, n):
    """[start, k] is the exact probability that k of n samples fall on the page with this index."""
    chances = np.zeros((len(moves), n + 1))
    chances[:, 0] = 1
    for done in range(n):
        chances[:, : done + 1] = moves @ chances[:, : done + 1]
        chances[page, 1:], chances[page, 0] = chances[page, :-1].copy(), 0
    return chances


def tails(chances, likely):
    """The chances of too few and of too many, each from its worst start."""
    return chances[:, : likely.start].sum(1).max(), chances[:, likely.stop :].sum(1).max()


def test_exact_ranks_are_the_chains_limit():
    for web in iterated_webs(3):
        limit = np.linalg.matrix_power(moves_of(web), 512)[0]
        assert list(web.ranks.values()) == pytest.approx(limit, abs=1e-10)


def test_a_right_sampler_fails_less_than_once_in_a_million():
    """Not by simulation: the distribution of each count is computed exactly."""
    runs = [list(cases.long_walks(Random(seed))) for seed in range(3)]
    assert all(sum(2 * len(walk.likely) for walk in walks) * TAIL <= 1e-6 for walks in runs)
    for web, n, _, likely in {str(walk): walk for walks in runs for walk in walks}.values():
        for index, page in enumerate(web.pages):
            chances = count_distribution(moves_of(web), index, n)
            assert chances.sum(1) == pytest.approx(1)
            assert max(tails(chances, likely[page])) <= TAIL
            # Nor is the limit slack: a quarter closer, the same sampler would break the promise.
            mean = n * web.ranks[page]
            closer = round(mean + 0.75 * (likely[page].stop - mean))
            assert tails(chances, range(closer))[1] > TAIL


def test_limits_allow_for_correlation():
    lingering, independent = Web("a:b b:a c:de d:ce e:cd"), Web("a: b:")
    chances = count_distribution(moves_of(lingering), 2, 1024)
    assert max(tails(chances, likely_counts(lingering, "c.html", 1024))) <= TAIL
    circling = Web("a:b b:a")  # the same ranks as for independent coin tosses
    widths = [len(likely_counts(web, "a.html", 1024)) for web in (circling, independent)]
    assert widths[0] < widths[1] / 2


def settle(web, in_place=False, leaky=False, rescale=False, size=np.abs):
    """The last two rounds of one way to iterate."""
    jump = (1 - web.damping) / len(web.pages)
    follows = moves_of(web) - jump
    if leaky:
        follows[[not out for out in web.links.values()]] = 0
    ranks = np.full(len(web.pages), 1 / len(web.pages))
    while True:
        old = ranks.copy()
        for page in range(len(ranks)):
            ranks[page] = jump + (ranks if in_place else old) @ follows[:, page]
        if rescale:
            ranks /= ranks.sum()
        if size(ranks - old).max() <= THRESHOLD:
            return [old, ranks]


def test_every_way_of_obeying_the_stopping_rule_is_within_the_bound():
    for web in iterated_webs(8):
        exact = np.array(list(web.ranks.values()))
        allowed = np.array([iteration_error(web, page) for page in web.pages]) + 1e-12  # for floats
        plain = settle(web) + settle(web, in_place=True) + settle(web, in_place=True, rescale=True)
        # Dropping what pages with no links pass on is right too, if the ranks are rescaled last.
        leaky = settle(web, leaky=True) + settle(web, leaky=True, in_place=True)
        for ranks in plain + [each / each.sum() for each in plain + leaky]:
            assert (abs(ranks - exact) <= allowed).all(), web
        assert (abs(settle(web, size=np.positive)[1] - exact) <= allowed + ROUNDING).all(), web


def test_random_corpora_lack_the_links_that_they_should():
    random = Random(1)
    for lacking in [(0, 0), (2, 0), (0, 1), (1, 2)] * 20:
        links = cases.random_web(random, random.randint(4, 8), *lacking).corpus()
        unlinked = links.keys() - set().union(*links.values())
        assert (len(unlinked), sum(not out for out in links.values())) == lacking
        assert not any(page in out for page, out in links.items())


def test_a_wrong_model_does_not_cost_the_sampling_points():
    results = graded("pagerank", variant("pagerank", "model_lacks_pages"))
    failed = {name for name, result in results.items() if result.status != "passed"}
    assert failed == {"transition_links", "transition_no_links"}


def test_unwise_work_gets_advice():
    for name, words in [("in_place", "do not sum to 1"), ("fills_in_the_corpus", "Work on a copy")]:
        result = graded("pagerank", variant("pagerank", name))["iterate_no_links_out"]
        assert result.status == "passed"
        assert words in " ".join(result.advice)


@pytest.mark.parametrize("value", ["1e308", "-1", "1 / len(corpus)"])
def test_the_same_value_for_every_page_earns_nothing_for_ranks(value):
    constant = f"lambda corpus, *_: dict.fromkeys(corpus, {value})"
    files = edited("pagerank", f"sample_pagerank = iterate_pagerank = {constant}")
    results = graded("pagerank", files).values()
    assert {each.status for each in results if each.name.startswith(("sa", "it"))} == {"failed"}


def test_the_handouts_examples():
    outcome = doctest.testfile(str(HANDOUT), module_relative=False, globs=dict(REFERENCE))
    assert outcome.attempted
    assert not outcome.failed
    handout = HANDOUT.read_text()
    printed = run(sys.executable, "pagerank.py", "corpus0", cwd=SOLUTION).stdout
    assert printed[printed.index("Ranks from iteration") :] in handout
    likely = likely_counts(Web("a:b b:"), "a.html", 1024)
    assert f"from {likely[0]} to {likely[-1]} visits" in handout
    assert f"{iteration_error(Web('a:b b:a c:a'), 'c.html'):.4f} for a rank of 0.05" in handout


@pytest.mark.parametrize(("name", "size"), [("corpus0", 4), ("corpus1", 7), ("corpus2", 8)])
def test_the_program_ranks_each_corpus(name, size):
    lines = run(sys.executable, "pagerank.py", name, cwd=SOLUTION).stdout.splitlines()
    assert sum(".html: 0." in line for line in lines) == 2 * size


def test_crawl_reads_pages_that_students_write(tmp_path):
    (tmp_path / "a.html").write_bytes(
        b"\xef\xbb\xbf<A class=x\r\n HREF='./b.html#top'>caf\xe9</A>\r\n\r\n<a href=\"a.html\">"
        b'<a href="gone.html"><!-- <a href="c.html"> -->'
    )
    for name in ["b.html", "c.html", "notes.txt"]:
        (tmp_path / name).touch()
    assert REFERENCE["crawl"](tmp_path) == {"a.html": {"b.html"}, "b.html": set(), "c.html": set()}


@pytest.mark.parametrize(("folder", "said"), [(".", "no .html files"), ("gone", "Cannot read")])
def test_a_folder_without_pages_is_explained(tmp_path, folder, said):
    assert said in run(sys.executable, SOLUTION / "pagerank.py", folder, cwd=tmp_path).stderr
