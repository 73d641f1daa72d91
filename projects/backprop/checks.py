"""Gradients are judged against numerical ones, and learning by predictions for unseen points.

Three checks involve chance. Right work fails them less than once in a million runs in all.

initialise. For n normal weights, divided by their deviation, the mean passes sqrt(2t/n) in size
with probability at most 2 exp(-t), and so does the mean square stray 2 sqrt(t/n) + 2t/n from 1
(Laurent and Massart's bound). With t = 20 and 16 such limits, that is 6.6e-8.

batches. Two shuffles of 60 or more numbers make the same batches with probability below 1e-30.

learns. Every seed's task is the same one, turned and renamed, and the best of three independent
starts counts. So one start may fail as often as 1 time in 200, and the check only 1.3e-7. That rate
is measured, not derived: benchmarks/backprop_luck.py does it.
"""

from math import sqrt
from operator import eq
from typing import Any

from autograder.spec import Student, Text, check, expect, fail

from . import cases, probes

TOLERANCE = 1e-4
T = 20
PASS_MARK = 0.9


def shape(value: Any) -> tuple[int, ...]:
    return (len(value), *shape(value[0] if value else 0)) if isinstance(value, list) else ()


def entries(value: Any) -> list[float]:
    return [x for item in value for x in entries(item)] if isinstance(value, list) else [value]


def rounded(value: Any) -> Any:
    return [rounded(item) for item in value] if isinstance(value, list) else round(value, 5) + 0


def expect_shape(name: str, got: Any, expected: tuple[int, ...]) -> None:
    expect(
        shape(got) == expected, f"{name} has the wrong shape.", expected=expected, got=shape(got)
    )
    ragged = len(expected) == 2 and any(len(row) != expected[1] for row in got)
    expect(not ragged, f"{name} has rows of different lengths.")


def expect_close(name: str, got: Any, expected: Any) -> None:
    expect_shape(name, got, shape(expected))
    if any(abs(a - b) > TOLERANCE for a, b in zip(entries(got), entries(expected), strict=True)):
        fail(f"{name} is wrong.", expected=rounded(expected), got=rounded(got))


def expect_spread(name: str, weights: probes.Matrix) -> None:
    scaled = [weight * sqrt(len(weights)) for weight in entries(weights)]
    n, deviation = len(scaled), 1 / sqrt(len(weights))
    mean, square = sum(scaled) / n, sum(z * z for z in scaled) / n
    if not abs(mean) <= sqrt(2 * T / n):
        fail(f"The mean of {name} is too far from 0.", expected=0, got=rounded(mean * deviation))
    if not abs(square - 1) <= 2 * sqrt(T / n) + 2 * T / n:
        message = f"The standard deviation of {name} is wrong."
        fail(message, expected=rounded(deviation), got=rounded(sqrt(square) * deviation))


@check(points=1, hint="How many inputs has each layer? Where does your randomness come from?")
def initialise(student: Student) -> None:
    """initialise makes small random weights, and biases of 0"""
    for case, (network, same_seed, next_call) in student.map(probes.initialise, cases.starts):
        inputs, units, classes = (case.given[name] for name in ("inputs", "units", "classes"))
        for name, weights, size in (
            ("w1", network.w1, (inputs, units)),
            ("w2", network.w2, (units, classes)),
        ):
            expect_shape(name, weights, size)
            expect_spread(name, weights)
            twins = len(set(zip(*weights, strict=True))) < size[1]
            expect(not twins, f"Two columns of {name} are the same, so two units start as twins.")
        expect_close("b1", network.b1, [0] * units)
        expect_close("b2", network.b2, [0] * classes)
        expect(network == same_seed, "Two generators with one seed gave different networks.")
        expect(network != next_call, "A second call with one generator gave the same network.")


@check(
    points=2, hint="Each row stands alone. What can you add to a row without changing its result?"
)
def softmax(student: Student) -> None:
    """softmax turns each row of scores into probabilities, however large or small they are"""
    for case, got in student.map(probes.softmax, cases.scores):
        expect_close("The result", got, case.answer)


@check(points=2, hint="Each layer has weights, biases and an activation function of its own.")
def forward(student: Student) -> None:
    """forward returns the hidden activations and the probabilities"""
    for case, (hidden, probabilities) in student.map(probes.forward, cases.forward_passes):
        expect_close("The first array (hidden)", hidden, case.answer[0])
        expect_close("The second array (probabilities)", probabilities, case.answer[1])


@check(points=1, hint="Only one probability in each row matters. The others may even be 0.")
def cross_entropy(student: Student) -> None:
    """cross_entropy is the mean loss over the batch"""
    for case, got in student.map(probes.cross_entropy, cases.guesses):
        expect_close("The loss", got, case.answer)


@check(points=2, hint="How far apart are your two points? Is the entry put back before the next?")
def numerical_gradient(student: Student) -> None:
    """numerical_gradient finds central differences, and leaves the array as it was"""
    for case, (slopes, array) in student.map(probes.numerical_gradient, cases.cubics):
        expect_close("The result", slopes, case.answer)
        expect_close("The array afterwards", array, case.given["array"])


def expect_gradients(student: Student, *names: str) -> None:
    for case, (gradients, estimated) in student.map(probes.backward, cases.backward_passes):
        expect(not estimated, "backward must use the chain rule, and not numerical_gradient.")
        for name in names:
            expect_close(f"The gradient for {name}", getattr(gradients, name), case.answer[name])


@check(points=2, hint="The loss is a mean over the batch. Compare with your numerical_gradient.")
def backward_output(student: Student) -> None:
    """backward agrees with numerical gradients for w2 and b2"""
    expect_gradients(student, "b2", "w2")


@check(points=3, hint="By which weights does a unit share the blame? What if the unit was off?")
def backward_hidden(student: Student) -> None:
    """backward agrees with numerical gradients for w1 and b1"""
    expect_gradients(student, "b1", "w1")


@check(points=1, hint="Shuffle first, with the generator that you are given. What is left over?")
def batches(student: Student) -> None:
    """batches deals every row once, in a new order each time"""
    for case, (got, same_seed, next_call) in student.map(probes.batches, cases.epochs):
        count, size = case.given["count"], case.given["size"]
        full, left = divmod(count, size)
        sizes, lengths = [size] * full + [left] * bool(left), list(map(len, got))
        expect(lengths == sizes, "The batches have the wrong sizes.", expected=sizes, got=lengths)
        message = f"Each number from 0 to {count - 1} must appear once."
        expect(sorted(entries(got)) == list(range(count)), message, got=got)
        expect(got == same_seed, "Two generators with one seed gave different batches.")
        if count >= 60 and sorted(map(sorted, got)) == sorted(map(sorted, next_call)):
            fail("A second call with one generator put the same rows together.", got=got)


@check(points=2, hint="Each step has its own rows and rate, and moves all four arrays downhill.")
def train(student: Student) -> None:
    """train takes exactly the steps of gradient descent that it is given"""
    for case, network in student.map(probes.train, cases.descents):
        for name, got in network._asdict().items():
            expect_close(f"After training, {name}", got, case.answer[name])


def accuracy(predictions: list[int], labels: list[int]) -> float:
    expect_shape("The list of predictions", predictions, shape(labels))
    return float(sum(map(eq, predictions, labels)) / len(labels))


@check(points=2, hint="This needs initialise, softmax, forward, backward, batches and train.")
def learns(student: Student) -> None:
    """together, your functions learn classes that no straight lines can separate"""
    for task, attempts in student.map(probes.learn, cases.tasks):
        expect(len(attempts) == len(task.seeds), "Some predictions are missing.")
        best = max(accuracy(predictions, task.test.labels) for predictions in attempts)
        student.measure("accuracy", best)
        if best < PASS_MARK:
            message = "Even the best of three networks gets too many unseen points wrong."
            fail(message, expected=Text(f"at least {PASS_MARK:.0%} right"), got=Text(f"{best:.0%}"))
