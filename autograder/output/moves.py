"""Whose grade differs between two gradebooks, and why."""

from collections.abc import Iterator

from autograder.course.gradebook import Attempt, Grade, Gradebook
from autograder.output.grades import shown


def moves(before: Gradebook, after: Gradebook) -> Iterator[list[str]]:
    """For each grade that moves, a heading and then the reasons."""
    for student, grades in before.grades.items():
        for project, old in grades.items():
            new = after.grades[student][project]
            if old.percent != new.percent:
                change = f"{shown(old.percent, old.status)} -> {shown(new.percent, new.status)}"
                yield [f"{old.member.username}, {project}: {change}", *_reasons(old, new)]


def _reasons(old: Grade, new: Grade) -> Iterator[str]:
    counted = [grade.counted.push for grade in (old, new) if grade.counted]
    if len(counted) == 2 and counted[0] != counted[1]:
        yield f"{counted[1].commit[:7]} now counts, instead of {counted[0].commit[:7]}"
    if old.slip_days != new.slip_days:
        yield f"slip days used: {old.slip_days} -> {new.slip_days}"
    for was, now in zip(old.attempts, new.attempts, strict=True):
        if was.push in counted:
            earlier, later = _outcomes(was), _outcomes(now)
            for name in earlier | later:
                first, second = (each.get(name, ("absent", "")) for each in (earlier, later))
                if first[0] != second[0]:
                    change = f"{first[0]} -> {second[0]}. {second[1]}".rstrip()
                    yield f"{was.push.commit[:7]} {name}: {change}"


def _outcomes(attempt: Attempt) -> dict[str, tuple[str, str]]:
    checks = attempt.grading.result().checks if attempt.grading else ()
    return {c.name: (f"{c.status} {c.score}/{c.max_score}", c.message) for c in checks}
