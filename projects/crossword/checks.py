"""Each method is called on a new creator that is in a known-good state. Any right answer passes."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from autograder.spec import Student, Text, check, expect, fail

from . import assignment_cases, probes, pruning_cases, search_cases
from .grids import Domains, Fill
from .question import Question, describe, listed

Pruned = tuple[bool | None, Sequence[Iterable[str]]]


def expect_answer(student: Student, got: bool | None, expected: bool, why: str) -> None:
    expect(bool(got) == expected, why, expected=expected, got=got)
    if got is None:
        student.advise("It returns None where it means False. Say False.")


def expect_domains(case: Question, got: Sequence[Iterable[str]], expected: Domains) -> None:
    expect(len(got) == len(expected), "creator.domains must keep every variable.")
    for slot, words in zip(case.grid.slots, map(set, got), strict=True):
        if words != expected[slot]:
            fault = "lost too much" if expected[slot] - words else "a word that should be gone"
            message = f"After the call, the domain of {case.grid.names[slot]} has {fault}."
            fail(message, expected=Text(listed(expected[slot])), got=Text(listed(words)))


def expect_settled(student: Student, case: Question, got: Pruned) -> None:
    answer, domains = got
    if all(case.answer.values()):
        expect_domains(case, domains, case.answer)
        expect_answer(student, answer, True, "No domain ends up empty.")
    else:
        expect_answer(student, answer, False, "Following the arcs leaves a domain empty.")


def fill_from(case: Question, got: object) -> Fill:
    slots = {repr(slot): slot for slot in case.grid.slots}
    if not isinstance(got, dict) or not all(
        key in slots and type(word) is str for key, word in got.items()
    ):
        fail("That is neither None nor a dictionary from this grid's variables to words.", got=got)
    return {slot: got[key] for key, slot in slots.items() if key in got}


def flaw_in(case: Question, fill: Fill) -> str:
    grid, words = case.grid, case.vocabulary()
    for slot, name in grid.names.items():
        if slot not in fill:
            return f"{name} has no word"
        if fill[slot] not in words:
            return f"the word in {name} is not in the word list"
        if fill[slot] != (case.assignment or {}).get(slot, fill[slot]):
            return f"{name} has lost the word that it was given"
    return next(grid.flaws(fill), "")


def expect_fill(case: Question, got: object) -> None:
    if got is None and case.answer is None:
        return
    example = case.answer and Text(f"a solution, such as {describe(case.grid, case.answer)}")
    expect(got is not None, "There is a solution, but it was not found.", expected=example, got=got)
    if case.answer is None and not isinstance(got, dict):
        fail("There is no solution, and only None says so.", expected=None, got=got)
    fill = fill_from(case, got)
    if flaw := flaw_in(case, fill):
        fail(f"That is no solution: {flaw}.", expected=example, got=Text(describe(case.grid, fill)))


@check(points=1, hint="Which words could never go in this slot, whatever the other slots hold?")
def node_consistency(student: Student) -> None:
    """enforce_node_consistency keeps just the words of the right length"""
    for case, got in student.map(probes.node_consistency, pruning_cases.word_lists):
        expect_domains(case, got, case.grid.fitting(case.words))


@check(points=2, hint="Take each word of x in turn. How many words of y need to agree with it?")
def revise(student: Student) -> None:
    """revise removes the words of x that fit no word of y, and says whether it did"""
    for case, (answer, domains) in student.map(probes.revise, pruning_cases.revisions):
        expect_domains(case, domains, case.answer)
        changed = case.answer != case.domains
        expect_answer(student, answer, changed, f"x lost {'a' if changed else 'no'} word.")
    apart = student.call(probes.revise_apart, pruning_cases.APART_ARC)
    expect(not apart, "x and y do not cross, so x has no word to lose.", expected=False, got=apart)
    if apart is None:
        student.advise("If x and y do not cross, their overlap is None. Return False for that.")


@check(points=2, hint="Mend revise first. Then: when x shrinks, whose words may lose a partner?")
def ac3(student: Student) -> None:
    """ac3 makes every arc consistent, or finds that a domain empties"""
    for case, got in student.map(probes.ac3, pruning_cases.whole_problems):
        expect_settled(student, case, got)


@check(points=2, hint="The list is how the queue starts. What may join it later? Is [] like None?")
def ac3_given_arcs(student: Student) -> None:
    """ac3 starts from just the arcs that it is given, and follows the consequences"""
    for case, got in student.map(probes.ac3_from, pruning_cases.given_arcs):
        expect_settled(student, case, got)


@check(points=1, hint="Where can you find the variables that the assignment does not mention?")
def assignment_complete(student: Student) -> None:
    """assignment_complete says whether every variable has a word"""
    for case, got in student.map(probes.complete, assignment_cases.completions):
        why = "Every variable has a word." if case.answer else "Some variable has no word."
        expect_answer(student, got, case.answer, why)


@check(points=2, hint="There are three rules. Does each reach every word that has been assigned?")
def consistent(student: Student) -> None:
    """consistent checks lengths, repeats and crossings"""
    for case, got in student.map(probes.consistent, assignment_cases.assignments):
        why = f"This is inconsistent: {case.answer}." if case.answer else "This breaks no rule."
        expect_answer(student, got, not case.answer, why)
    if student.call(probes.consistent_short, assignment_cases.TOO_SHORT) is not False:
        student.advise("A word may end before it reaches a crossing. Check all the lengths first.")


@check(points=2, hint="When does a word rule out a neighbour's word? And which neighbours count?")
def order_domain_values(student: Student) -> None:
    """order_domain_values puts the least constraining words first"""
    for case, got in student.map(probes.order, assignment_cases.orderings):
        costs = case.answer
        best = sorted(costs, key=costs.get)
        whole = sorted(got) == sorted(costs)
        expect(whole, "The list must hold each word of var's domain once.", expected=best, got=got)
        for early, late in pairwise(got):
            if costs[early] > costs[late]:
                counts = f"{early} rules out {costs[early]} and {late} only {costs[late]}"
                fail(f"{late} must come before {early}: {counts}.", expected=best, got=got)


@check(points=2, hint="Of those unassigned, compare the domains. Only for a tie, the neighbours.")
def select_unassigned_variable(student: Student) -> None:
    """select_unassigned_variable picks the smallest domain, then the most neighbours"""
    for case, got in student.map(probes.select, assignment_cases.selections):
        smallest, best = case.answer
        names = case.grid.names
        expected = Text(" or ".join(names[slot] for slot in best))
        slot = next((slot for slot in names if type(got) is str and repr(slot) == got), None)
        if slot is None:
            fail("That is not one of this grid's variables.", expected=expected, got=got)
        for right, why in [
            (slot not in (case.assignment or {}), "is already assigned"),
            (slot in smallest, "does not have the fewest words left"),
            (slot in best, "ties for the fewest words left, but loses on neighbours"),
        ]:
            expect(right, f"{names[slot]} {why}.", expected=expected, got=Text(names[slot]))


@check(
    points=3,
    hint="Mend the methods that it calls first. Then: after a word fails, for whatever reason, "
    "are the assignment and the domains just as they were before you tried it?",
    cpu_seconds=5,
)
def backtrack(student: Student) -> None:
    """backtrack completes an assignment whenever that can be done, and otherwise returns None"""
    for case, got in student.map(probes.backtrack, search_cases.searches):
        expect_fill(case, got)


@check(
    points=1,
    needs=backtrack,
    hint="Mend any other failing check first. Then: is all undone after a word fails? "
    "Is every word checked, even one that you inferred?",
    cpu_seconds=5,
)
def solve(student: Student) -> None:
    """solve fills every puzzle that can be filled, and no other"""
    for case, got in student.map(probes.solve, search_cases.puzzles):
        expect_fill(case, got)
