"""Probabilities are compared by relative error, since joint probabilities become tiny."""

import re
from collections.abc import Callable, Iterator
from math import isclose
from random import Random

from autograder.spec import Student, Text, check, expect, fail

from . import cases, probes
from .network import Probabilities

RELATIVE_ERROR = 1e-6
PRINTED_ERROR = 1e-4  # four decimals, rounded or cut

_ENTRY = re.compile(r"\b(2|1|0|True|False)\W{1,20}?(\d(?:\.\d+)?(?:e-\d+)?)\b")


def number(p: float) -> Text:
    return Text(f"{p:.9g}")


def expect_joint(student: Student, worlds: Callable[[Random], Iterator[cases.Joint]]) -> None:
    for world, got in student.map(probes.joint, worlds):
        if not isclose(got, world.probability, rel_tol=RELATIVE_ERROR):
            expected = number(world.probability)
            fail("That is not this world's probability.", expected=expected, got=number(got))


def entries(probabilities: Probabilities) -> Iterator[tuple[str, str, int, float]]:
    for name, distributions in probabilities.items():
        for variable, distribution in distributions.items():
            yield from ((name, variable, value, p) for value, p in distribution.items())


def expect_table(got: Probabilities, expected: Probabilities) -> None:
    for name, variable, value, p in entries(expected):
        theirs = got.get(name, {}).get(variable, {}).get(value)
        if theirs is None or not isclose(theirs, p, rel_tol=RELATIVE_ERROR):
            fail(
                f"After the call, probabilities[{name!r}][{variable!r}][{value}] is wrong.",
                expected=number(p),
                got=Text("no such entry") if theirs is None else number(theirs),
            )


def report_on(name: str, output: str) -> dict[str, str]:
    """The five entries after the last mention of a name that has any. The rest is debugging."""
    sections = (dict(reversed(_ENTRY.findall(text))) for text in output.split(name)[:0:-1])
    return next((found for found in sections if len(found) == 5), {})


@check(points=2, hint="Each person gives two factors. Do those without the trait give both?")
def joint_unrelated(student: Student) -> None:
    """joint_probability is right for people whose parents are unknown"""
    expect_joint(student, cases.unrelated)


@check(points=3, hint="List the ways in which these parents can give the child that many copies.")
def joint_child(student: Student) -> None:
    """joint_probability is right for every mother, father and child"""
    expect_joint(student, cases.trios)


@check(points=2, hint="Can a parent be a child too? Can a child come first? Is anything rounded?")
def joint_family(student: Student) -> None:
    """joint_probability is right for larger families, in any order"""
    expect_joint(student, cases.families)


@check(points=2, hint="For each person, exactly two of the five totals should grow.")
def update(student: Student) -> None:
    """update adds p to the right totals, in place"""
    for case, got in student.map(probes.update, cases.updates):
        expect_table(got, case.after)


@check(points=2, hint="What do you divide by, and does it change while you are dividing?")
def normalize(student: Student) -> None:
    """normalize makes each distribution sum to 1, in place"""
    for case, got in student.map(probes.normalize, cases.unnormalized):
        expect_table(got, case.after)


@check(points=1, hint="Mend any other failing check first. Then: is the given code as it was?")
def program(student: Student) -> None:
    """heredity.py prints each person's probabilities"""
    for run, output in student.map(probes.program, cases.runs):
        for name, variable, value, p in entries(run.answer):
            printed = report_on(name, output[-probes.KEPT_CHARACTERS :]).get(str(value))
            what = f"{name}'s probability for {variable} {value}"
            expected = Text(f"{value}: {p:.4f}")
            if printed is None:
                fail(f"{what} was not printed.", expected=expected, got=Text(output[-300:]))
            right = abs(float(printed) - p) <= PRINTED_ERROR
            expect(right, f"{what} is wrong.", expected=expected, got=Text(f"{value}: {printed}"))
