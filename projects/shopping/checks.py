"""Values are judged, not their types: 3, 3.0 and NumPy's 3 are all the same to a classifier."""

import math
from collections.abc import Callable, Iterator
from random import Random

from autograder.spec import Student, Text, check, expect, fail

from . import cases, probes, visits
from .probes import Loaded
from .visits import COLUMNS, WIDTH, File

Files = Callable[[Random], Iterator[File]]

TOLERANCE = 1e-6
PLAIN_TYPES = (
    "The values count, not their types. Still, load_data is meant to return plain lists, with a "
    "float where the handout says so, and an int everywhere else."
)


def close(got: object, right: float) -> bool:
    return isinstance(got, int | float) and math.isclose(got, right, rel_tol=TOLERANCE)


def loaded(student: Student, files: Files) -> Iterator[tuple[File, Loaded]]:
    """Each file with what load_data made of it, which has the right size."""
    for file, got in student.map(probes.load, files):
        if isinstance(got, str):
            fail("load_data must return a pair of lists: (evidence, labels).", got=Text(got))
        if got.changed_a_copy:
            student.advise(probes.PANDAS_3)
        size, (rows, labels) = len(file.visits), got.counts
        problem = f"This file has {size} visits, but your evidence has {rows:,} rows."
        if rows > size + 1:
            problem += " Did you read shopping.csv, and not the file that `filename` names?"
        expect(rows == len(got.evidence) == size, problem)
        problem = f"This file has {size} visits, but you returned {labels:,} labels."
        expect(labels == len(got.labels) == size, problem)
        for visit, row in zip(file.visits, got.evidence, strict=True):
            right = [visit[column].value for column in COLUMNS[:WIDTH]]
            problem = f"A row of evidence must have {WIDTH} items, but this one has {len(row)}."
            expect(len(row) == WIDTH, problem, expected=right, got=row)
        yield file, got


def expect_columns(student: Student, files: Files, *columns: str) -> None:
    for file, got in loaded(student, files):
        for number, visit in enumerate(file.visits):
            for column in columns:
                index, (text, right) = COLUMNS.index(column), visit[column]
                value = [*got.evidence[number], got.labels[number]][index]
                place = f"evidence[{number}][{index}]" if index < WIDTH else f"labels[{number}]"
                problem = f"{place} is wrong. That visit's {column} is {text} in the file."
                expect(close(value, right), problem, expected=right, got=value)
                if type(value) is not type(right) or not got.all_lists:
                    student.advise(PLAIN_TYPES)


def expect_rate(student: Student, index: int, name: str) -> None:
    for outcome, rates in student.map(probes.rates, cases.outcomes):
        right, got = outcome.rates[index], rates[index]
        problem = f"The {name}, is wrong."
        expect(abs(got - right) <= TOLERANCE, problem, expected=right, got=got)


@check(points=1, hint="Do you open `filename`? Which line, and which column, is not evidence?")
def rows(student: Student) -> None:
    """load_data gives a row of 17 items and a label for each visit in the named file"""
    for _ in loaded(student, visits.of_several_lengths):
        pass


@check(points=1, needs=rows, hint="Is it a number yet, in its place, and otherwise unchanged?")
def numbers(student: Student) -> None:
    """load_data converts the numeric columns"""
    expect_columns(student, visits.numbers, *visits.NUMERIC)


@check(points=1, needs=rows, hint="Where does the count start? How does the file spell each month?")
def months(student: Student) -> None:
    """load_data numbers the months from 0"""
    expect_columns(student, visits.months, "Month")


@check(points=1, needs=rows, hint="There are three types of visitor, but only two numbers.")
def visitor_types(student: Student) -> None:
    """load_data tells returning visitors from all others"""
    expect_columns(student, visits.visitor_types, "VisitorType")


@check(points=1, needs=rows, hint='The file holds text. What does Python make of bool("FALSE")?')
def weekends(student: Student) -> None:
    """load_data turns Weekend into 1 or 0"""
    expect_columns(student, visits.weekends, "Weekend")


@check(points=1, needs=rows, hint="Which column is the label? Is it still text when you return it?")
def labels(student: Student) -> None:
    """load_data turns Revenue into a label of 1 or 0"""
    expect_columns(student, visits.labels, "Revenue")


@check(points=2, hint="How many neighbours get a vote? Is the model fitted to all of the evidence?")
def model(student: Student) -> None:
    """train_model returns a fitted nearest-neighbour classifier"""
    for training, (kinds, neighbors, predictions) in student.map(probes.train, cases.trainings):
        kind = Text(f"a value of type {''.join(kinds[:1])[:60]}")
        problem = "train_model must return a KNeighborsClassifier."
        expect("KNeighborsClassifier" in kinds, problem, got=kind)
        expect(neighbors == 1, "Your model's n_neighbors is wrong.", expected=1, got=neighbors)
        problem = "Your model does not give each unseen row the label of the nearest one."
        expect(predictions == training.labels, problem, expected=training.labels, got=predictions)


@check(points=2, hint="Sensitivity is a share of which visits: those labelled 1, or predicted 1?")
def sensitivity(student: Student) -> None:
    """evaluate gives the true positive rate first"""
    expect_rate(student, 0, "first number that evaluate returned, the sensitivity")


@check(points=2, hint="Specificity is a share of which visits: those labelled 0, or predicted 0?")
def specificity(student: Student) -> None:
    """evaluate gives the true negative rate second"""
    expect_rate(student, 1, "second number that evaluate returned, the specificity")
