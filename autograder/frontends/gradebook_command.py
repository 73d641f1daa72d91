"""gradebook."""

import gc
import sys
from argparse import Namespace
from pathlib import Path

from autograder.course.config import load_course
from autograder.course.gradebook import Gradebook, derive
from autograder.course.ledger import Ledger, existing_ledger
from autograder.output import grades
from autograder.output.log import inert, note
from autograder.spec.errors import UsageError, suggestion


def open_gradebook(arguments: Namespace) -> tuple[Gradebook, Ledger]:
    course = load_course(arguments.course)
    ledger = existing_ledger(course.folder)
    # A term is millions of small objects, all of them kept: collecting is a third of the time.
    gc.disable()
    try:
        book = derive(course, ledger)
    finally:
        gc.freeze()
        gc.enable()
    for text in book.notes:
        note(text)
    return book, ledger


def run_gradebook(arguments: Namespace) -> int:
    if arguments.output and not arguments.fill:
        raise UsageError("--output goes with --fill. To save anything else, use > FILE.")
    book, _ = open_gradebook(arguments)
    if arguments.fill:
        _fill(book, arguments.fill, arguments.output)
    elif arguments.explain:
        _explain(book, *(word.lower() for word in arguments.explain))
    elif arguments.json:
        print(*grades.gradebook_lines(book), sep="\n")
    elif arguments.csv:
        grades.write_csv(book, sys.stdout)
    else:
        print(grades.gradebook_table(book))
    return 0


def _explain(book: Gradebook, student: str, project: str) -> None:
    for word, choices in [(student, book.grades.keys()), (project, book.course.assignments.keys())]:
        if word not in choices:
            raise UsageError(f"This course has no {word}.{suggestion(word, choices)}")
    for step in grades.explanation(book.grades[student][project], book.course):
        print(inert(step))


def _fill(book: Gradebook, source: Path, output: Path | None) -> None:
    from autograder.output.lms_export import read_export
    from autograder.output.lms_fill import fill

    export = read_export(source, book.course.assignments)
    filled = fill(export, book)
    for text in filled.notes:
        note(text)
    if not filled.students:
        raise UsageError(
            f"No row of {source} matches one student. Give the roster a column that the two share: "
            "student id, or email."
        )
    output = output or source.with_stem(f"{source.stem}-filled")
    try:
        with output.open("xb") as file:
            file.write(filled.sheet.encoded())
    except FileExistsError:
        raise UsageError(f"{output} exists already. Remove it, or name another --output.") from None
    except OSError as error:
        raise UsageError(f"Cannot write {output}: {error.strerror}.") from error
    print(
        inert(f"Wrote {output}, for {export.service}."),
        f"Students matched: {filled.students}. Grades filled in: {filled.grades}.",
    )
