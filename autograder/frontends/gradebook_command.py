"""gradebook."""

import sys
from argparse import Namespace

from autograder.course.config import load_course
from autograder.course.gradebook import Gradebook, derive
from autograder.course.ledger import FOLDER, Ledger
from autograder.output import grades
from autograder.output.log import inert, note
from autograder.spec.errors import UsageError, suggestion


def open_gradebook(arguments: Namespace) -> tuple[Gradebook, Ledger]:
    course = load_course(arguments.course)
    ledger = Ledger(course.folder / FOLDER)
    if not (ledger.folder / "format").exists():  # or everyone would seem to have handed in nothing
        raise UsageError(f"There is no ledger in {course.folder}. Run: autograder sync")
    book = derive(course, ledger)
    for text in book.notes:
        note(text)
    return book, ledger


def run_gradebook(arguments: Namespace) -> int:
    book, _ = open_gradebook(arguments)
    if arguments.explain:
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
