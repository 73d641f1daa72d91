"""The class's report: one HTML page that asks for nothing else."""

import gzip
import hashlib
import json
from base64 import b64encode
from collections.abc import Iterator
from functools import partial
from importlib.resources import files
from typing import Any

from autograder.course import attention
from autograder.course.gradebook import Attempt, Grade, Gradebook
from autograder.course.ledger import Ledger, now
from autograder.course.overview import best_attempt, failed_checks, overview
from autograder.output.feedback import details, reproduction
from autograder.output.grades import explanation, local_time, shown
from autograder.output.pages import templates
from autograder.spec.project import Files

MAX_CODE_BYTES = 100_000  # of one push
# Classmates' work is alike, so it compresses well together; the page unpacks one bundle at a time.
BUNDLE_STUDENTS = 20


def report_page(book: Gradebook, ledger: Ledger) -> str:
    environment = templates()
    environment.filters.update(
        details=details,
        explanation=partial(explanation, course=book.course),
        failed_checks=failed_checks,
        local_time=partial(local_time, course=book.course),
        reproduction=reproduction,
        shown=shown,
        source_hash=_source_hash,
    )
    assets, moment = files("autograder.output") / "templates", now()
    return environment.get_template("report_page.html").render(
        style=(assets / "report.css").read_text("utf-8"),
        script=(assets / "report.js").read_text("utf-8"),
        book=book,
        moment=moment,
        overviews={name: overview(book, name) for name in book.course.assignments},
        flags=attention.flags(book, ledger),
        stuck=attention.stuck(book),
        stuck_pushes=attention.STUCK_PUSHES,
        silent=attention.silent(book, moment),
        soon_days=attention.DUE_SOON.days,
        bundle_students=BUNDLE_STUDENTS,
        bundles=_bundles(book, ledger, environment.get_template("report_work.html").module),
    )


def _source_hash(text: str) -> str:
    """How a Content-Security-Policy names the one script or style that it allows."""
    return "sha256-" + b64encode(hashlib.sha256(text.encode()).digest()).decode()


def _bundles(book: Gradebook, ledger: Ledger, macros: Any) -> Iterator[tuple[str, str]]:
    """Each student's history, feedback and code, kept packed so that the page opens quickly."""
    for name, assignment in book.course.assignments.items():
        code = partial(_code, ledger, assignment.project.files_in(assignment.project.starter))
        grades = [book.grades[member.key][name] for member in book.members]
        for number, start in enumerate(range(0, len(grades), BUNDLE_STUDENTS)):
            sections = [
                macros.work(grade, _in_full(grade), code)
                for grade in grades[start : start + BUNDLE_STUDENTS]
            ]
            packed = gzip.compress(json.dumps(sections).encode(), compresslevel=6, mtime=0)
            yield f"{name}/{number}", b64encode(packed).decode()


def _in_full(grade: Grade) -> Iterator[tuple[Attempt, list[str]]]:
    """The pushes whose feedback and code are shown, newest first, and why."""
    latest = grade.attempts[-1] if grade.attempts else None
    roles = {"counted": grade.counted, "best": best_attempt(grade), "latest": latest}
    for attempt in reversed(grade.attempts):
        if names := [name for name, holder in roles.items() if holder is attempt]:
            yield attempt, names


def _code(ledger: Ledger, starter: Files, attempt: Attempt) -> Iterator[tuple[str, str, bool]]:
    """Each file that they changed, and whether it was cut. A huge one crowds out no other."""
    room = MAX_CODE_BYTES
    submitted = ledger.submission(attempt.push).files
    for path, data in sorted(submitted.items(), key=lambda item: len(item[1])):
        if data != starter.get(path):
            yield path, data[:room].decode("utf-8-sig", "replace"), len(data) > room
            room = max(0, room - len(data))
