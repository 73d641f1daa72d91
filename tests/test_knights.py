import sys
from importlib.machinery import SourceFileLoader
from types import ModuleType

from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, edited, graded, run

from projects.knights import probes
from projects.knights.sentences import TruthTable

logic = ModuleType("logic")
SourceFileLoader("logic", str(ROOT / "starter/knights/logic.py")).exec_module(logic)

sentences = st.recursive(
    st.sampled_from("pqr").map(logic.Symbol),
    lambda inner: st.one_of(
        st.builds(logic.Not, inner),
        st.builds(logic.Implication, inner, inner),
        st.builds(logic.Biconditional, inner, inner),
        st.lists(inner, max_size=3).map(lambda parts: logic.And(*parts)),
        st.lists(inner, max_size=3).map(lambda parts: logic.Or(*parts)),
    ),
    max_leaves=8,
)


@given(sentences, sentences)
def test_the_judges_logic_agrees_with_the_students(knowledge, query):
    table = TruthTable(["p", "q", "r"])
    known, asked = (table.models(probes._structure(each)) for each in (knowledge, query))
    assert (known & asked == known) == logic.model_check(knowledge, query)


def test_the_program_prints_the_answers_or_not_started():
    solved, blank = (
        run(sys.executable, ROOT / part / "knights/puzzle.py") for part in ("solutions", "starter")
    )
    assert solved.stdout.endswith(
        "Puzzle 3\n    A is a Knight\n    B is a Knave\n    C is a Knight\n"
    )
    assert blank.stdout.count("Not started.") == 4


def test_the_handouts_limits_are_the_real_ones():
    code = """
for _ in range(35):
    knowledge0 = And(knowledge0)
knowledge1.add(Or(*map(Symbol, "abcdefghij")))
knowledge2.add(Or(*map(Symbol, "abcdefghijk")))
"""
    checks = graded("knights", edited("knights", code))
    assert checks["puzzle0"].status == checks["puzzle1"].status == "passed"
    assert "at most 16 symbols" in checks["puzzle2"].message
