"""Grades, derived afresh from the ledger, course.toml and the adjustments: never stored."""

from collections import defaultdict
from datetime import datetime
from typing import Literal, NamedTuple

from autograder.course.adjustments import Adjustment, read_adjustments
from autograder.course.config import Assignment, Course
from autograder.course.deadlines import days_late, share_kept
from autograder.course.ledger import Grading, Key, Ledger, Push, now, version_of
from autograder.course.roster import Member, read_roster

Status = Literal["graded", "overridden", "missing", "not due", "incomplete", "excused"]


class Attempt(NamedTuple):
    push: Push
    grading: Grading | None  # None until it has a complete result
    score: int
    max_score: int
    days_late: int  # at the earliest moment that it can have been pushed

    @property
    def share(self) -> float:
        return self.score / self.max_score if self.max_score else 0


class Grade(NamedTuple):
    member: Member
    project: str
    status: Status
    percent: float | None  # None is never a zero: it is not due, incomplete or excused
    due: datetime | None  # with any extension
    attempts: list[Attempt]  # oldest first, including pushes that do not count
    counted: Attempt | None
    slip_days: int
    kept: float  # the share of its score that the counted attempt keeps
    adjustment: Adjustment
    flags: list[str]  # what needs a person


class Gradebook(NamedTuple):
    course: Course
    members: list[Member]
    grades: dict[str, dict[str, Grade]]  # by Member.key, then project
    notes: list[str]

    def total(self, member: Member) -> float | None:
        """The weighted mean of the grades so far. None while one of them is incomplete."""
        weighted = [
            (grade, weight)
            for name, grade in self.grades[member.key].items()
            if (weight := self.course.assignments[name].weight)
        ]
        known = [(grade.percent, weight) for grade, weight in weighted if grade.percent is not None]
        if not known or any(grade.status == "incomplete" for grade, _ in weighted):
            return None
        return round(sum(percent * w for percent, w in known) / sum(w for _, w in known), 2)


def derive(course: Course, ledger: Ledger, gradings: dict[Key, Grading] | None = None) -> Gradebook:
    """`gradings` stands in for the ledger's, to see what other results would do."""
    members, notes = read_roster(course.roster)
    gradings = ledger.gradings() if gradings is None else gradings
    pushes = defaultdict(list)
    for push in ledger.pushes():
        pushes[push.student, push.project].append(push)
    enrolled, submitters = {member.key for member in members}, {student for student, _ in pushes}
    adjustments = read_adjustments(course, enrolled | submitters)
    notes += [
        f"{name} has pushed work but is not on the roster."
        for name in sorted(submitters - enrolled)
    ]
    dropped = {project for _, project in pushes} - course.assignments.keys()
    notes += [
        f"There are pushes to {name}, which is not in course.toml." for name in sorted(dropped)
    ]

    moment = now()
    grades = {}
    for member in members:
        theirs = {
            name: adjustments.get((member.key, name)) or Adjustment() for name in course.assignments
        }
        dues = {name: theirs[name].due or course.assignments[name].due for name in theirs}
        slip_days, made = course.late.slip_days, {}
        # Slip days go to the earliest deadline that they help.
        for name in sorted(theirs, key=lambda name: dues[name] or moment):
            attempts = [
                _attempt(push, gradings.get(push.key), dues[name], course)
                for push in pushes.get((member.key, name), [])
            ]
            blank = Grade(
                member, name, "missing", 0, dues[name], attempts, None, 0, 1, theirs[name], []
            )
            made[name] = _settle(blank, course, slip_days, moment)
            slip_days -= made[name].slip_days
        grades[member.key] = {name: made[name] for name in course.assignments}
    return Gradebook(course, members, grades, notes)


def _attempt(push: Push, grading: Grading | None, due: datetime | None, course: Course) -> Attempt:
    late = days_late(push.earliest, due, course.late)
    if not (push.counts and grading and grading.complete):
        return Attempt(push, None, 0, 0, late)
    score = sum(check["max_score"] for check in grading.checks if check["status"] == "passed")
    return Attempt(push, grading, score, sum(check["max_score"] for check in grading.checks), late)


def _best(attempts: list[Attempt], course: Course, slip_days: int) -> tuple[Attempt, int, float]:
    """The best result after penalties, the fewest slip days that reach it, and the share kept."""
    options = [
        (attempt, used, share_kept(attempt.days_late, used, course.late))
        for attempt in reversed(attempts)  # of equals, the latest
        for used in range(min(slip_days, attempt.days_late) + 1)
    ]
    return max(options, key=lambda o: (round(o[0].share * o[2], 9), -o[1], -o[0].days_late))


def _settle(grade: Grade, course: Course, slip_days: int, moment: datetime) -> Grade:
    adjustment = grade.adjustment
    if adjustment.excused:
        return grade._replace(status="excused", percent=None)
    if adjustment.override is not None:
        return grade._replace(status="overridden", percent=adjustment.override)

    counting = [attempt for attempt in grade.attempts if attempt.push.counts]
    if not counting:
        grade.flags.extend(dict.fromkeys(attempt.push.problem for attempt in grade.attempts))
        overdue = days_late(moment, grade.due, course.late)
        return grade if overdue else grade._replace(status="not due", percent=None)

    earned = 0.0
    if graded := [attempt for attempt in counting if attempt.grading]:
        best, used, kept = _best(graded, course, slip_days)
        grade = grade._replace(counted=best, slip_days=used, kept=kept)
        earned = best.share * kept
        grade.flags.extend(_doubts(best, grade.due, course, course.assignments[grade.project]))
    # A push without a result matters only if it could still raise the grade.
    waiting = [
        attempt
        for attempt in counting
        if not attempt.grading
        and (not graded or share_kept(attempt.days_late, slip_days, course.late) > earned)
    ]
    gaps = [f"{attempt.push.commit[:7]} has no complete result yet." for attempt in waiting]
    gaps += [
        f"The {name} mark is not entered." for name in course.marks if name not in adjustment.marks
    ]
    if gaps:
        return grade._replace(status="incomplete", percent=None, flags=grade.flags + gaps)
    percent = earned * (100 - sum(course.marks.values())) + grade.kept * sum(
        adjustment.marks.values()
    )
    return grade._replace(status="graded", percent=round(percent, 2))


def _doubts(
    attempt: Attempt, due: datetime | None, course: Course, assignment: Assignment
) -> list[str]:
    doubts = []
    if days_late(attempt.push.latest, due, course.late) > attempt.days_late:
        doubts.append("It was pushed between two syncs, and may be later than it is counted.")
    if attempt.grading and attempt.grading.version != version_of(assignment.project):
        doubts.append("It was graded by an earlier version of the checks.")
    return doubts
