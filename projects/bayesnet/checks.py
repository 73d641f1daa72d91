"""The samplers are judged by how often they draw each world; the estimates, on given samples."""

from collections import Counter
from itertools import product
from math import inf, isclose, log

from autograder.spec import Student, Text, check, expect, fail

from . import cases, probes, tables
from .tables import Assignment, Distribution, World

RELATIVE_ERROR = 1e-6
SINGLE_PRECISION = 1e-4  # pomegranate adds logarithms in 32 bits

# By Chernoff's bound, a right sampler's count of a world is more surprising than this with chance
# under 2 exp(-20). The two checks look at under 100 counts: 4.2e-7 in all.
TOO_SURPRISING = 20


def surprise(count: int, n: int, p: float) -> float:
    """n times the Kullback-Leibler divergence of the share that was seen from p."""
    sides = [(count, n * p), (n - count, n * (1 - p))]
    return sum(seen * log(seen / due) if due > 0 else inf for seen, due in sides if seen)


def expect_answer(got: Distribution | None, answer: Distribution | None) -> None:
    shown = answer and {value: float(f"{p:.9g}") for value, p in answer.items()}
    if got is None or answer is None:
        why = "This question has an answer." if answer else "There is nothing to normalise here."
        expect(got is answer, why, expected=shown or Text("None"), got=got or Text(repr(got)))
        return
    same_values = got.keys() == answer.keys()
    expect(same_values, "The keys must be all of the query's values.", expected=shown, got=got)
    right = all(
        isclose(got[v], p, rel_tol=RELATIVE_ERROR, abs_tol=1e-12) for v, p in answer.items()
    )
    expect(right, "That is not the query's distribution.", expected=shown, got=got)


def as_world(case: cases.Case, drawn: Assignment) -> World:
    complete = drawn.keys() == case.network.keys()
    expect(complete, "A sample must give a value to every variable, and no more.", got=drawn)
    world = tuple(drawn[name] for name in case.network)
    expect(case.worlds.get(world, 0) > 0, "This sample should never be drawn.", got=drawn)
    return world


def expect_frequencies(case: cases.Case, counts: Counter[World]) -> None:
    for world, p in case.worlds.items():
        if not 0 <= counts[world] <= cases.DRAWS or (
            surprise(counts[world], cases.DRAWS, p) > TOO_SURPRISING
        ):
            fail(
                f"In {cases.DRAWS:,} samples, {tables.named(case.network, world)} came up too "
                "often or too seldom. Luck would do that less than once in a million.",
                expected=Text(f"about {cases.DRAWS * p:.0f} times"),
                got=Text(f"{counts[world]} times"),
            )


@check(points=3, hint="Read a table from the outside in: first parent, second parent, own value.")
def commute(student: Student) -> None:
    """commute builds the handout's network in pomegranate"""
    model = student.call(probes.commute, cases.Commute())
    if model is None:
        fail("commute must return a pomegranate BayesianNetwork.")
    sizes = list(map(len, tables.COMMUTE_VALUES.values()))
    message = "The variables, in order, do not have the right numbers of values."
    expect(model.sizes == sizes, message, expected=sizes, got=model.sizes)
    arrows, theirs = sorted(tables.COMMUTE_ARROWS), sorted(model.arrows)
    message = "The arrows, as (parent, child) with the variables numbered from 0, are wrong."
    expect(theirs == arrows, message, expected=arrows, got=theirs)
    complete = len(model.probabilities) == len(tables.COMMUTE)
    expect(complete, "A table's axes do not match the arrows into its variable, in their order.")
    worlds = product(*tables.COMMUTE_VALUES.values())
    for world, p, got in zip(worlds, tables.COMMUTE, model.probabilities, strict=True):
        message = f"P({', '.join(world)}) is wrong."
        expect(isclose(got, p, rel_tol=SINGLE_PRECISION), message, expected=p, got=round(got, 7))


@check(points=2, hint="Each variable gives one factor. Which row of its table does the world pick?")
def joint(student: Student) -> None:
    """joint gives the probability of a world"""
    for case, got in student.map(probes.joint, cases.worlds):
        [p] = case.worlds.values()
        right = isclose(got, p, rel_tol=RELATIVE_ERROR)
        expect(right, "That is not this world's probability.", expected=Text(f"{p:.9g}"), got=got)


@check(points=3, hint="Which worlds agree with the evidence? Is each of them counted once?")
def enumeration(student: Student) -> None:
    """enumeration gives the exact distribution of the query, given the evidence"""
    for case, (got, evidence) in student.map(probes.enumeration, cases.questions):
        before = case.given["evidence"]
        expect(evidence == before, "The call changed `evidence`.", expected=before, got=evidence)
        expect_answer(got, case.answer)


@check(points=2, hint="What does a variable's distribution depend on, and is that known yet?")
def sample(student: Student) -> None:
    """sample draws each world as often as it should"""
    for case, tally in student.map(probes.sample, cases.priors):
        counts: Counter[World] = Counter()
        for drawn, count in tally:
            counts[as_world(case, drawn)] += count
        expect_frequencies(case, counts)


@check(points=2, hint="Which samples count? What do you divide by, and can it be 0?")
def rejection_sampling(student: Student) -> None:
    """rejection_sampling estimates from the samples that agree with the evidence"""
    for case, got in student.map(probes.rejection_sampling, cases.drawn_samples):
        expect_answer(got, case.answer)


@check(
    points=3, hint="Which variables are drawn, and which weigh? Is each sample a new dictionary?"
)
def weighted_sample(student: Student) -> None:
    """weighted_sample fixes the evidence, draws the rest, and weighs the result"""
    for case, tally in student.map(probes.weighted_sample, cases.fixed_evidence):
        joints = tables.chances(case.network, {})
        counts: Counter[World] = Counter()
        for (drawn, weight), count in tally:
            world = as_world(case, drawn)
            counts[world] += count
            due = joints[world] / case.worlds[world]
            right = isclose(weight, due, rel_tol=RELATIVE_ERROR)
            expect(right, f"{drawn} has the wrong weight.", expected=Text(f"{due:.9g}"), got=weight)
        expect_frequencies(case, counts)


@check(points=1, hint="How much does each sample count? What if one comes up twice?")
def likelihood_weighting(student: Student) -> None:
    """likelihood_weighting estimates from the samples' weights"""
    for case, got in student.map(probes.likelihood_weighting, cases.weighted_samples):
        expect_answer(got, case.answer)
