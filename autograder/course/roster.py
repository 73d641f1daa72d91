"""The class: a CSV from a spreadsheet, Canvas, Moodle, GitHub Classroom or Classroom 50."""

import re
from pathlib import Path
from typing import NamedTuple

from autograder.course.spreadsheet import Row, read_sheet
from autograder.spec.errors import UsageError

# Column keys, best first.
USERNAME = ("githubusername", "github", "username", "sisloginid", "login")
_NAME = ("name", "fullname", "studentname", "student")
_IDENTIFIER = ("sisuserid", "idnumber", "studentid", "identifier", "rosteridentifier", "id")
_EMAIL = ("email", "emailaddress")

# It becomes part of a URL, a path and a branch's name.
_SAFE_USERNAME = re.compile(r"(?!.*\.\.)[A-Za-z0-9][A-Za-z0-9_.@-]{0,99}")


class Member(NamedTuple):
    username: str
    name: str = ""
    identifier: str = ""  # text, so leading zeros survive
    email: str = ""

    @property
    def key(self) -> str:
        """What the ledger knows them by: usernames match whatever their case."""
        return self.username.lower()


class Roster(NamedTuple):
    members: list[Member]
    notes: list[str]  # on each row that was left out


def is_username(text: str) -> bool:
    return bool(_SAFE_USERNAME.fullmatch(text))


def _first(row: Row, keys: tuple[str, ...]) -> str:
    return next((row.cells[key] for key in keys if row.cells.get(key)), "")


def read_roster(path: Path) -> Roster:
    sheet = read_sheet(path, lambda keys: not set(USERNAME).isdisjoint(keys), "a column: username")
    column = next(key for key in USERNAME if key in sheet.keys)
    members: dict[str, Member] = {}
    notes = []
    for row in sheet.rows():
        username = row.cells.get(column, "").removeprefix("@")
        both = f"{_first(row, ('firstname',))} {_first(row, ('lastname', 'surname'))}".strip()
        member = Member(
            username, _first(row, _NAME) or both, _first(row, _IDENTIFIER), _first(row, _EMAIL)
        )
        where = f"{path.name}, row {row.line}"
        if not username and "sisloginid" in row.cells and not member.identifier:
            continue  # Canvas's own rows: the posting policy and the points possible
        if (role := row.cells.get("role", "").lower()) not in ("", "student"):
            notes.append(f"{where}: {username} is left out, as their role is {role}.")
        elif not username:
            notes.append(
                f"{where}: {member.name or member.identifier or 'this row'} has no username."
            )
        elif not is_username(username):
            notes.append(f"{where}: {username!r} is left out, as it is not a username.")
        elif member.key in members:
            notes.append(f"{where}: {username} is listed twice. The first row counts.")
        else:
            members[member.key] = member
    if not members:
        raise UsageError(" ".join([f"{path} lists no student.", *notes[:3]]))
    return Roster(list(members.values()), notes)
