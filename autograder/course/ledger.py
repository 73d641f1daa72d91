"""The record of what was pushed and what the checks said. See docs/ledger.md for the format.

Every file is written whole under a name of its own and never changed. So a writer can be killed at
any moment, and two copies of a ledger are merged by copying files.
"""

import hashlib
import json
import os
import secrets
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from autograder.course.seed import new_seed
from autograder.judge.submission import Submission
from autograder.spec.errors import UsageError
from autograder.spec.project import Files, Project, read_folder
from autograder.spec.results import CheckResult, Result

FORMAT = 1
FOLDER = "ledger"
_BARE = len(CheckResult._fields) - len(CheckResult._field_defaults)  # a check with no feedback

Key = tuple[str, str, str]  # student, project, commit


class Push(NamedTuple):
    student: str
    project: str
    commit: str
    branch: str
    # The push happened between these two. They are equal when the host recorded it.
    earliest: datetime | None
    latest: datetime
    pusher: str
    files: dict[str, str]  # each path's SHA-256
    problem: str = ""  # why it cannot be run
    counts: bool = True  # False for a misspelt branch, or someone else's push

    @property
    def key(self) -> Key:
        return self.student, self.project, self.commit

    @property
    def exact(self) -> bool:
        return self.earliest == self.latest

    @property
    def identity(self) -> tuple[object, ...]:
        """The same commit, pushed again by the same person to the same branch, is nothing new."""
        return *self.key, self.branch, self.pusher, self.exact


class Look(NamedTuple):
    """When a student's branches were last listed. Losing this only widens a window."""

    at: datetime
    projects: list[str]


class Grading(NamedTuple):
    student: str
    project: str
    commit: str
    at: datetime
    version: str  # of the checks
    checks: list[dict[str, Any]]

    @property
    def key(self) -> Key:
        return self.student, self.project, self.commit

    @property
    def complete(self) -> bool:
        return all(check["status"] != "error" for check in self.checks)

    def result(self) -> Result:
        return Result(self.project, tuple(map(_check_result, self.checks)))


def _check_result(record: dict[str, Any]) -> CheckResult:
    check = CheckResult(**record)
    if check.advice or check.measurements:  # JSON has no tuples
        figures = tuple((name, value) for name, value in check.measurements)
        return check._replace(advice=tuple(check.advice), measurements=figures)
    return check


def now() -> datetime:
    return datetime.now(UTC)


@cache
def version_of(project: Project) -> str:
    """Changes whenever something that decides a verdict does."""
    ours = {path: data for path, data in read_folder(project.folder).items() if path != "README.md"}
    files = [*ours.items(), *project.files_in(project.starter).items()]
    return hashlib.sha256(repr(files).encode()).hexdigest()[:12]


def grading_of(push: Push, project: Project, result: Result) -> Grading:
    defaults = CheckResult._field_defaults
    checks = [
        {name: value for name, value in check._asdict().items() if value != defaults.get(name)}
        for check in result.checks
    ]
    return Grading(*push.key, now(), version_of(project), checks)


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        marker = folder / "format"
        if marker.exists() and (found := marker.read_text().strip()) != str(FORMAT):
            raise UsageError(
                f"{folder} is in format {found}, and this grader reads format {FORMAT}. Upgrade it."
            )

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Be the one writer. The kernel frees the lock however this process ends."""
        import fcntl

        self.folder.mkdir(mode=0o700, exist_ok=True)
        with open(self.folder / ".lock", "w") as lock:
            # lockf rather than flock, which the forked judges would inherit.
            try:
                fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError:
                print(f"Waiting for another command to finish with {self.folder}.", file=sys.stderr)
                fcntl.lockf(lock, fcntl.LOCK_EX)
            self._create()
            yield

    def _create(self) -> None:
        if not (self.folder / "seed").exists() and any(self.folder.glob("results/*.jsonl")):
            raise UsageError(f"{self.folder}/seed is missing. Restore it: the results rest on it.")
        first_files = {
            ".gitattributes": "* -text\n",
            ".gitignore": ".lock\n.draft\n",
            "format": f"{FORMAT}\n",
            "seed": f"{new_seed()}\n",
        }
        for name, text in first_files.items():
            if not (self.folder / name).exists():
                self._write(name, text.encode())

    def _write(self, name: str, data: bytes, durable: bool = True) -> None:
        path, draft = self.folder / name, self.folder / ".draft"
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)

    @property
    def seed(self) -> int:
        return int((self.folder / "seed").read_text())

    def _append(self, kind: str, records: Iterable[dict[str, Any]]) -> None:
        if lines := [json.dumps(record, default=datetime.isoformat) + "\n" for record in records]:
            name = f"{kind}/{now():%Y%m%dT%H%M%S}-{secrets.token_hex(4)}.jsonl"
            self._write(name, "".join(lines).encode())

    def _read(self, kind: str, *times: str) -> Iterator[dict[str, Any]]:
        for path in sorted(self.folder.glob(f"{kind}/*.jsonl")):
            for number, line in enumerate(path.read_bytes().splitlines(), start=1):
                try:
                    record = json.loads(line)
                    record |= {k: datetime.fromisoformat(record[k]) for k in times if record[k]}
                except (ValueError, KeyError, TypeError) as error:
                    raise UsageError(f"Line {number} of {path} is damaged: {error}") from error
                yield record

    def save_files(self, files: Files) -> dict[str, str]:
        """Stored by content, so that no student's file has a name that any tool would act on."""
        digests = {path: hashlib.sha256(data).hexdigest() for path, data in files.items()}
        for path, digest in digests.items():
            if not (self.folder / _blob(digest)).exists():
                self._write(_blob(digest), files[path], durable=False)
        return digests

    def submission(self, push: Push) -> Submission:
        files = {}
        for path, digest in push.files.items():
            stored = self.folder / _blob(digest)
            files[path] = stored.read_bytes() if stored.exists() else b""
            if hashlib.sha256(files[path]).hexdigest() != digest:
                raise UsageError(f"{stored} ({push.student}'s {path}) is missing or damaged.")
        return Submission(files, push.problem)

    def add_pushes(self, pushes: list[Push]) -> None:
        if pushes:
            os.sync()  # their files first: one call, where a flush for each would take minutes
        self._append("pushes", (push._asdict() for push in pushes))

    def pushes(self) -> list[Push]:
        """Oldest first. The host's record of a push replaces a mere sighting of it."""
        records = (Push(**record) for record in self._read("pushes", "earliest", "latest"))
        distinct: dict[object, Push] = {}
        for push in sorted(records, key=lambda push: push.latest):
            distinct.setdefault(push.identity, push)
        recorded = {(push.key, push.branch) for push in distinct.values() if push.exact}
        return [p for p in distinct.values() if p.exact or (p.key, p.branch) not in recorded]

    def add_gradings(self, gradings: Iterable[Grading]) -> None:
        self._append("results", (grading._asdict() for grading in gradings))

    def all_gradings(self) -> list[Grading]:
        """Oldest first."""
        gradings = []
        shared: dict[object, dict[str, Any]] = {}  # most are bare passes, and most of the memory
        for record in self._read("results", "at"):
            gradings.append(grading := Grading(**record))
            grading.checks[:] = [
                shared.setdefault((*check.values(),), check) if len(check) == _BARE else check
                for check in grading.checks
            ]
        return sorted(gradings, key=lambda grading: grading.at)

    def gradings(self) -> dict[Key, Grading]:
        """The one that stands for each commit: the newest, but never a fault over a verdict."""
        standing: dict[Key, Grading] = {}
        for grading in self.all_gradings():
            old = standing.get(grading.key)
            if old is None or grading.complete or not old.complete:
                standing[grading.key] = grading
        return standing

    def add_post(self, key: Key, about: str, writes: int) -> None:
        self._append("posts", [{"key": key, "about": about, "writes": writes, "at": now()}])

    def posts(self) -> list[dict[str, Any]]:
        return list(self._read("posts", "at"))

    def last_looks(self) -> dict[str, Look]:
        path = self.folder / "looks.json"
        looks = json.loads(path.read_bytes()) if path.exists() else {}
        return {key: Look(datetime.fromisoformat(at), names) for key, (at, names) in looks.items()}

    def set_last_looks(self, looks: dict[str, Look]) -> None:
        text = json.dumps(looks, default=datetime.isoformat, indent=0, sort_keys=True)
        self._write("looks.json", text.encode())


def existing_ledger(course_folder: Path) -> Ledger:
    if not (course_folder / FOLDER / "format").exists():  # or nobody would seem to have pushed
        raise UsageError(f"There is no ledger in {course_folder}. Run: autograder sync")
    return Ledger(course_folder / FOLDER)


def _blob(digest: str) -> str:
    return f"files/{digest[:2]}/{digest}"
