"""A gradebook as a table, as JSON and as CSV, and one grade explained."""

import csv
import json
from collections.abc import Iterator
from datetime import datetime
from typing import TextIO

from autograder.course.config import Course
from autograder.course.gradebook import Attempt, Grade, Gradebook
from autograder.course.ledger import Push


def shown(percent: float | None, otherwise: str = "") -> str:
    return otherwise if percent is None else f"{percent:g}"


def as_text(cell: str) -> str:
    """A spreadsheet would take these for the start of a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def gradebook_table(book: Gradebook) -> str:
    from tabulate import tabulate

    def cell(grade: Grade) -> str:
        words = {"not due": "-", "missing": "0 missing"}.get(grade.status)
        return (words or shown(grade.percent, grade.status)) + ("*" if grade.flags else "")

    rows = [
        [
            member.username,
            *map(cell, book.grades[member.key].values()),
            shown(book.total(member), "-"),
        ]
        for member in book.members
    ]
    headers = ["student", *book.course.assignments, "total"]
    alignment = ["left", *["right"] * (len(headers) - 1)]
    table = tabulate(rows, headers, colalign=alignment, disable_numparse=True)
    flagged = any(grade.flags for grades in book.grades.values() for grade in grades.values())
    footnote = "\n\n* needs a look: autograder gradebook --explain STUDENT PROJECT"
    return table + (footnote if flagged else "")


def gradebook_lines(book: Gradebook) -> Iterator[str]:
    for grade in (grade for grades in book.grades.values() for grade in grades.values()):
        counted = grade.counted
        yield json.dumps(
            {
                "student": grade.member.username,
                "project": grade.project,
                "grade": grade.percent,
                "status": grade.status,
                "commit": counted and counted.push.commit,
                "score": counted and counted.score,
                "max_score": counted and counted.max_score,
                "days_late": counted and counted.days_late,
                "slip_days": grade.slip_days,
                "pushes": len(grade.attempts),
                "flags": grade.flags,
            }
        )


def write_csv(book: Gradebook, file: TextIO) -> None:
    writer = csv.writer(file)
    writer.writerow(["username", "name", "identifier", "email", *book.course.assignments, "total"])
    for member in book.members:
        grades = book.grades[member.key].values()
        cells = ["EX" if grade.status == "excused" else shown(grade.percent) for grade in grades]
        writer.writerow([*map(as_text, member), *cells, shown(book.total(member))])


def local_time(moment: datetime, course: Course) -> str:
    return f"{moment.astimezone(course.timezone):%Y-%m-%d %H:%M:%S %Z}"


def when_pushed(push: Push, course: Course) -> str:
    if push.exact:
        return f"at {local_time(push.latest, course)}"
    after = f"after {local_time(push.earliest, course)} and " if push.earliest else ""
    return f"{after}before {local_time(push.latest, course)}"


def _days(count: int, kind: str = "") -> str:
    return f"{count} {kind}day{'' if count == 1 else 's'}"


def _attempt_line(attempt: Attempt, course: Course) -> str:
    push = attempt.push
    outcome = f"{attempt.score}/{attempt.max_score}" if attempt.grading else "no complete result"
    timing = f"{_days(attempt.days_late)} late" if attempt.days_late else "on time"
    verdict = " ".join(filter(None, [f"{outcome}, {timing}." if push.counts else "", push.problem]))
    return f"{push.commit[:7]} was pushed {when_pushed(push, course)}: {verdict}"


def explanation(grade: Grade, course: Course) -> Iterator[str]:
    """The steps from the deadline and the pushes to the grade."""
    adjustment, policy = grade.adjustment, course.late

    def because(kind: str) -> str:
        return f" Reason: {adjustment.reasons[kind]}" if adjustment.reasons.get(kind) else ""

    due = course.assignments[grade.project].due
    grace = f", with {policy.grace_minutes:g} minutes of grace" if policy.grace_minutes else ""
    yield f"Due {local_time(due, course)}{grace}." if due else "There is no deadline."
    if adjustment.due:
        yield f"Extended to {local_time(adjustment.due, course)}.{because('extension')}"
    yield from [_attempt_line(attempt, course) for attempt in grade.attempts] or [
        "Nothing was pushed."
    ]
    if counted := grade.counted:
        checks_share = 100 - sum(course.marks.values())
        yield (
            f"The best after penalties is {counted.push.commit[:7]}: {counted.score}/"
            f"{counted.max_score} of {checks_share:g} is {counted.share * checks_share:.2f}."
        )
        for name, points in adjustment.marks.items():
            yield f"The {name} mark adds {points:g} of {course.marks[name]:g}.{because(name)}"
        if grade.slip_days:
            yield f"It uses {_days(grade.slip_days, 'slip ')} of the term's {policy.slip_days}."
        if policy.cutoff_days is not None and counted.days_late > policy.cutoff_days:
            yield f"It is past the cut-off of {_days(policy.cutoff_days)}, so it keeps nothing."
        elif days := counted.days_late - grade.slip_days:
            yield f"{_days(days)} at {policy.penalty_per_day:g}% a day: it keeps {grade.kept:.2%}."
    if grade.status == "excused":
        yield f"Excused, so it is left out of the total.{because('excused')}"
    if grade.status == "overridden":
        yield f"Staff set the grade.{because('override')}"
    yield from (f"Needs a look: {flag}" for flag in grade.flags)
    yield f"Grade: {shown(grade.percent, 'none')} ({grade.status})."
