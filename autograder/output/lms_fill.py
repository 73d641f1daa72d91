"""Puts the gradebook's grades into a file from Canvas or Moodle, and changes nothing else."""

import re
from collections import Counter, defaultdict
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from autograder.course.gradebook import Grade, Gradebook
from autograder.course.roster import Member
from autograder.course.spreadsheet import Row, Sheet
from autograder.output.lms_export import Export, names_of
from autograder.spec.errors import UsageError

EXCUSED = "EX"
_NOT_OURS = {EXCUSED: "excused", "N/A": "not assigned"}  # what staff have settled in Canvas

# One to two decimals, so that "1,000" is refused rather than read as one.
_NUMBER = re.compile(r"(\d{1,9}|\d{1,3}(?:[.,\s']\d{3})+(?=[.,]))(?:[.,](\d{1,2}|\d{4,9}))?")


class Filled(NamedTuple):
    sheet: Sheet
    students: int
    grades: int
    notes: list[str]


def fill(export: Export, book: Gradebook) -> Filled:
    notes = list(export.notes)
    maxima = _maxima(export, notes)
    pairs = _pair_up(export.people, book.members, notes)
    mark = _decimal_mark(export)
    table = [list(cells) for cells in export.sheet.table]
    written = 0
    for row, member in pairs:
        cells = table[row.line - 1]
        for project, points in maxima.items():
            at = export.columns[project].position
            old = "".join(cells[at : at + 1]).strip()  # a row may stop short
            new, remark = _cell(book.grades[member.key][project], old, points, export.service)
            if remark:
                notes.append(f"{member.username}, {project}: {remark}.")
            if new:
                cells += [""] * (at + 1 - len(cells))
                cells[at] = new.replace(".", mark)
                written += 1
    return Filled(export.sheet._replace(table=table), len(pairs), written, notes)


def _number(text: str) -> Decimal | None:
    match = _NUMBER.fullmatch(text.strip())
    return Decimal(re.sub(r"\D", "", match[1]) + f".{match[2] or 0}") if match else None


def _decimal_mark(export: Export) -> str:
    rows = export.sheet.table[export.sheet.header + 1 :]
    commas = any(re.fullmatch(r"\d+,\d\d?", cell.strip()) for cells in rows for cell in cells)
    return "," if commas else "."


def _maxima(export: Export, notes: list[str]) -> dict[str, Decimal]:
    """What full marks are written as, for each project."""
    maxima = {}
    for project, column in export.columns.items():
        if points := _number("100" if column.points is None else column.points):
            maxima[project] = points
        else:
            notes.append(
                f"{project} is not filled in: its points are {column.points!r}, "
                "and need to be a number above zero, such as 10.00."
            )
    if not maxima:
        raise UsageError(" ".join(notes))
    if any(column.points is None for column in export.columns.values()):
        notes.append(
            "The file gives no points, so grades are out of 100. "
            f"Check that each assignment's maximum in {export.service} is 100."
        )
    return maxima


def _pair_up(rows: list[Row], members: list[Member], notes: list[str]) -> list[tuple[Row, Member]]:
    """Only a row and a student that match each other, and nothing else."""
    known: dict[str, list[Member]] = defaultdict(list)
    for member in members:
        for name in (member.username, member.identifier, member.email):
            known[name.casefold()].append(member)
    # Three are enough to show a clash, however many share one identifier.
    matches = [sorted({one for name in names_of(row) for one in known[name][:3]}) for row in rows]
    times = Counter(member for found in matches for member in found)
    pairs = []
    for row, found in zip(rows, matches, strict=True):
        who = row.first("student", "fullname", "emailaddress", "lastname", "surname", "username")
        where = f"Row {row.line} ({who}) is unchanged: it matches"
        if not found:
            notes.append(f"{where} nobody on the roster.")
        elif len(found) > 1:
            notes.append(f"{where} {' and '.join(member.username for member in found)}.")
        elif times[found[0]] > 1:
            notes.append(f"{where} {found[0].username}, and so does another row.")
        else:
            pairs.append((row, found[0]))
    notes += [
        f"{member.username} has no row in the file." for member in members if not times[member]
    ]
    return pairs


def _cell(grade: Grade, old: str, points: Decimal, service: str) -> tuple[str, str]:
    """What to write, if anything, and what staff should be told, if anything."""
    if grade.status == "excused":
        if service == "Moodle":  # where anything but a number aborts the whole import
            return "", "excused, and unchanged. Mark the grade as Excluded in Moodle"
        return EXCUSED, "" if _number(old) is None else f"{old} becomes {EXCUSED}"
    if grade.percent is None:
        return "", "incomplete, and unchanged" if grade.status == "incomplete" else ""
    scaled = (Decimal(str(grade.percent)) * points / 100).quantize(Decimal("0.01"), ROUND_HALF_UP)
    if settled := _NOT_OURS.get(old.upper()):
        return "", f"{settled} in {service}, and unchanged. Here it is {scaled}"
    replaced = old not in ("", "-") and _number(old) != scaled
    return str(scaled), f"{old} becomes {scaled}" if replaced else ""
