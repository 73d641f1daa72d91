"""CSV files as people save them: any usual separator, a BOM, title rows, blank rows."""

import csv
import io
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from autograder.spec.errors import UsageError

MAX_MB = 50
TITLE_ROWS = 30


class Row(NamedTuple):
    line: int
    cells: dict[str, str]  # by column key, without surrounding space


class Sheet(NamedTuple):
    table: list[list[str]]  # every row, untouched
    header: int  # an index into the table
    separator: str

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


def column_key(heading: str) -> str:
    """ "GitHub Username", "github_username" and "GITHUB-USERNAME" are one heading."""
    return re.sub(r"[\W_]+", "", heading.casefold())


def read_sheet(path: Path, is_header: Callable[[Collection[str]], bool], needs: str) -> Sheet:
    """`is_header` is given a row's column keys; `needs` says in words what it looks for."""
    try:
        if path.stat().st_size > MAX_MB * 2**20:
            raise UsageError(f"{path} is larger than {MAX_MB} MB.")
        text = path.read_bytes().decode("utf-8-sig")
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeError as error:
        raise UsageError(f'{path} is not text in UTF-8. Save it as "CSV UTF-8".') from error
    sheets, broken = [], ""
    for separator in ",;\t|":
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=False
        )
        try:
            table = list(reader)
        except csv.Error as error:
            broken = f" Line {reader.line_num} cannot be read: {error}."
            continue
        headers = (
            n for n, row in enumerate(table[:TITLE_ROWS]) if is_header([*map(column_key, row)])
        )
        sheets += [Sheet(table, header, separator) for header in headers]
    if not sheets:
        raise UsageError(f"{path} needs a row of headings with {needs}.{broken}")
    return max(sheets, key=lambda sheet: len(sheet.keys))
