"""A sentence is judged by its form and its truth table, and a proof step by step."""

from collections.abc import Collection, Sequence

from autograder.spec import Student, Text, check, expect, fail

from . import cases, probes
from .meaning import resolvent
from .notation import conjunction, formula, names_in, nodes, written
from .probes import Node

PARTS = {"Symbol": 0, "Not": 1, "Implication": 2, "Biconditional": 2}


def expect_built_from(got: Node, connectives: Sequence[str]) -> None:
    for kind, labels, parts in nodes(got):
        if kind not in ["Symbol", *connectives]:
            fail(f"The result should hold no {kind}.", got=Text(formula(got)))
        whole = len(parts) == PARTS.get(kind, len(parts)) and len(labels) == (kind == "Symbol")
        expect(whole, f"The result holds a damaged {kind}.")


def expect_equivalent(got: Node, case: cases.Rewrite | cases.Counting) -> None:
    for name in names_in(got):
        if name not in case.table.columns:
            fail(f"The result has a symbol, {name!r}, from nowhere.", got=Text(formula(got)))
    if differ := case.table.rows(got) ^ case.rows:
        model = case.table.first_model(differ)
        true = ", ".join(name for name in model if model[name])
        where = f"just these symbols are true: {true}" if true else "no symbol is true"
        value = bool(case.table.row(model) & case.rows)
        fail(f"The result should be {value} in the model where {where}.", got=Text(formula(got)))


def shown(clause: Collection[str] | None) -> Text:
    return Text("None" if clause is None else written(clause) if clause else "the empty clause")


def expect_proof(clauses: list[list[str]], steps: Sequence[Sequence[Collection[str]]]) -> None:
    known = set(map(frozenset, clauses))
    for number, step in enumerate(steps, 1):
        expect(len(step) == 3, f"Step {number} should be three clauses.", got=step)
        a, b, result = map(frozenset, step)
        got = Text(f"{written(a)} and {written(b)} give {written(result)}")
        problem = f"Step {number} uses a clause that is neither given nor from an earlier step."
        expect({a, b} <= known, problem, got=got)
        expect(result == resolvent(a, b), f"Step {number} is not resolution.", got=got)
        known.add(result)
    expect(frozenset() in known, "The steps never reach the empty clause.")


@check(points=3, hint="Which symbols need a value? When can you be sure that no model is left?")
def counterexample(student: Student) -> None:
    """counterexample finds a model that refutes the query, whenever there is one"""
    for case, got in student.map(probes.counterexample, cases.questions):
        table, rows = case.table, case.counterexamples
        example = Text(f"one such as {table.first_model(rows)}") if rows else None
        if got is None:
            expect(not rows, "There is a counterexample.", expected=example, got=got)
            continue
        for name in table.columns:
            expect(name in got, f"The model gives {name} no value.", got=got)
        problem = "In that model the knowledge is false, or the query is true."
        expect(table.row(got) & rows, problem, expected=example, got=got)


@check(points=2, hint="An arrow can hide inside any sentence, even inside another arrow.")
def eliminate_arrows(student: Student) -> None:
    """eliminate_arrows says the same with only Not, And and Or"""
    for case, got in student.map(probes.eliminate_arrows, cases.with_arrows):
        expect_built_from(got, cases.PLAIN)
        expect_equivalent(got, case)


@check(points=2, hint="After one rule has been applied, is there more to do further down?")
def push_negations(student: Student) -> None:
    """push_negations says the same while negating only symbols"""
    for case, got in student.map(probes.push_negations, cases.with_negations):
        expect_built_from(got, cases.PLAIN)
        if any(each.kind == "Not" and each.parts[0].kind != "Symbol" for each in nodes(got)):
            fail("Something other than a symbol is still negated.", got=Text(formula(got)))
        expect_equivalent(got, case)


@check(points=3, hint="If an Or's parts have 2, 3 and 2 clauses, how many has the whole?")
def distribute(student: Student) -> None:
    """distribute returns clauses that together say the same"""
    for case, got in student.map(probes.distribute, cases.with_literals):
        expect_equivalent(conjunction(sorted(map(sorted, got))), case)


@check(points=2, hint="Count the clashes first. What becomes of a literal that both clauses have?")
def resolve(student: Student) -> None:
    """resolve returns the resolvent of clauses with one clash, and otherwise None"""
    for case, got in student.map(probes.resolve, cases.pairs):
        right = (got if got is None else frozenset(got)) == case.resolvent
        expect(right, "That is not what follows.", expected=shown(case.resolvent), got=shown(got))


@check(points=4, needs=resolve, hint="Does every pair meet, new ones too? Is () taken for None?")
def refute(student: Student) -> None:
    """refute proves a contradiction step by step, whenever there is one"""
    for case, got in student.map(probes.refute, cases.clause_sets):
        if case.model is not None:
            problem = f"Every clause is true in the model {case.model}."
            expect(got is None, problem, expected=None, got=got)
        elif got is None:
            fail("These clauses contradict one another.", expected=Text("a proof"), got=None)
        else:
            expect_proof(case.clauses, got)


@check(points=2, hint="Which quantifier does each variable belong to, and where does that end?")
def ground(student: Student) -> None:
    """ground says the same without quantifiers or predicates"""
    for case, got in student.map(probes.ground, cases.quantified):
        expect_built_from(got, cases.CONNECTIVES)
        expect_equivalent(got, case)


@check(points=2, hint="What rules out too few? What rules out too many? Can a sentence recur?")
def exactly(student: Student) -> None:
    """exactly is true when just k of the sentences are"""
    for case, got in student.map(probes.exactly, cases.countings):
        expect_built_from(got, cases.CONNECTIVES)
        expect_equivalent(got, case)
