"""Beliefs are held against brute force, and any of the likeliest paths passes."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from math import isclose

from autograder.spec import Student, Text, check, expect, fail

from . import cases, probes
from .histories import Distribution, log_chance

ERROR = 1e-6
SHOWN_DAYS = 9

Beliefs = Sequence[Distribution]


def expect_belief(got: Distribution, due: Distribution, what: str) -> None:
    if got.keys() != due.keys():
        fail(f"{what} must have an entry for each state.", expected=sorted(due), got=sorted(got))
    if any(abs(got[state] - p) > ERROR for state, p in due.items()):
        expected, shown = ({s: round(belief[s], 7) for s in due} for belief in (due, got))
        fail(f"{what} is wrong.", expected=expected, got=shown)


def expect_every_day(got: Beliefs, due: Beliefs, backwards: bool = False) -> None:
    """Shows the first wrong day that the algorithm meets: the others follow from it."""
    expect(len(got) == len(due), "There must be a belief a day.", expected=len(due), got=len(got))
    for day in sorted(range(len(due)), reverse=backwards):
        expect_belief(got[day], due[day], f"The belief for day {day + 1} of {len(due)}")


def shortfall(case: cases.History, path: Sequence[str], days: int) -> float:
    """The logarithm of how much likelier the best path is than this one, over the first days."""
    best, theirs = (
        log_chance(case.model, tuple(each[:days]), case.seen[:days])
        for each in (case.truth.likeliest, path)
    )
    return best - theirs


def worse_days(case: cases.History, path: Sequence[str]) -> slice:
    """The days up to where the path first rejoins the best one, having fallen behind it."""
    ends = [day for day in range(1, len(path)) if path[day - 1] == case.truth.likeliest[day - 1]]
    ends.append(len(path))
    end = ends[bisect(ends, ERROR, key=lambda days: shortfall(case, path, days))]
    return slice(max(0, end - SHOWN_DAYS), end)


def expect_likeliest(answers: Iterable[tuple[cases.History, Sequence[str]]]) -> None:
    for case, path in answers:
        best = case.truth.likeliest
        whole = len(path) == len(best) and set(path) <= case.model.start.keys()
        expect(whole, "The path must have a state for each day.", expected=best, got=path)
        if shortfall(case, path, len(path)) > ERROR:
            days = worse_days(case, path)
            message = f"There is a likelier path. Here are days {days.start + 1} to {days.stop}."
            fail(message, expected=best[days], got=path[days])


@check(points=1, hint="Each day gives one factor. How does the first differ from the rest?")
def chain_probability(student: Student) -> None:
    """chain_probability gives the probability of a sequence of states"""
    for case, got in student.map(probes.chain_probability, cases.chains):
        right, shown = isclose(got, case.probability, rel_tol=ERROR), f"{case.probability:.9g}"
        expect(right, "That is not this sequence's probability.", expected=Text(shown), got=got)


@check(points=2, hint="Which key of `transition` is today? Does today's belief change as you go?")
def predict(student: Student) -> None:
    """predict carries a belief forward by any number of days"""
    for case, got in student.map(probes.predict, cases.forecasts):
        expect_belief(got, case.answer, "The prediction")


@check(points=3, hint="Most days take two steps. Which comes first, and does day 1 need both?")
def filtering(student: Student) -> None:
    """filtering gives each day's belief, given the observations so far"""
    for case, got in student.map(probes.filtering, cases.histories):
        expect_every_day(got, case.truth.filtered)


@check(points=3, hint="Which observations has the filtered belief counted already, and which not?")
def smoothing(student: Student) -> None:
    """smoothing gives each day's belief, given all of the observations"""
    for case, got in student.map(probes.smoothing, cases.filtered_histories):
        expect_every_day(got, case.truth.smoothed, backwards=True)


@check(points=3, hint="Can you know a day's state on the best path before you have seen the end?")
def viterbi(student: Student) -> None:
    """viterbi finds a likeliest whole sequence of states"""
    expect_likeliest(student.map(probes.viterbi, cases.histories))


@check(points=1, needs=filtering, hint="What does Python make of 0.5 ** 1500?")
def long_filtering(student: Student) -> None:
    """filtering is still right after 1,500 days"""
    for case, got in student.map(probes.filtering, cases.long_history):
        expect_every_day(got, case.truth.filtered)


@check(points=1, needs=smoothing, hint="Print what you carry backwards. Does its size matter?")
def long_smoothing(student: Student) -> None:
    """smoothing is still right over 1,500 days"""
    for case, got in student.map(probes.smoothing, cases.long_filtered_history):
        expect_every_day(got, case.truth.smoothed, backwards=True)


@check(points=1, needs=viterbi, hint="Print the last day's scores. Can you tell which is best?")
def long_viterbi(student: Student) -> None:
    """viterbi is still right over 1,500 days"""
    expect_likeliest(student.map(probes.viterbi, cases.long_history))
