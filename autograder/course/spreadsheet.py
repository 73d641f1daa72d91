"""CSV files as people save them: any usual separator, a BOM, title rows, blank rows."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from autograder.spec.errors import UsageError

MAX_MB = 50
TITLE_ROWS = 30
SEPARATORS = ",;\t|"


class Row(NamedTuple):
    line: int  # the row's number in a spreadsheet
    cells: dict[str, str]  # by column key, without surrounding space

    def first(self, *keys: str) -> str:
        """The first of these cells that is not blank."""
        return next((self.cells[key] for key in keys if self.cells.get(key)), "")


class Sheet(NamedTuple):
    table: list[list[str]]  # every row
    header: int  # an index into the table
    separator: str
    encoding: str = "utf-8"
    newline: str = "\r\n"

    @property
    def keys(self) -> list[str]:
        return [column_key(cell) for cell in self.table[self.header]]

    def rows(self) -> list[Row]:
        """Those below the header that are not blank. Of two equal headings, the first counts."""
        keys = self.keys
        return [
            Row(line, dict(reversed([*zip(keys, map(str.strip, cells), strict=False)])))
            for line, cells in enumerate(self.table[self.header + 1 :], start=self.header + 2)
            if any(map(str.strip, cells)) and [*map(column_key, cells)] != keys
        ]

    def overflows(self, row: Row) -> bool:
        """Whether it has more cells than there are headings, so that they may have shifted."""
        return any(map(str.strip, self.table[row.line - 1][len(self.table[self.header]) :]))

    def encoded(self) -> bytes:
        """The table as a file, in the form that it came in."""
        text = io.StringIO()
        csv.writer(text, delimiter=self.separator, lineterminator=self.newline).writerows(
            self.table
        )
        return text.getvalue().encode(self.encoding)


def column_key(heading: str) -> str:
    """ "GitHub Username", "github_username" and "GITHUB-USERNAME" are one heading."""
    return re.sub(r"[\W_]+", "", heading.casefold())


def read_sheet(
    path: Path, is_header: Callable[[Collection[str]], bool], needs: str, *, typed: bool = True
) -> Sheet:
    """`is_header` is given a row's column keys; `needs` says in words what it looks for.

    A file that a program wrote is not `typed`: its cells are kept exactly, whatever they hold.
    """
    text, encoding = _read_text(path)
    found = _find_header(text, is_header, typed)
    if found is None:
        raise UsageError(f"{path} needs a row of headings with {needs}.")
    header, separator = found
    lines = io.StringIO(text, newline="")
    table: list[list[str]] = []
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=typed, strict=True):
            table.append(cells)
    except csv.Error as error:
        raise UsageError(
            f'{path}, row {len(table) + 1}: a quote (") is unbalanced, or a cell is huge: {error}.'
        ) from error
    sheet = Sheet(table, header, separator, encoding, "\r\n" if "\r" in text else "\n")
    if typed:
        _refuse_swallowed_rows(sheet, path)
    return sheet


def _read_text(path: Path) -> tuple[str, str]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_MB * 2**20 + 1)
        if len(data) > MAX_MB * 2**20:
            raise UsageError(f"{path} is larger than {MAX_MB} MB.")
        return data.decode("utf-8-sig"), "utf-8-sig" if data[:3] == codecs.BOM_UTF8 else "utf-8"
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeError as error:
        raise UsageError(f'{path} is not text in UTF-8. Save it as "CSV UTF-8".') from error


def _find_header(
    text: str, is_header: Callable[[Collection[str]], bool], typed: bool
) -> tuple[int, str] | None:
    """The row and the separator that give the most headings: a title has fewer."""
    widths = {}
    for separator in SEPARATORS:
        rows = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=typed
        )
        with suppress(csv.Error):  # the full reading names it
            for number, cells in enumerate(islice(rows, TITLE_ROWS)):
                if is_header(keys := [*map(column_key, cells)]):
                    widths[number, separator] = sum(map(bool, keys)), len(keys)
    return max(widths, key=widths.__getitem__, default=None)


def _refuse_swallowed_rows(sheet: Sheet, path: Path) -> None:
    """Two stray quotes make valid CSV, in which the rows between them have become one cell."""
    rows = sheet.table[sheet.header :]
    for line, cells in enumerate(rows, start=sheet.header + 1):
        # The headings are measured against the row below them, and all others against the headings.
        width = len(next(filter(None, rows[1:]), cells) if cells is rows[0] else rows[0])
        for cell in cells:
            if len(lines := re.split(r"[\r\n]+", cell.strip())) > 1 and (
                cell.count(sheet.separator) >= width - 1 or len(cells) != width
            ):
                raise UsageError(
                    f'{path}, row {line}: a quote (") seems to be unbalanced, as one cell runs on '
                    f"into {lines[1][:40]!r}. Remove the quote, or the line break."
                )
