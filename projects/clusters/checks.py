"""Only seeding is statistical. Right work fails it less than once in a million runs."""

import math
from collections.abc import Sequence
from itertools import product

from autograder.spec import Student, Text, check, expect, fail

from . import cases, probes
from .probes import Rows

ROUNDING = 1e-4

# Hoeffding: a share of n draws strays this far from its chance with probability below
# 2 exp(-2 n STRAY²), which is 3e-8. A run judges 18 shares.
STRAY = 0.095


def expect_unchanged(changed: bool) -> None:
    expect(not changed, "It changes an array that it was given. Work on a copy.")


def rounded(rows: Rows) -> Rows:
    return [[round(value, 4) for value in row] for row in rows]


def close(got: Rows, expected: Rows, tolerance: float = ROUNDING) -> bool:
    if list(map(len, got)) != list(map(len, expected)):
        return False
    pairs = (zip(*rows, strict=True) for rows in zip(got, expected, strict=True))
    return all(abs(a - b) <= tolerance for pair in pairs for a, b in pair)


def expect_nearest(points: Rows, labels: Sequence[int], centres: Rows) -> None:
    expect(len(labels) == len(points), "There must be one label for each point.", got=labels)
    for point, label in zip(points, labels, strict=True):
        expect(0 <= label < len(centres), f"There is no centre {label}.", got=labels)
        gaps = [math.dist(point, centre) for centre in centres]
        message = f"The point {point} has the label {label}, but another centre is nearer."
        expect(gaps[label] <= min(gaps) + ROUNDING, message, got=labels)


def expect_shares(case: cases.Seeding, draws: list[tuple[Rows, int]]) -> None:
    """Each point is the first centre, the second and so on as often as it should be."""
    chances = case.chances()
    for turn, point in product(range(case.k), sorted(set(map(tuple, case.points)))):
        mean = case.runs * sum(p for drawn, p in chances.items() if drawn[turn] == point)
        count = sum(times for drawn, times in draws if close([drawn[turn]], [point]))
        if abs(count - mean) > STRAY * case.runs:
            how = "often" if count > mean else "rarely"
            fail(
                f"Row {turn} of the result is {list(point)} too {how}.",
                expected=Text(f"about {mean:.0f} of {case.runs} calls"),
                got=count,
            )


@check(points=2, hint="Is the distance a straight line, through every coordinate?")
def assign(student: Student) -> None:
    """assign labels each point with its nearest centre"""
    for case, (labels, changed) in student.map(probes.assign, cases.clouds):
        expect_unchanged(changed)
        expect_nearest(case.points, labels, case.centres)


@check(points=2, hint="Along which axis is the mean taken? What is the mean of no points?")
def recentre(student: Student) -> None:
    """recentre moves each centre to the mean of its points, if it has any"""
    for (points, centres, labels), (got, changed) in student.map(probes.recentre, cases.labelled):
        expect_unchanged(changed)
        means = probes.slow_recentre(points, labels or [], centres)
        expect(close(got, means), "Those are not the centres.", expected=rounded(means), got=got)


@check(points=1, hint="Which centre does each point count its distance to, and to what power?")
def inertia(student: Student) -> None:
    """inertia sums the squared distances to the labelled centres"""
    for (points, centres, labels), (got, changed) in student.map(probes.inertia, cases.labelled):
        expect_unchanged(changed)
        pairs = zip(points, labels or [], strict=True)
        total = round(sum(math.dist(point, centres[label]) ** 2 for point, label in pairs), 6)
        expect(abs(got - total) <= ROUNDING, "That is not the inertia.", expected=total, got=got)


@check(points=3, hint="Would one more round change anything? And has there been a first?")
def kmeans(student: Student) -> None:
    """kmeans goes from the given centres until nothing changes"""
    for case, ((labels, got), changed) in student.map(probes.kmeans, cases.starts):
        expect_unchanged(changed)
        _, last = probes.slow_kmeans(case.points, case.centres)
        message = "That is not where the centres settle."
        expect(close(got, last), message, expected=rounded(last), got=got)
        expect_nearest(case.points, labels, last)


@check(points=2, hint="What is the weight of a point, when several centres are already chosen?")
def seeding(student: Student) -> None:
    """choose_centres draws different points, in proportion to their squared distances"""
    for case, (draws, changed) in student.map(probes.seeding, cases.seedings):
        expect_unchanged(changed)
        for drawn, _ in draws:
            found = {tuple(point) for point in case.points for c in drawn if close([c], [point])}
            message = f"The centres must be {case.k} of the points, all different."
            expect(len(drawn) == len(found) == case.k, message, got=drawn)
        if case.runs == cases.DRAWS:
            expect_shares(case, draws)


@check(points=2, hint="Which centres give the colours? What does astype do to 0.9?")
def segment(student: Student) -> None:
    """segment paints each pixel with the colour of its cluster"""
    for (picture, start), ((rows, dtype), changed) in student.map(probes.segment, cases.paintings):
        expect_unchanged(changed)
        same_size = list(map(len, rows)) == list(map(len, picture))
        expect(same_size, "The result must have the picture's height and width.", got=rows)
        expect(dtype == "uint8", "The result must be an array of uint8.", got=Text(dtype))
        labels, colours = probes.slow_kmeans([pixel for row in picture for pixel in row], start)
        for number, label in enumerate(labels):
            row, column = divmod(number, len(picture[0]))
            got, colour = rows[row][column], colours[label]
            message = f"The pixel in row {row}, column {column} has the wrong colour."
            nearest = list(map(round, colour))
            expect(close([got], [colour], 0.5 + ROUNDING), message, expected=nearest, got=got)
