"""The course in teaching order, with one student's progress."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby

from tabulate import tabulate

from autograder.course.config import Assignment, Course
from autograder.course.progress import Progress


def syllabus_record(assignment: Assignment, progress: Progress | None) -> dict[str, object]:
    project, due, weight = assignment
    return {key: getattr(project, key) for key in ("name", "topic", "title", "lab")} | {
        "graded": weight > 0,
        "due": due and due.isoformat(),
        "score": progress and progress.score,
        "max_score": progress and progress.max_score,
        "submitted": bool(progress and progress.submitted),
    }


def _row(assignment: Assignment, progress: Progress | None, course: Course) -> dict[str, str]:
    project, due, weight = assignment
    row = {
        "": f"  {project.name}",
        "kind": ("" if weight else "ungraded ") + ("lab" if project.lab else "project"),
        "due": f"{due:%a %d %b %H:%M %Z}" if due else "",
        "last check": f"{progress.score}/{progress.max_score}" if progress else "",
        "submitted": "",
        "what you build": project.title,
    }
    if progress and progress.submitted:
        row["submitted"] = f"{datetime.fromtimestamp(progress.submitted, course.timezone):%d %b}"
    return row


def syllabus(assignments: Sequence[tuple[Assignment, Progress | None]], course: Course) -> str:
    rows: list[dict[str, str]] = []
    for topic, group in groupby(assignments, lambda pair: pair[0].project.topic):
        rows += [{"": topic.capitalize()}, *(_row(*pair, course) for pair in group)]
    used = [column for column in rows[-1] if any(row.get(column) for row in rows)]
    cells = [[row.get(column, "") for column in used] for row in rows]
    return tabulate(cells, used, disable_numparse=True, preserve_whitespace=True)
