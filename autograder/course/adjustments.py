"""adjustments.csv: what staff have decided about single students."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from autograder.course.config import Course, in_zone
from autograder.course.spreadsheet import read_sheet
from autograder.spec.errors import UsageError, suggestion

FILE = "adjustments.csv"
COLUMNS = ("student", "project", "kind", "value", "reason")


@dataclass
class Adjustment:
    due: datetime | None = None  # an extension
    excused: bool = False
    override: float | None = None  # percent
    marks: dict[str, float] = field(default_factory=dict)  # points, out of the mark's share
    reasons: dict[str, str] = field(default_factory=dict)  # by kind


def read_adjustments(course: Course, students: set[str]) -> dict[tuple[str, str], Adjustment]:
    """By student and project."""
    path = course.folder / FILE
    adjustments: dict[tuple[str, str], Adjustment] = defaultdict(Adjustment)
    if not path.exists():
        return {}
    sheet = read_sheet(path, set(COLUMNS[:4]).issubset, f"the columns {', '.join(COLUMNS)}")
    kinds = ["extension", "excused", "override", *course.marks]
    for row in sheet.rows():
        student, project, kind, value, reason = (row.cells.get(column, "") for column in COLUMNS)
        try:
            if sheet.overflows(row):
                raise ValueError("there are more cells than headings. Put quotes round any comma.")
            student = _one_of(student, students, "student")
            project = _one_of(project, [*course.assignments], "project")
            _apply(
                adjustments[student, project],
                course,
                project,
                _one_of(kind, kinds, "kind"),
                value,
                reason,
            )
        except ValueError as error:
            raise UsageError(f"{path}, row {row.line}: {error}") from error
    return dict(adjustments)


def _one_of(text: str, choices: list[str] | set[str], noun: str) -> str:
    if text.lower() not in choices:
        listed = f" Choose from {', '.join(choices)}." if noun != "student" else ""
        raise ValueError(f"there is no {noun} {text!r}.{suggestion(text, choices) or listed}")
    return text.lower()


def _apply(
    adjustment: Adjustment, course: Course, project: str, kind: str, value: str, reason: str
) -> None:
    if kind in adjustment.reasons:
        raise ValueError(f"an earlier row gives this student's {kind} for {project}. Keep one.")
    adjustment.reasons[kind] = reason
    if kind == "extension":
        adjustment.due = _extended(value, course, project)
    elif kind == "excused":
        if value.lower() not in ("", "yes", "true", "1", "x", "ex"):
            raise ValueError(f"leave the value of an excusal empty, not {value!r}.")
        adjustment.excused = True
    elif kind == "override":
        if not reason:
            raise ValueError("an override needs a reason.")
        adjustment.override = _number(value.removesuffix("%"), most=100)
    else:
        adjustment.marks[kind] = _number(value, most=course.marks[kind])
    if adjustment.excused and adjustment.override is not None:
        raise ValueError(f"this student is both excused from {project} and given a grade for it.")


def _number(text: str, most: float) -> float:
    # No value here reaches 1,000, so a comma can only be a decimal one.
    if not re.fullmatch(r"\d+([.,]\d*)?\s*", text) or float(text.replace(",", ".")) > most:
        raise ValueError(f"the value must be a number from 0 to {most:g}, not {text!r}.")
    return float(text.replace(",", "."))


def _extended(text: str, course: Course, project: str) -> datetime:
    due = course.assignments[project].due
    if due is None:
        raise ValueError(f"{project} has no deadline to extend.")
    if days := re.fullmatch(r"\+?(\d{1,3})(?:[.,]0*)?(?: *(?:d|days?))?", text, re.IGNORECASE):
        return due + timedelta(days=int(days[1]))
    try:
        iso = text.replace("/", "-")
        moment = datetime.fromisoformat(iso) if ":" in iso else date.fromisoformat(iso)
    except ValueError:
        raise ValueError(
            f"write an extension as a number of days, or year first as in 2027-02-08 23:59. "
            f"{text!r} could be read in more than one way."
        ) from None
    if (extended := in_zone(moment, course.timezone)) < due:
        raise ValueError(f"{text} is before the deadline itself.")
    return extended
