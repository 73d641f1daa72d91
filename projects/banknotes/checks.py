"""Handwritten functions are judged exactly, and library models by what they predict."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import combinations
from operator import eq, mul
from statistics import harmonic_mean

from autograder.spec import Student, Text, check, expect

from . import cases, exams, probes
from .probes import Borrowed, Rows, Split

# Both data sets leave a wide gap between the kinds, and a straight boundary gets about 75% at best.
# A model that is right 98% of the time misses more than 20 of 200 with a chance below 1e-9, and one
# that is right 75% of the time passes with less than 1e-7.
PASS_MARK = 0.9


def expect_by_hand(borrowed: Borrowed) -> None:
    used = Text(", ".join(sorted(borrowed)))
    expect(not borrowed, "Write this one by hand, without scikit-learn.", got=used)


def expect_labels(got: Sequence[float], count: int) -> None:
    expect(len(got) == count, "The number of predictions is wrong.", expected=count, got=len(got))
    expect(set(got) <= {0, 1}, "Each prediction should be 0 or 1.", got=got)


def fair_verdicts(rows: Rows, labels: list[int], note: list[float], k: int) -> set[int]:
    """The labels that can win or draw the vote, however ties of distance are broken."""
    far = [sum((a - b) ** 2 for a, b in zip(row, note, strict=True)) for row in rows]
    edge = min(d for d in far if sum(other <= d for other in far) >= k)
    inside = Counter(label for label, d in zip(labels, far, strict=True) if d < edge)
    level = Counter(label for label, d in zip(labels, far, strict=True) if d == edge)
    seats = k - inside.total()
    return {label for label in (0, 1) if 2 * (inside[label] + min(seats, level[label])) >= k}


@check(points=3, hint="Is the distance a straight line? Does each of the k nearest get one vote?")
def neighbours(student: Student) -> None:
    """nearest_neighbours gives each unseen row the commonest label of its k nearest"""
    for case, (got, borrowed) in student.map(probes.neighbours, cases.neighbourhoods):
        rows, labels, unseen, k = case.arguments()
        expect_by_hand(borrowed)
        expect_labels(got, len(unseen))
        for note, label in zip(unseen, got, strict=True):
            wrong = f"That label loses the vote among the rows nearest to {note}."
            fair = fair_verdicts(rows, labels, note, k)
            expect(label in fair, wrong, expected=min(fair), got=label)


@check(points=1, hint="Which weight is the bias? What should a sum of exactly 0 give?")
def threshold(student: Student) -> None:
    """threshold says which side of the boundary a row is on"""
    for case, got in student.map(probes.threshold, cases.sums):
        (bias, *weights), row = case.arguments()
        side = 0 if sum(map(mul, weights, row)) < -bias else 1
        expect(got == side, "That is the wrong label.", expected=side, got=got)


def dual_perceptron(rows: Rows, labels: list[int], rate: float, epochs: int) -> list[float]:
    """The dual form, which keeps no weights: only a tally of the errors made on each row."""
    likeness = [[1 + sum(map(mul, a, b)) for b in rows] for a in rows]
    tally = [0] * len(rows)
    for i in list(range(len(rows))) * epochs:
        tally[i] += labels[i] - (sum(map(mul, tally, likeness[i])) >= 0)
    columns = [[1] * len(rows), *zip(*rows, strict=True)]
    return [rate * sum(map(mul, tally, column)) for column in columns]


@check(
    points=3,
    hint="Work through the first row on paper. Does one error serve all weights, bias included?",
    needs=threshold,
)
def perceptron_rule(student: Student) -> None:
    """train_perceptron follows the perceptron rule, row by row"""
    for case, (got, borrowed) in student.map(probes.train_perceptron, cases.trainings):
        expect_by_hand(borrowed)
        weights = dual_perceptron(*case.arguments())
        right = len(got) == len(weights) and math.dist(got, weights) < 1e-6
        expect(right, "The rule does not lead to those weights.", expected=weights, got=got)


def expect_pass(student: Student, exam: exams.Exam, got: Sequence[float]) -> None:
    expect_labels(got, len(exam.answers))
    share = sum(map(eq, got, exam.answers)) / len(got)
    student.measure("accuracy", share)
    expect(
        share >= PASS_MARK,
        "Too few unseen rows were labelled correctly.",
        expected=Text(f"{PASS_MARK:.0%} or more"),
        got=Text(f"{share:.1%}"),
    )


@check(points=1, hint="Can your kernel draw a boundary that closes round one of the kinds?")
def svm(student: Student) -> None:
    """support_vector_machine separates notes that no straight line can"""
    for exam, (got, borrowed) in student.map(probes.svm, exams.shells):
        expect_pass(student, exam, got)
        expect("sklearn.svm" in borrowed, "The model should come from sklearn.svm.")


@check(points=1, hint="Which of scikit-learn's kinds of naive Bayes is meant for measurements?")
def bayes(student: Student) -> None:
    """naive_bayes predicts as Gaussian naive Bayes does"""
    for exam, got in student.map(probes.bayes, exams.overlapping):
        expect_labels(got, len(exam.answers))
        for note, answer, label in zip(exam.unseen, exam.answers, got, strict=True):
            wrong = f"Gaussian naive Bayes gives {note} the other label."
            expect(label == answer, wrong, expected=answer, got=label)


def expect_divided(split: Split, n: int) -> None:
    once = sorted([*split[0], *split[1]]) == list(range(n))
    expect(once, f"Each index below {n} should be on exactly one side of a split.", got=split)


def expect_shuffled(tests: list[Collection[int]], n: int) -> None:
    """A fair shuffle puts a pair in one test set with a chance of at least 2/15 at each of 200
    calls. So one of at most 45 pairs never meets with a chance below 45 * (13/15)**200 < 1e-10."""
    met = {pair for test in tests for pair in combinations(sorted(test), 2)}
    for a, b in combinations(range(n), 2):
        never = f"In {cases.REPEATS} calls, {a} and {b} were never in the same test set."
        expect((a, b) in met, f"{never} Each call should choose afresh, at random.")


@check(points=2, hint="Which side comes first? If the file were sorted, what would you test on?")
def holdout(student: Student) -> None:
    """holdout sets aside a random share of the indexes for testing"""
    for case, (splits, borrowed) in student.map(probes.holdout, cases.holdouts):
        n, share, times = case.arguments()
        expect_by_hand(borrowed)
        for train, test in splits:
            expect_divided((train, test), n)
            near = abs(len(test) - n * share) < 1
            expect(
                near, "The test set is the wrong size.", expected=round(n * share), got=len(test)
            )
        if times > 1:
            expect_shuffled([test for _, test in splits], n)


@check(points=2, hint="When k does not divide n, where do the indexes that are left over go?")
def k_fold(student: Student) -> None:
    """k_fold tests on every index once, in random folds of near-equal size"""
    for case, (runs, borrowed) in student.map(probes.k_fold, cases.foldings):
        n, k, times = case.arguments()
        expect_by_hand(borrowed)
        for splits in runs:
            expect(len(splits) == k, "There should be k splits.", expected=k, got=len(splits))
            for split in splits:
                expect_divided(split, n)
            folds = [test for _, test in splits]
            once = sorted(i for fold in folds for i in fold) == list(range(n))
            expect(once, "Each index should be in exactly one of the test sets.", got=folds)
            even = max(map(len, folds)) - min(map(len, folds)) <= 1
            expect(even, "The test sets differ in size by more than one.", got=folds)
        if times > 1:
            expect_shuffled([test for splits in runs for _, test in splits], n)


@check(
    points=2, hint="Does the method ever learn from a row that it is asked about? Mind the order."
)
def cross_predict(student: Student) -> None:
    """cross_predict labels each row with a model that never saw it"""
    for case, (got, calls) in student.map(probes.cross_predict, cases.folded):
        rows, labels, splits = case.arguments()
        lessons = {i: sorted((rows[j], labels[j]) for j in a) for a, b in splits for i in b}
        for call in calls:
            expect(len(call.rows) == len(call.labels), "The method needs one label for each row.")
            taught = sorted(zip(map(list, call.rows), call.labels, strict=True))
            for row in map(list, call.unseen):
                expect(row in rows, "The method was asked about something else.", got=row)
                lesson = lessons[rows.index(row)]
                wrong = f"To predict {row}, the method learnt from the wrong rows or labels."
                expect(taught == lesson, wrong, expected=lesson, got=taught)
        said = [int(row[1]) for row in rows]
        wrong = "Those are not the method's predictions, in the order of the rows."
        expect(got == said, wrong, expected=said, got=got)


def expect_near(got: float, wanted: float) -> None:
    expect(abs(got - wanted) < 1e-6, "That is the wrong figure.", expected=wanted, got=got)


def expect_score(
    student: Student, probe: Callable[..., probes.Score], among: list[tuple[int, int]]
) -> None:
    """A score is the share on the diagonal, among some (label, prediction) cells of the matrix."""
    for case, (got, borrowed) in student.map(probe, cases.outcomes):
        expect_by_hand(borrowed)
        matrix = Counter(zip(*case.arguments(), strict=True))
        total = sum(matrix[cell] for cell in among)
        expect_near(got, sum(matrix[a, b] for a, b in among if a == b) / (total or 1))


@check(points=1, hint="Is it a share from 0 to 1? Does a genuine note that is let through count?")
def accuracy(student: Student) -> None:
    """accuracy is the share of all notes that were labelled correctly"""
    expect_score(student, probes.accuracy, [(0, 0), (0, 1), (1, 0), (1, 1)])


@check(points=1, hint="Which notes is it a share of? What if there are none?")
def precision(student: Student) -> None:
    """precision is the share of the accused notes that were forged"""
    expect_score(student, probes.precision, [(0, 1), (1, 1)])


@check(points=1, hint="Which notes is it a share of? What if there are none?")
def recall(student: Student) -> None:
    """recall is the share of the forged notes that were caught"""
    expect_score(student, probes.recall, [(1, 0), (1, 1)])


@check(points=1, hint="Which kind of mean is 0 when either number is?")
def f1(student: Student) -> None:
    """f1 is the harmonic mean of precision and recall"""
    for case, got in student.map(probes.f1, cases.rates):
        expect_near(got, harmonic_mean(case.arguments()))


@check(
    points=1,
    hint="How many units has the last layer, and which activation? Is it compiled?",
    cpu_seconds=10,
)
def network_outputs(student: Student) -> None:
    """network is compiled, and gives one probability for each row"""
    for case, (shape, chances, compiled) in student.map(probes.outputs, exams.extremes):
        wanted, got = (len(case.values["rows"]), 1), tuple(shape)
        expect(got == wanted, "The output has the wrong shape.", expected=wanted, got=got)
        within = all(0 <= chance <= 1 for chance in chances)
        expect(within, "A probability lies between 0 and 1.", got=chances)
        expect(compiled, "The model has not been compiled.")


@check(
    points=3,
    hint="What lets a network bend its boundary? Do its last layer and its loss suit one output?",
    needs=network_outputs,
    cpu_seconds=60,
    trains=True,
)
def network_learns(student: Student) -> None:
    """the network learns to label notes that no straight line can separate"""
    for exam, got in student.map(probes.trained, exams.two_forgers):
        student.measure("training steps", got.steps)
        expect_pass(student, exam, [chance >= 0.5 for chance in got.chances])
