"""Which of a student's files are graded, whether they lie in a folder or in a commit."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from autograder.spec.errors import UsageError
from autograder.spec.project import Files, Project

MAX_FILES = 200
MAX_BYTES = 2 * 2**20
MAX_DEPTH = 8
MAX_ENTRIES = 200_000  # files of any kind: a data set may well lie in the folder

_NEVER_THEIRS = {"", "__pycache__", "node_modules", "site-packages", "venv"}
_SIGNS_OF_AN_ENVIRONMENT = {"pyvenv.cfg", "conda-meta"}
_IMPORT = re.compile(
    rb"^[ \t]*+(?:from ++(\w++)[\w.]*+ ++import\b|import ++([\w., ]++)(?:[;#\r]|$))", re.MULTILINE
)


class Submission(NamedTuple):
    files: Files
    problem: str = ""  # why it cannot be run


class Entry(NamedTuple):
    """A name in a folder or a commit."""

    path: str
    size: int | None  # None for all but ordinary files: a link could point at a solution


class Refused(Exception):
    """Nothing here can be graded. The message is for the student."""


def choose(project: Project, listing: Iterable[Entry]) -> list[str]:
    """The paths of the Python files, and of the Markdown ones that lie beside the main file."""
    entries = list(islice(listing, MAX_ENTRIES + 1))
    if len(entries) > MAX_ENTRIES:
        raise Refused(f"There are over {MAX_ENTRIES:,} files. Keep only this project's work here.")
    ends = (path.rpartition("/") for path, _ in entries)
    environments = {folder for folder, _, name in ends if name in _SIGNS_OF_AN_ENVIRONMENT}
    sizes = {
        path: size
        for path, size in sorted(entries, key=lambda entry: entry.path)
        if size is not None
        and (path.endswith(".py") or (path.endswith(".md") and "/" not in path))
        and _is_theirs(path, environments)
    }
    if len(sizes) > MAX_FILES or sum(sizes.values()) > MAX_BYTES:
        raise Refused(
            f"There is too much Python and Markdown: the limits are {MAX_FILES} files and "
            f"{MAX_BYTES // 2**20} MB. Keep only this project's work here."
        )
    # A hand-made commit can use one name for both a file and a folder.
    folders = {folder for path in sizes for folder in _folders_of(path)}
    chosen = [path for path in sizes if path not in folders]
    for name in project.required:
        if name not in chosen:
            raise Refused(_why_missing(name, entries, chosen))
    return chosen


def _folders_of(path: str) -> list[str]:
    return [path[:index] for index, character in enumerate(path) if character == "/"]


def _is_theirs(path: str, environments: set[str]) -> bool:
    parts = path.split("/")
    return (
        len(parts) <= MAX_DEPTH + 1
        and all(map(_is_ordinary, parts))
        and environments.isdisjoint(_folders_of(path))
    )


def _is_ordinary(name: str) -> bool:
    usable = name.isprintable() and len(name.encode()) <= 200
    return usable and not name.startswith(".") and name not in _NEVER_THEIRS


def _why_missing(name: str, entries: list[Entry], chosen: list[str]) -> str:
    from difflib import get_close_matches

    if Entry(name, None) in entries:
        return f"{name} is a link or a folder, and links are not followed. Put the file there."
    for path in chosen:
        if path.endswith(f"/{name}"):
            return (
                f"{name} is missing, but there is {path}. It must be at the top, in no subfolder."
            )
    present = {path.lower(): path for path, _ in entries[:1000] if "/" not in path and path != name}
    for near in get_close_matches(name, present, n=1, cutoff=0.75):
        return f"{name} is missing, but there is {present[near]}. Rename it to {name}."
    return f"{name} is missing from this folder."


def collect(project: Project, folder: Path) -> Submission:
    try:
        paths = choose(project, _walk(folder, ""))
    except Refused as refusal:
        return Submission({}, str(refusal))
    return Submission({path: (folder / path).read_bytes() for path in paths})


def _walk(root: Path, prefix: str) -> Iterator[Entry]:
    with os.scandir(root / prefix) as listing:
        entries = sorted(islice(listing, MAX_ENTRIES + 1), key=lambda entry: entry.name)
    if prefix and any(entry.name in _SIGNS_OF_AN_ENVIRONMENT for entry in entries):
        return
    for entry in entries:
        if not entry.is_file(follow_symlinks=False):
            yield Entry(prefix + entry.name, None)
        else:  # a data set's many files need not be measured
            wanted = entry.name.endswith((".py", ".md"))
            yield Entry(prefix + entry.name, entry.stat().st_size if wanted else 0)
    for entry in entries if prefix.count("/") < MAX_DEPTH else []:
        if entry.is_dir(follow_symlinks=False) and _is_ordinary(entry.name):
            yield from _walk(root, f"{prefix}{entry.name}/")


@cache
def _starter(project: Project) -> Files:
    if not project.starter.is_dir():
        raise UsageError(f"There is no starter yet. Run: autograder verify --update {project.name}")
    return project.files_in(project.starter)


def with_support(project: Project, theirs: Files) -> Files:
    """The folder that the checks run in."""
    ours = _starter(project)
    kept = {*project.required, *project.editable}
    taken = {*ours, *(folder for path in ours for folder in _folders_of(path))}
    return ours | {
        path: data
        for path, data in theirs.items()
        if path in kept or (path not in taken and ours.keys().isdisjoint(_folders_of(path)))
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
