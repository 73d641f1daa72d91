"""A class laid out as CLASS_DIR/<student>/<project>/."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from autograder.judge.parallel import Job, Pool, ungraded
from autograder.judge.single import Options
from autograder.judge.submission import Submission, collect
from autograder.spec.catalog import all_projects
from autograder.spec.errors import UsageError, suggestion
from autograder.spec.project import Project
from autograder.spec.results import Result


class Entry(NamedTuple):
    student: str
    project: Project
    folder: Path


class ClassFolder(NamedTuple):
    students: list[str]
    entries: list[Entry]  # project by project, so that each server is started once
    notes: list[str]  # on whatever was left out


def _subfolders(folder: Path) -> list[Path]:
    try:
        return [
            path
            for path in sorted(folder.iterdir())
            if path.is_dir() and not path.name.startswith((".", "__"))
        ]
    except OSError as error:
        raise UsageError(f"Cannot read {folder}: {error.strerror}.") from error


def read_class(root: Path, projects: Sequence[Project]) -> ClassFolder:
    known = [project.name for project in all_projects()]
    students = _subfolders(root)
    entries, notes = [], []
    for student in students:
        folders = _subfolders(student)
        theirs = []
        for project in projects:
            # Any letter case will do, but the exact name comes first.
            matches = [folder for folder in folders if folder.name.lower() == project.name]
            matches.sort(key=lambda folder: folder.name != project.name)
            theirs += [Entry(student.name, project, folder) for folder in matches[:1]]
            notes += [f"{other} was left out: {matches[0]} was graded." for other in matches[1:]]
        for folder in folders:
            near = suggestion(folder.name, [project.name for project in projects])
            if folder.name.lower() not in known and near:
                notes.append(f"{folder} was left out: it names no project.{near}")
        if not theirs:
            wanted = projects[0].name if len(projects) == 1 else "any project"
            notes.append(f"{student.name} has no folder for {wanted}.")
        entries += theirs
    if not entries:
        example = root / "student-01" / projects[0].name / projects[0].main_file
        raise UsageError(f"No submissions in {root}. They should be laid out like {example}.")
    entries.sort(key=lambda entry: projects.index(entry.project))
    return ClassFolder([student.name for student in students], entries, notes)


def grade_entries(
    entries: Sequence[Entry], options: Options, pool: Pool
) -> Iterator[tuple[str, Result]]:
    """Each entry's student and result, in order."""
    jobs: list[Job] = []
    unreadable: dict[Entry, Result] = {}
    for entry in entries:
        try:
            jobs.append((entry.project, submission_of(entry)))
        except OSError as error:
            reason = f"Cannot read {error.filename}: {error.strerror}."
            unreadable[entry] = ungraded(entry.project, options, reason)
    results = pool(jobs, options)
    for entry in entries:
        yield entry.student, unreadable[entry] if entry in unreadable else next(results)


def submission_of(entry: Entry) -> Submission:
    if entry.folder.is_symlink():  # in a clone, the student chose where it points
        return Submission({}, f"{entry.folder.name} is a link, and links are not followed.")
    return collect(entry.project, entry.folder)
