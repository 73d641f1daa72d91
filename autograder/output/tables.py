"""Tables for the terminal."""

from collections.abc import Sequence

from tabulate import tabulate

from autograder.judge.display import plain
from autograder.output.feedback import score
from autograder.spec.results import Result


def one_line(name: str) -> str:
    return plain(name).replace("\n", "\\n")


def class_table(students: Sequence[str], results: Sequence[tuple[str, Result]]) -> str:
    """A row for each student, a column for each project that anyone handed in."""
    projects = list(dict.fromkeys(result.project for _, result in results))
    scores = {(student, result.project): score(result) for student, result in results}
    rows = [
        [one_line(student), *(scores.get((student, project), "-") for project in projects)]
        for student in students
    ]
    alignment = ["left", *("right" for _ in projects)]
    return tabulate(rows, ["student", *projects], colalign=alignment, disable_numparse=True)
