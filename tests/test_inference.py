import sys
from random import Random

import pytest
import sympy
from support import ROOT, edited, graded, run, variant, write

from projects.inference import cases
from projects.inference.notation import conjunction

SOLUTION = ROOT / "solutions/inference"
CONNECTIVES = {
    "Not": sympy.Not,
    "And": sympy.And,
    "Or": sympy.Or,
    "Implication": sympy.Implies,
    "Biconditional": sympy.Equivalent,
}


@pytest.fixture(scope="module")
def printed():
    """What the program says of each puzzle."""
    done = run(sys.executable, "run.py", cwd=SOLUTION, check=True)
    return dict(section.split("\n", 1) for section in done.stdout.split("== ")[1:])


def test_it_rained_and_the_visit_was_to_dumbledore(printed):
    assert printed["visits"] == "  rain: yes, hagrid: no, dumbledore: yes\n"


def test_the_lectures_normal_form(printed):
    assert printed["cnf"].endswith("becomes (~P or R) and (~Q or R)\n")


def test_the_lectures_proof(printed):
    first, *steps = printed["resolution"].splitlines()
    assert (first, len(steps)) == ("Suppose ~A. Then:", 3)
    assert steps[-1].endswith("give ()")


def test_clue_is_scarlet_in_the_library_with_the_knife(printed):
    _, early, late = printed["clue"].split("After")
    assert ": yes" not in early
    assert "mustard: no, plum: no, scarlet: yes" in late
    assert "ballroom: no, kitchen: no, library: yes" in late
    assert "knife: yes, revolver: no, wrench: no" in late
    assert "Suppose ~knife" in late
    assert late.endswith("give ()\n")


def test_the_order_of_quantifiers_matters(printed):
    forwards, backwards = printed["keys"].splitlines()
    assert forwards.endswith("Yes.")
    assert "Not if only Opens(a, b) and Opens(b, a)" in backwards


def test_the_handout_shows_what_is_printed(printed):
    shown = "".join(f"== {name}\n{printed[name]}" for name in ["visits", "cnf", "mastermind"])
    assert f"{shown}```" in (ROOT / "projects/inference/README.md").read_text()


def test_both_methods_agree_on_the_lectures_knowledge():
    code = """
from inference import *
import puzzles
clue = puzzles.clue(puzzles.SEEN, puzzles.WRONG_GUESSES)
for knowledge in puzzles.visits(), And(clue, puzzles.envelope()):
    for name in sorted(knowledge.symbols()):
        for query in Symbol(name), Not(Symbol(name)):
            print(model_check(knowledge, query) == (prove(knowledge, query) is not None))
"""
    assert run(sys.executable, "-c", code, cwd=SOLUTION).stdout == "True\n" * 24


def test_the_simplest_right_solution_can_finish_clue(tmp_path):
    write(tmp_path, variant("inference", "textbook"))
    assert run(sys.executable, "run.py", "clue", cwd=tmp_path).stdout.endswith("give ()\n")


def test_an_untouched_starter_says_what_is_missing():
    done = run(sys.executable, "run.py", cwd=ROOT / "starter/inference")
    assert done.stderr.endswith("NotImplementedError\n")


def test_an_unknown_puzzle_gets_the_list():
    assert "clue | mastermind" in run(sys.executable, "run.py", "cluedo", cwd=SOLUTION).stderr


def in_sympy(sentence):
    kind, labels, parts = sentence
    return sympy.Symbol(*labels) if kind == "Symbol" else CONNECTIVES[kind](*map(in_sympy, parts))


def test_truth_tables_agree_with_sympy():
    for sentence, table, rows in cases.with_arrows(Random(1)):
        theirs = in_sympy(sentence)
        for row in range(2 ** len(table.columns)):
            model = table.first_model(1 << row)
            values = {sympy.Symbol(name): sympy.sympify(model[name]) for name in model}
            assert bool(theirs.xreplace(values)) == bool(rows & table.row(model))


def test_contradictions_agree_with_sympy():
    for clauses, model in cases.clause_sets(Random(1)):
        assert bool(sympy.satisfiable(in_sympy(conjunction(clauses)))) == (model is not None)


@pytest.mark.parametrize(
    ("proof", "said"),
    [
        ("[]", "never reach the empty clause"),
        ("[(min(clauses), min(clauses), set())]", "is not resolution"),
        ("[({'Z'}, {'~Z'}, set())]", "neither given nor"),
        ("[(set(),)]", "should be three clauses"),
    ],
)
def test_the_right_verdict_without_a_proof_earns_nothing(proof, said):
    files = edited("inference", replace=(["return steps if", f"return {proof} if"],))
    assert said in graded("inference", files)["refute"].message
