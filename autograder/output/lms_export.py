"""Reads a grades file from Canvas or Moodle: which rows are people, which columns our projects."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Literal, NamedTuple

from autograder.course.roster import is_canvas_heading
from autograder.course.spreadsheet import Row, Sheet, column_key, read_sheet
from autograder.spec.errors import UsageError

_NEEDS = (
    "Student, ID and Section (from Canvas), or with Email address, ID number or Username "
    "(from Moodle, in English). Use the file as it was exported"
)
_MOODLE_PERSON = ("idnumber", "emailaddress", "username")

# Canvas ends an assignment's heading with its number; Moodle with how its grades are shown.
_ASSIGNMENT = re.compile(r"\(\s*(\d+|real)\s*\)\s*$", re.IGNORECASE)
# "Project 0b: Tic-Tac-Toe" is tictactoe. "Degrees quiz" and "Degrees 2" may be something else.
_LABEL = r"(?:assignment|externaltool|project|homework|hw|lab|pset|week|p?\d[a-z]?){0,8}"


class Column(NamedTuple):
    position: int
    points: str | None  # as the file gives them, if it does


class Export(NamedTuple):
    service: Literal["Canvas", "Moodle"]
    sheet: Sheet
    people: list[Row]
    columns: dict[str, Column]  # by project
    notes: list[str]


def names_of(row: Row) -> set[str]:
    """All that the file knows this person by, but for their name, which others may share."""
    # Canvas's own numbers can equal other people's student numbers, so they come last.
    cells = [row.first("sisuserid", "id")]
    cells += map(row.first, ["sisloginid", "email", "identifier", *_MOODLE_PERSON])
    return {cell.casefold() for cell in cells if cell}


def _is_canvas(keys: Collection[str]) -> bool:
    return {"id", "section"} <= set(keys) and not {"student", "lastname"}.isdisjoint(keys)


def _is_moodle(keys: Collection[str]) -> bool:
    return not set(_MOODLE_PERSON).isdisjoint(keys)


def _is_title(title: str, project: str) -> bool:
    return bool(re.fullmatch(f"{_LABEL}{column_key(project)}(?:project)?", column_key(title)))


def read_export(path: Path, projects: Collection[str]) -> Export:
    sheet = read_sheet(path, lambda keys: _is_canvas(keys) or _is_moodle(keys), _NEEDS, typed=False)
    rows = sheet.rows()
    if shifted := next(filter(sheet.overflows, rows), None):
        raise UsageError(f"{path}, row {shifted.line} has more cells than there are headings.")
    people = [row for row in rows if not is_canvas_heading(row)]
    if {"grade", "maximumgrade"} <= set(sheet.keys):
        return Export("Moodle", sheet, people, _worksheet_column(path, sheet, people, projects), [])

    positions, notes = _match_columns(sheet, projects)
    if not positions:
        raise UsageError(
            " ".join([f"No column of {path} can be filled.", *notes])
            + " Name each assignment after its project; from Moodle, export grades as Real."
        )
    labelled = (
        row for row in rows if column_key(row.first("student", "lastname")) == "pointspossible"
    )
    points = next((sheet.table[row.line - 1] + [""] * len(sheet.keys) for row in labelled), None)
    if not points and _is_canvas(sheet.keys):
        for row in rows[:2]:  # where Canvas puts it
            if not names_of(row) and re.search(r"\d", "".join(row.cells.values())):
                raise UsageError(f"{path}, row {row.line} should start with: Points Possible")
    columns = {name: Column(at, points[at] if points else None) for name, at in positions.items()}
    return Export("Canvas" if _is_canvas(sheet.keys) else "Moodle", sheet, people, columns, notes)


def _match_columns(sheet: Sheet, projects: Collection[str]) -> tuple[dict[str, int], list[str]]:
    headings = sheet.table[sheet.header]
    titles = [_ASSIGNMENT.sub("", heading) for heading in headings]
    matches = {
        project: [at for at, title in enumerate(titles) if _is_title(title, project)]
        for project in projects
    }
    claimed = [at for found in matches.values() for at in found]
    positions, notes = {}, []
    for project, found in matches.items():
        if not found:
            notes.append(f"There is no column for {project}.")
        elif len(found) > 1 or claimed.count(found[0]) > 1:
            doubtful = " and ".join(repr(headings[at]) for at in found)
            notes.append(f"{project} is not filled in, as it has no one sure column: {doubtful}.")
        else:
            positions[project] = found[0]
    if others := [
        repr(heading)
        for at, (heading, title) in enumerate(zip(headings, titles, strict=True))
        if title != heading and at not in claimed and not column_key(title).endswith("total")
    ]:
        notes.append(f"These columns match no project, and are unchanged: {', '.join(others)}.")
    return positions, notes


def _worksheet_column(
    path: Path, sheet: Sheet, people: list[Row], projects: Collection[str]
) -> dict[str, Column]:
    """One assignment's grading worksheet says which only in its name: Grades-AI-Degrees-12.csv."""
    parts = re.sub(r"-[\W\d]*$", "", path.stem).split("-")
    endings = ["-".join(parts[start:]) for start in range(len(parts))]
    named = [project for project in projects if any(_is_title(end, project) for end in endings)]
    if len(named) != 1:
        raise UsageError(
            f"{path} is a grading worksheet, but its name does not say for which project. "
            f"Rename it, as in {next(iter(projects))}.csv."
        )
    maxima = {row.first("maximumgrade") for row in people}
    if len(maxima) != 1:
        raise UsageError(f"{path} needs the same Maximum grade in every row.")
    return {named[0]: Column(sheet.keys.index("grade"), maxima.pop())}
