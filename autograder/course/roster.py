"""The class: a CSV from a spreadsheet, Canvas, Moodle, GitHub Classroom or Classroom 50."""

import re
from pathlib import Path
from typing import NamedTuple

from autograder.course.spreadsheet import Row, column_key, read_sheet
from autograder.spec.errors import UsageError

# Column keys, best first.
_GITHUB = ("githubusername", "githublogin", "githubhandle", "github")
USERNAME = (*_GITHUB, "username", "sisloginid", "login")
_NAME = ("name", "fullname", "studentname", "student")
_IDENTIFIER = ("sisuserid", "idnumber", "studentid", "identifier", "rosteridentifier", "id")
_EMAIL = ("email", "emailaddress")

# It becomes part of a URL, a path and a branch's name.
_SAFE_USERNAME = re.compile(r"(?!.*\.(\.|$|lock$))[A-Za-z0-9][A-Za-z0-9_.@-]{0,99}")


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
    notes: list[str]  # on each row that was left out, or is in doubt


def is_username(text: str) -> bool:
    return bool(_SAFE_USERNAME.fullmatch(text))


def is_canvas_heading(row: Row) -> bool:
    """Canvas puts two rows of its own above the students: posting policy and points possible."""
    label = column_key(row.first("student", "lastname"))
    blank = not row.first("id", "sisuserid", *USERNAME)
    return blank and {"id", "section"} <= row.cells.keys() and label in ("", "pointspossible")


def _member(row: Row, column: str) -> Member:
    both = f"{row.first('firstname')} {row.first('lastname', 'surname')}".strip()
    username = row.first(column).removeprefix("@")
    return Member(username, row.first(*_NAME) or both, row.first(*_IDENTIFIER), row.first(*_EMAIL))


def _objection(member: Member, row: Row) -> str:
    """Why this row is no student, if it is not."""
    who = member.username or member.name or member.identifier or member.email or "this row"
    if "student" not in (role := row.first("role") or "student").lower():
        return f"{who} is left out, as their role is {role}."
    if "section" in row.cells and column_key(member.name) in ("studenttest", "teststudent"):
        return "Canvas's test student is left out."
    if not member.username:
        return f"{who} has no username."
    if not is_username(member.username):
        return f"{member.username!r} is left out, as it is not a username."
    return ""


def read_roster(path: Path) -> Roster:
    needs = "a column: username. Add one that holds each student's git username"
    sheet = read_sheet(path, lambda keys: not set(USERNAME).isdisjoint(keys), needs)
    column = next(key for key in USERNAME if key in sheet.keys)
    leftmost = sheet.keys[0] == column
    members: dict[str, Member] = {}
    owners: dict[str, str] = {}  # of each identifier
    notes = []
    for row in sheet.rows():
        if is_canvas_heading(row):
            continue
        member = _member(row, column)
        where = f"{path.name}, row {row.line}"
        if sheet.overflows(row):
            fate = "only its username is read" if leftmost else "it is left out"
            notes.append(f"{where} has more cells than headings, so {fate}. Quote any comma.")
            if not leftmost:  # or half of a name could pass for a stranger's username
                continue
            member = Member(member.username)
        if objection := _objection(member, row):
            notes.append(f"{where}: {objection}")
        elif member.key in members:
            notes.append(f"{where}: {member.username} is listed twice. The first row counts.")
        else:
            members[member.key] = member
            owner = owners.setdefault(member.identifier, member.username)
            if member.identifier and owner != member.username:
                notes.append(f"{where}: {member.username} has the same identifier as {owner}.")
            if any(sheet.separator in text.partition("\n")[2] for text in member):
                notes.append(f'{where}: a cell spans lines. Does a stray quote (") hide a row?')
    if not members:
        raise UsageError(" ".join([f"{path} lists no student.", *notes[:3]]))
    return Roster(list(members.values()), notes)
