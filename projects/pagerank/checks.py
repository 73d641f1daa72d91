"""Every tolerance is derived in tolerances.py. Right work fails at most once in a million runs."""

from collections.abc import Callable, Iterable
from random import Random

from autograder.spec import Student, Text, check, fail

from . import cases, probes
from .tolerances import ROUNDING, iteration_error
from .web import Web

CHANGES_THE_CORPUS = (
    "Your code changes the corpus that it is given, so its caller is left with different links. "
    "Work on a copy."
)
NOT_A_DISTRIBUTION = (
    "The ranks from iterate_pagerank are close enough, but do not sum to 1. That happens when a "
    "round reads ranks that it has already replaced."
)


def table(values: dict[str, float]) -> Text:
    return Text(", ".join(f"{page}: {values[page]:.4f}" for page in sorted(values)))


def by_page(student: Student, web: Web, answer: probes.Answer) -> dict[str, float]:
    """The student's values, once they are known to cover exactly the corpus."""
    values = answer.values
    if answer.corpus_changed:
        student.advise(CHANGES_THE_CORPUS)
    if values.keys() != web.links.keys():
        message = "The result's keys must be all the pages of the corpus, and nothing else."
        fail(message, expected=sorted(web.pages), got=sorted(values))
    for page, value in values.items():
        if abs(value) > 1e6:  # or arithmetic on it could overflow
            fail(f"The value for {page} is no probability.", expected=Text("0 to 1"), got=value)
    return values


def expect_steps(student: Student, steps: Callable[[Random], Iterable[cases.Step]]) -> None:
    for (web, start), answer in student.map(probes.transition, steps):
        got, expected = by_page(student, web, answer), web.model[start]
        for page in sorted(web.pages):
            if abs(got[page] - expected[page]) > ROUNDING:
                message = f"The probability of going from {start} to {page} is wrong."
                fail(message, expected=table(expected), got=table(got))


def expect_ranks(student: Student, webs: Callable[[Random], Iterable[cases.Iteration]]) -> None:
    for (web,), answer in student.map(probes.iterate, webs):
        got = by_page(student, web, answer)
        for page in sorted(web.pages):
            error, allowed = abs(got[page] - web.ranks[page]), iteration_error(web, page) + ROUNDING
            if error > allowed:
                fail(
                    f"The rank of {page} is out by {error:.4f}. "
                    f"The stopping rule and rounding explain at most {allowed:.4f}.",
                    expected=table(web.ranks),
                    got=table(got),
                )
        if abs(sum(got.values()) - 1) > ROUNDING * len(got) / 2:
            student.advise(NOT_A_DISTRIBUTION)


@check(points=2, hint="In how many ways can the surfer reach a linked page? And any other page?")
def transition_links(student: Student) -> None:
    """transition_model is right from a page with links"""
    expect_steps(student, cases.steps_with_links)


@check(points=1, hint="Where can the surfer go from here? Do your probabilities sum to 1?")
def transition_no_links(student: Student) -> None:
    """transition_model is right from a page with no links"""
    expect_steps(student, cases.steps_without_links)


@check(points=2, hint="Trace n = 1 by hand. How many visits are counted? What do the others get?")
def sample_counts(student: Student) -> None:
    """sample_pagerank gives every page its share of exactly n samples"""
    for (web, n, _, _), answer in student.map(probes.sample, cases.short_walks):
        got = by_page(student, web, answer)
        counts = [round(share * n) for share in got.values()]
        whole = all(abs(share - round(share * n) / n) <= ROUNDING for share in got.values())
        if not whole or min(counts) < 0 or sum(counts) != n:
            shares = f"multiples of 1/{n}, none negative, that sum to 1"
            fail(
                f"These are not shares of exactly {n} sample{'s' * (n > 1)}.",
                expected=Text(shares if n > 1 else "1 for one page, and 0 for the others"),
                got=Text(f"{table(got)} (sum {sum(got.values()):.4f})"),
            )


@check(
    points=3,
    hint="Is each page drawn from the model of the one before it, with the damping factor given?",
    cpu_seconds=5,
)
def sample_ranks(student: Student) -> None:
    """sample_pagerank comes as close to the ranks as chance allows"""
    for (web, n, _, likely), answer in student.map(probes.sample, cases.long_walks):
        got = by_page(student, web, answer)
        for page in sorted(web.pages):
            low, high = likely[page][0] / n - ROUNDING, likely[page][-1] / n + ROUNDING
            if not low <= got[page] <= high:
                fail(
                    f"The share of {page} is too far out to be bad luck. "
                    f"It should lie between {max(low, 0):.4f} and {high:.4f}.",
                    expected=Text(f"about {table(web.ranks)}"),
                    got=table(got),
                )


@check(points=2, hint="Work the first round by hand. Has every page settled, in the same round?")
def iterate_linked(student: Student) -> None:
    """iterate_pagerank is right when every page has links in and out"""
    expect_ranks(student, cases.well_linked)


@check(points=2, hint="What is left of the formula if no page links here? Do you stop too soon?")
def iterate_no_links_in(student: Student) -> None:
    """iterate_pagerank is right when some pages have no links in"""
    expect_ranks(student, cases.with_no_way_in)


@check(points=2, hint="Who receives the rank of a page with no links? Do you stop too soon?")
def iterate_no_links_out(student: Student) -> None:
    """iterate_pagerank is right when some pages have no links out"""
    expect_ranks(student, cases.with_no_way_out)
