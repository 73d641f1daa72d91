"""Networks are judged by their parts and by what they learn; searches, by what they try."""

import math
import time
from itertools import combinations, product

from autograder.spec import CPU, Student, Text, check, expect

from . import cases, lessons, probes
from .probes import Exam, Network, Searched, Table

# Training goes on until a model knows 90% of its own images. One that is right on only 85% of new
# ones falls short on our 300 or more with a chance below 1e-10. Without a hidden activation, a
# network can name a digit or its negative but not both, and 50% passes on 400 with less than 1e-15.
PASS_MARK = 0.7

MANY_TRIALS = 400  # they miss one of 240 pairs, each drawn 1 time in 16, with a chance below 1e-8


def expect_table(got: Table, wanted: list[list[int]], message: str) -> None:
    expect([list(row) for row in got] == wanted, message, expected=wanted, got=got)


@check(points=2, hint="How wide is a row when the last class is not among the labels?")
def one_hot(student: Student) -> None:
    """one_hot gives each label a row with a single 1, in that label's column"""
    for case, got in student.map(probes.one_hot, cases.labels):
        wanted = [[0] * n + [1] + [0] * (case.classes - n - 1) for n in case.labels]
        expect_table(got, wanted, "Those are not the labels' rows.")


def expect_classifier(got: Network, classes: int) -> None:
    widths = [len(row) for row in got.outputs]
    message = "Two images should each get an output for every class."
    expect(widths == [classes] * 2, message, expected=[classes] * 2, got=widths)
    for row in got.outputs:
        sound = min(row) >= 0 and abs(sum(row) - 1) < 0.01
        expect(sound, "An image's outputs are not probabilities that add up to 1.", got=row)
    message = 'Training would not report a figure named "accuracy".'
    expect("accuracy" in got.figures, message, got=got.figures)


@check(points=3, hint="Is each of the four arguments used? model.summary() counts the parameters.")
def dense_network(student: Student) -> None:
    """dense_model builds and compiles the network that its arguments describe"""
    for case, got in student.map(probes.dense, cases.dense):
        sizes = [(math.prod(case.shape) + 1) * case.units, (case.units + 1) * case.classes]
        message = "The layers have the wrong numbers of parameters."
        expect(got.parameters == sizes, message, expected=sizes, got=got.parameters)
        expect_classifier(got, case.classes)
        expect(got.optimiser == "Adam", "Wrong optimiser.", expected="Adam", got=got.optimiser)
        rate, message = case.learning_rate, "The optimiser has the wrong learning rate."
        right = math.isclose(got.learning_rate, rate, rel_tol=1e-4)
        expect(right, message, expected=rate, got=round(got.learning_rate, 6))
        loss = sum(-math.log(max(row[0], 1e-7)) for row in got.outputs) / 2
        message = "On two images of noise, the loss is not the categorical cross-entropy."
        expect(math.isclose(got.loss, loss, rel_tol=1e-3), message, expected=loss, got=got.loss)


@check(points=3, hint="Does it use shape and classes? Does its Dropout layer drop anything?")
def convolutional_network(student: Student) -> None:
    """convolutional_model builds and compiles a network with convolution and dropout"""
    for case, got in student.map(probes.convolutional, cases.convolutional):
        convolves = any("Conv2D" in name for name in got.layers)
        expect(convolves, "The network has no Conv2D layer.", got=got.layers)
        expect(any(got.dropout), "No Dropout layer has a rate above 0.", got=got.layers)
        expect_classifier(got, case.classes)


@check(points=2, hint="Which examples may change the weights? And what does fit return?")
def train(student: Student) -> None:
    """train teaches the training examples alone, and reports on both sets after each epoch"""
    for case, got in student.map(probes.train, cases.courses):
        for name in ["loss", "accuracy", "val_loss", "val_accuracy"]:
            expect(name in got.history, f'The history has no "{name}".', got=list(got.history))
            values, message = got.history[name], f'"{name}" should have a value for each epoch.'
            expect(len(values) == case.epochs, message, expected=case.epochs, got=len(values))
        shape = [len(row) for row in [*got.weights, got.biases]]
        expect(shape == [case.classes] * (len(case.labels) + 1), "The model has changed shape.")
        for row, label in zip(got.weights[: case.taught], case.labels, strict=False):
            expect(row[label] > 0, "The model learnt nothing from one of the training images.")
        peeked = any(map(any, got.weights[case.taught :]))
        expect(not peeked, "The model was trained on the validation images.")
        scores = [bias - max(got.biases) for bias in got.biases]  # those images' weights are 0
        held_out = [scores[label] for label in case.labels[case.taught :]]
        loss = math.log(sum(map(math.exp, scores))) - sum(held_out) / len(held_out)
        last = got.history["val_loss"][-1]
        message = 'The last "val_loss" is not the trained model\'s loss on the validation images.'
        expect(math.isclose(last, loss, rel_tol=1e-3), message, expected=loss, got=last)


@check(points=2, hint="Rows are what an image is. How many are there if a class never turns up?")
def confusion_matrix(student: Student) -> None:
    """confusion_matrix counts how often each class is taken for each"""
    for case, got in student.map(probes.confusion, cases.predictions):
        guesses = [row.index(max(row)) for row in case.probabilities]
        pairs = list(zip(case.labels, guesses, strict=True))
        classes = range(len(case.probabilities[0]))
        wanted = [[pairs.count((label, guess)) for guess in classes] for label in classes]
        expect_table(got, wanted, "Those are not the counts.")


@check(points=2, hint="make may take an hour. When is it needed, and what should become of it?")
def load_or_make(student: Student) -> None:
    """load_or_make loads a saved model, or else makes one and saves it"""
    for case, got in student.map(probes.load_or_make, cases.shelves):
        calls, bias = (1, case.fresh) if case.saved is None else (0, case.saved)
        message = "make was called the wrong number of times."
        expect(got.made == calls, message, expected=calls, got=got.made)
        for which, biases in [("returned", got.returned), ("at the path", got.on_disk)]:
            expect(biases is not None, "Afterwards there is no file at the path.")
            message = f"The model {which} has the wrong bias."
            expect(biases == [bias], message, expected=[bias], got=biases)


def expect_best_tried(case: cases.Search, got: Searched) -> None:
    space = case.space
    for settings in got.tried:
        known = settings.keys() == space.keys() and all(settings[n] in space[n] for n in space)
        expect(known, "score was given settings that are not in the space.", got=settings)
    best = max(got.tried, key=lambda settings: probes.score_of(settings, space, case.seed))
    expect(got.best == best, "Those are not the best settings tried.", expected=best, got=got.best)


@check(points=2, hint="Scores can be negative. Could the best settings change after you keep them?")
def grid_search(student: Student) -> None:
    """grid_search scores every combination once, and returns the best"""
    for case, got in student.map(probes.grid_search, cases.grids):
        size, calls = math.prod(map(len, case.space.values())), len(got.tried)
        expect(
            calls == size, "score should be called once a combination.", expected=size, got=calls
        )
        expect_best_tried(case, got)
        for settings in got.tried:
            expect(got.tried.count(settings) == 1, "These were scored twice.", got=settings)


@check(
    points=2, hint="Does every value get a draw of its own, from the generator that you are given?"
)
def random_search(student: Student) -> None:
    """random_search scores settings that are drawn at random, and returns the best"""
    for case, runs in student.map(probes.random_search, cases.lotteries):
        expect(len(runs) == 3, "The searches could not be read.")
        for run in runs:
            calls, message = len(run.tried), "score should be called once a trial."
            expect(calls == case.trials, message, expected=case.trials, got=calls)
            expect_best_tried(case, run)
        first, again, other = (run.tried for run in runs)
        expect(first == again, "Two searches, each given Random(1), tried different settings.")
        if len(first) >= MANY_TRIALS:
            expect(first != other, "Given Random(1) and Random(2), it tried the same settings.")
            for a, b in combinations(case.space, 2):
                for x, y in product(case.space[a], case.space[b]):
                    met = any(settings[a] == x and settings[b] == y for settings in first)
                    expect(met, f"No trial had {a}={x!r} together with {b}={y!r}.")


def expect_learnt(student: Student, lesson: lessons.Lesson, exam: Exam) -> None:
    accuracy = lesson.accuracy(exam.guesses)
    student.measure("accuracy", accuracy)
    student.measure("training steps", exam.steps)
    expect(
        accuracy >= PASS_MARK,
        "After training, the network names too few new digits correctly.",
        expected=Text(f"{PASS_MARK:.0%} or more (guessing gives 10%)"),
        got=Text(f"{accuracy:.1%}"),
    )


@check(
    points=2,
    hint="What makes two Dense layers able to learn more than one can?",
    needs=dense_network,
    trains=True,
    cpu_seconds=30,
)
def dense_learns(student: Student) -> None:
    """the dense network learns to read digits, whether light on dark or dark on light"""
    for lesson, exam in student.map(probes.dense_run, lessons.chalk_and_ink):
        expect_learnt(student, lesson, exam)


@check(
    points=4,
    hint="See 'If it does not learn' in the handout.",
    needs=convolutional_network,
    cpu_seconds=120,
    trains=True,
)
def convolutional_learns(student: Student) -> None:
    """the convolutional network learns to read digits that it has not seen"""
    for lesson, exam in student.map(probes.convolutional_run, lessons.chalk):
        expect_learnt(student, lesson, exam)
    if student.device != CPU:
        longer, start = lessons.full_length(lesson.next_seed), time.perf_counter()
        student.measure("full run accuracy", longer.accuracy(student.call(probes.full_run, longer)))
        student.measure("full run seconds", time.perf_counter() - start)
