"""Which of a student's files are graded."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from autograder.spec.project import Files, Project, read_folder

MAX_FILES = 200
MAX_BYTES = 2 * 2**20
MAX_DEPTH = 8
MAX_ENTRIES = 200_000  # files of any kind: a data set may well lie in the folder

_NEVER_THEIRS = {"__pycache__", "node_modules", "site-packages", "venv"}
_IMPORT = re.compile(
    rb"^[ \t]*+(?:from ++(\w++)[\w.]*+ ++import\b|import ++([\w., ]++)(?:[;#\r]|$))", re.MULTILINE
)


class Submission(NamedTuple):
    files: Files
    problem: str = ""  # why it cannot be run


class _Refused(Exception):
    pass


def collect(project: Project, folder: Path) -> Submission:
    """A student's Python files. Links are not followed: they could point at a solution."""
    files: Files = {}
    try:
        room = MAX_BYTES
        for name in _python_files(folder, "", iter(range(MAX_ENTRIES))):
            with open(folder / name, "rb") as file:
                files[name] = file.read(room + 1)
            room -= len(files[name])
            if room < 0 or len(files) > MAX_FILES:
                raise _Refused(
                    f"This folder holds too much Python: the limits are {MAX_FILES} files and "
                    f"{MAX_BYTES // 2**20} MB. Keep only this project in it."
                )
    except _Refused as refusal:
        return Submission({}, str(refusal))
    for name in project.required:
        if name not in files:
            return Submission({}, _why_missing(name, folder, files))
    return Submission(files)


def _python_files(root: Path, prefix: str, allowance: Iterator[int]) -> Iterator[str]:
    with os.scandir(root / prefix) as listing:
        entries = {entry.name: entry for entry, _ in zip(listing, allowance, strict=False)}
    if next(allowance, None) is None:
        raise _Refused(
            f"This folder holds over {MAX_ENTRIES:,} files. Keep only the project in it."
        )
    if prefix and ("pyvenv.cfg" in entries or "conda-meta" in entries):
        return
    for name, entry in sorted(entries.items()):
        if name.startswith(".") or name in _NEVER_THEIRS:
            continue
        if name.endswith(".py") and entry.is_file(follow_symlinks=False):
            yield prefix + name
        elif entry.is_dir(follow_symlinks=False) and prefix.count("/") < MAX_DEPTH:
            yield from _python_files(root, f"{prefix}{name}/", allowance)


def _why_missing(name: str, folder: Path, files: Files) -> str:
    from difflib import get_close_matches

    if (folder / name).is_symlink():
        return f"{name} is a link, and links are not followed. Put the file itself there."
    for path in files:
        if path.endswith(f"/{name}"):
            return f"{name} is missing, but there is {path}. Check that folder, or move it up."
    present = {each.lower(): each for each in sorted(os.listdir(folder)) if each != name}
    for near in get_close_matches(name, present, n=1, cutoff=0.75):
        return f"{name} is missing, but there is {present[near]}. Rename it to {name}."
    return f"{name} is missing from this folder."


@cache
def _starter(project: Project) -> Files:
    return read_folder(project.starter)


def with_support(project: Project, theirs: Files) -> Files:
    """The folder that the checks run in."""
    ours = _starter(project)
    kept = {*project.required, *project.editable}
    return ours | {
        name: data
        for name, data in theirs.items()
        if name in kept or ours.keys().isdisjoint([name, name.partition("/")[0]])
    }


def imported_names(source: bytes) -> set[str]:
    """The top-level modules that import lines mention. The file is not parsed: it is untrusted."""
    mentions = (one or many for one, many in _IMPORT.findall(source))
    clauses = (clause.split() for mention in mentions for clause in mention.decode().split(","))
    return {
        words[0].partition(".")[0]
        for words in clauses
        if len(words) == 1 or (len(words) == 3 and words[1] == "as")
    }
