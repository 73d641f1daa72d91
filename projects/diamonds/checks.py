"""Each figure is compared with the standard library's, or with one from oracles.py."""

import math
import statistics
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from random import Random

from autograder.spec import Student, Text, check, expect

from . import cases, oracles, probes
from .probes import Batch

TOLERANCE = 1e-5  # wide enough that it does not matter where EPSILON is added


def expect_close(got: Sequence[float], wanted: Sequence[float], message: str) -> None:
    close = len(got) == len(wanted) and all(
        math.isclose(a, b, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
        for a, b in zip(got, wanted, strict=True)
    )
    expected, shown = (Text(", ".join(f"{x:.7g}" for x in side)) for side in (wanted, got))
    expect(close, message, expected=expected, got=shown)


def expect_no_shortcut(borrowed: set[str]) -> None:
    expect(not borrowed, "Work this one out by hand.", got=Text(", ".join(sorted(borrowed))))


@check(points=2, hint="Is each value measured from its own mean? What is the sum divided by?")
def covariance(student: Student) -> None:
    """covariance is the sample covariance"""
    for case, (got, borrowed) in student.map(probes.covariance, cases.samples):
        expect_no_shortcut(borrowed)
        wanted = statistics.covariance(*case.arguments())
        expect_close([got], [wanted], "That is not the covariance.")


@check(points=1, hint="A perfect line gives 1 or -1. Do the top and the bottom both use n - 1?")
def correlation(student: Student) -> None:
    """correlation is the covariance divided by both standard deviations"""
    for case, (got, borrowed) in student.map(probes.correlation, cases.samples):
        expect_no_shortcut(borrowed)
        wanted = statistics.correlation(*case.arguments())
        expect_close([got], [wanted], "That is not the correlation.")


@check(points=2, hint="Which weight comes first? Does your line pass through both means?")
def least_squares(student: Student) -> None:
    """least_squares finds the line with the least squared error"""
    for case, (got, borrowed) in student.map(probes.least_squares, cases.samples):
        expect_no_shortcut(borrowed)
        line = statistics.linear_regression(*case.arguments())
        expect_close(got, [line.intercept, line.slope], "That is not the best intercept and slope.")


@check(points=1, hint="Can an error upwards cancel one downwards? Is it a sum or a mean?")
def l1_loss(student: Student) -> None:
    """l1_loss is the mean absolute error"""
    for case, got in student.map(probes.l1_loss, cases.errors):
        gaps = [max(pair) - min(pair) for pair in zip(*case.arguments(), strict=True)]
        expect_close([got], [statistics.fmean(gaps)], "That is not the L1 loss.")


@check(points=1, hint="What is squared, and when? Is it a sum or a mean?")
def l2_loss(student: Student) -> None:
    """l2_loss is the mean squared error"""
    for case, got in student.map(probes.l2_loss, cases.errors):
        wanted = math.dist(*case.arguments()) ** 2 / len(case["actual"])
        expect_close([got], [wanted], "That is not the L2 loss.")


@check(points=2, hint="Which weights are penalised, and how? Mend l2_loss first, if you call it.")
def cost(student: Student) -> None:
    """cost adds a penalty for large weights to the L2 loss"""
    for case, got in student.map(probes.cost, cases.models):
        expect_close([got], [float(oracles.cost(**case))], "That is not the cost.")


@check(points=3, hint="Nudge one weight a little. Does the cost change as your gradient says?")
def gradient(student: Student) -> None:
    """gradient says how fast the cost rises with each weight"""
    for case, got in student.map(probes.gradient, cases.models):
        expect_close(got, oracles.slopes(**case), "Those are not the slopes of the cost.")


def expect_steps(student: Student, journeys: Callable[[Random], Iterator[cases.Journey]]) -> None:
    for journey, steps in student.map(probes.steps, journeys):
        for number, (step, weights) in enumerate(
            zip(steps, oracles.path(journey), strict=False), 1
        ):
            expect_close(step.weights, weights, f"The weights are wrong after step {number}.")
            expect(not step.arguments_changed, "step changed an array that it was given.")
        expect(len(steps) == len(journey.slopes), "Each slope should lead to one step.")


@check(points=1, hint="Which way does a gradient point? Does -= make a new array?")
def sgd(student: Student) -> None:
    """SGD steps against the gradient"""
    expect_steps(student, cases.sgd)


@check(points=1, hint="Is the velocity kept for the next step? Is it updated before it is used?")
def momentum(student: Student) -> None:
    """Momentum keeps some of its speed from step to step"""
    expect_steps(student, cases.momentum)


@check(points=1, hint="Has each weight a total of its own? What if its slope has always been 0?")
def adagrad(student: Student) -> None:
    """AdaGrad slows each weight by the slopes that it has had"""
    expect_steps(student, cases.adagrad)


@check(points=2, hint="The first step should be about as long as the rate. What is kept after it?")
def adam(student: Student) -> None:
    """Adam follows running means of the slope and its square, corrected for starting at zero"""
    expect_steps(student, cases.adam)


def epochs_of(case: cases.Descent, batches: list[Batch]) -> list[list[Batch]]:
    """The batches epoch by epoch, provided that each epoch takes every stone once."""
    stones, size = sorted(zip(case["xs"], case["ys"], strict=True)), case["batch_size"]
    sizes = [min(size, left) for left in range(len(stones), 0, -size)]
    for side in ([batch.xs for batch in batches], [batch.ys for batch in batches]):
        wanted, got = sizes * case["epochs"], list(map(len, side))
        wrong = "slope_of was not given batches of the right sizes."
        expect(got == wanted, wrong, expected=wanted, got=got)
    epochs = [batches[start : start + len(sizes)] for start in range(0, len(batches), len(sizes))]
    for epoch in epochs:
        seen = sorted(pair for batch in epoch for pair in zip(batch.xs, batch.ys, strict=True))
        wrong = "An epoch should use each x once, with its own y."
        expect(seen == stones, wrong, expected=stones, got=seen)
    return epochs


@check(points=3, hint="Print each batch. Is every x there once, beside its y, in a new order?")
def descend(student: Student) -> None:
    """descend takes a step for each shuffled batch, and records the weights after each epoch"""
    for case, (path, batches) in student.map(probes.descend, cases.descents):
        wrong = "The path should hold the first weights, and then those after each epoch."
        entries = case["epochs"] + 1
        expect(len(path) == entries, wrong, expected=Text(f"{entries} in all"), got=path)
        weights = case["weights"]
        expect_close(path[0], weights, wrong)
        for epoch, recorded in zip(epochs_of(case, batches), path[1:], strict=True):
            for batch in epoch:
                expect_close(batch.weights, weights, "slope_of was not given the latest weights.")
                weights = [weights[0] + 10 * len(batch.xs), weights[1] + 10 * sum(batch.xs)]
            expect_close(recorded, weights, "The optimiser's steps do not lead to those weights.")
        if case["epochs"] == cases.MANY_EPOCHS:
            # Four stones pair off in three ways. Fair shuffles miss one with a chance of at most
            # 3 * (2/3)**120, which is below 1e-20.
            mixed = {frozenset(batch.xs) for batch in batches}
            every = set(map(frozenset, combinations(case["xs"], 2)))
            expect(mixed == every, "Some stones never share a batch. Shuffle for every epoch.")
