"""Who needs a person: the stuck, the silent, and grades with a flag."""

from collections import Counter
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

from autograder.course.gradebook import Attempt, Grade, Gradebook
from autograder.course.ledger import Ledger
from autograder.course.overview import best_attempt
from autograder.course.roster import Member

STUCK_PUSHES = 3
DUE_SOON = timedelta(days=3)


class Stuck(NamedTuple):
    grade: Grade
    best: Attempt
    pushes: int  # from the first one with that score, inclusive


class Silent(NamedTuple):
    member: Member
    missing: list[str]
    due_soon: list[str]
    last_push: datetime | None  # to any project


def _open_grades(book: Gradebook, member: Member) -> list[Grade]:
    """Those that staff have not settled already."""
    grades = book.grades[member.key].values()
    return [grade for grade in grades if grade.status not in ("excused", "overridden")]


def stuck(book: Gradebook) -> list[Stuck]:
    """The most recently active first: they can still be helped."""
    found = []
    for grade in (grade for member in book.members for grade in _open_grades(book, member)):
        if (best := best_attempt(grade)) and best.score < best.max_score:
            shares = [attempt.share for attempt in grade.attempts if attempt.grading]
            if (pushes := len(shares) - shares.index(best.share)) >= STUCK_PUSHES:
                found.append(Stuck(grade, best, pushes))
    return sorted(found, key=lambda each: each.grade.attempts[-1].push.latest, reverse=True)


def silent(book: Gradebook, moment: datetime) -> list[Silent]:
    """The most missing work first."""
    found = []
    for member in book.members:
        grades = _open_grades(book, member)
        untouched = [grade for grade in grades if not grade.attempts]
        missing = [grade.project for grade in untouched if grade.status == "missing"]
        due_soon = [
            grade.project
            for grade in untouched
            if grade.status == "not due" and grade.due and grade.due - moment <= DUE_SOON
        ]
        times = (each.push.latest for g in book.grades[member.key].values() for each in g.attempts)
        last_push = max(times, default=None)
        if missing or due_soon or (grades and last_push is None):
            found.append(Silent(member, missing, due_soon, last_push))
    return sorted(found, key=lambda each: len(each.missing), reverse=True)


def flags(book: Gradebook, ledger: Ledger) -> list[tuple[Grade, str]]:
    """The rarest first, so that one which the whole class has buries no other."""
    gradings = cache(ledger.gradings)  # read again only if some push has no complete result
    found = []
    for grade in (grade for grades in book.grades.values() for grade in grades.values()):
        texts = list(grade.flags)
        for push in (attempt.push for attempt in grade.attempts if not attempt.grading):
            if not push.counts:  # it may be their best work, on a misspelt branch
                texts.append(push.problem)
            elif grade.status == "incomplete" and push.key in gradings():
                texts.append(gradings()[push.key].result().fault)
        found += [(grade, text) for text in dict.fromkeys(texts) if text]
    counts = Counter(text for _, text in found)
    return sorted(found, key=lambda flag: counts[flag[1]])
