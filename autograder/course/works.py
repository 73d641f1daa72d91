"""The code that `similar` compares: from a ledger, from a class folder, and our own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from autograder.course.class_folder import read_class, submission_of
from autograder.course.config import FILE, load_course
from autograder.course.gradebook import derive
from autograder.course.ledger import existing_ledger
from autograder.judge.submission import Submission, with_support
from autograder.spec.errors import UsageError
from autograder.spec.project import Files, Project, read_folder

Kind = Literal["student", "earlier", "solution", "checks"]


class Work(NamedTuple):
    project: str
    kind: Kind
    name: str
    files: Files
    commit: str | None = None


class Found(NamedTuple):
    works: list[Work]
    notes: list[str]  # on whatever was left out

    def add(
        self, project: Project, student: str, submission: Submission, commit: str | None = None
    ) -> None:
        if files := _written(project, submission.files):
            self.works.append(Work(project.name, "student", student, files, commit))
        else:
            why = submission.problem or "It is the starter, unchanged."
            self.notes.append(f"{student}/{project.name} was not compared. {why}")


def python_files(files: Files) -> Files:
    return {path: data for path, data in files.items() if path.endswith(".py")}


def _written(project: Project, files: Files) -> Files:
    """The Python that would be graded, less the files that are just as we gave them."""
    given = with_support(project, {})
    graded = python_files(with_support(project, files))
    return {path: data for path, data in graded.items() if data != given.get(path)}


def from_class(folder: Path, projects: Sequence[Project]) -> Found:
    listed = read_class(folder, projects)
    found = Found([], listed.notes)
    for entry in listed.entries:
        try:
            submission = submission_of(entry)
        except OSError as error:
            submission = Submission({}, f"Cannot read {error.filename}: {error.strerror}.")
        found.add(entry.project, entry.student, submission)
    return found


def from_course(folder: Path, projects: Sequence[Project]) -> Found:
    """Each student's counted push, or else their latest. Those who left the roster count too."""
    course = load_course(folder)
    ledger = existing_ledger(course.folder)
    pushes = [push for push in ledger.pushes() if push.counts]
    for grades in derive(course, ledger).grades.values():
        pushes += [grade.counted.push for grade in grades.values() if grade.counted]
    pushes.sort(key=lambda push: bool(push.files))  # the last one wins, unless it is empty
    chosen = {(push.project, push.student): push for push in pushes}
    found = Found([], [])
    wanted = {project.name: project for project in projects}
    for (name, student), push in sorted(chosen.items()):
        if name in wanted:
            found.add(wanted[name], student, ledger.submission(push), push.commit)
    return found


def from_earlier(folder: Path, projects: Sequence[Project]) -> list[Work]:
    read = from_course if (folder / FILE).is_file() else from_class
    if not (works := read(folder, projects).works):
        names = ", ".join(project.name for project in projects)
        raise UsageError(f"{folder} holds no work to compare for {names}.")
    return [work._replace(kind="earlier", name=(folder / work.name).as_posix()) for work in works]


def our_own(project: Project) -> list[Work]:
    works = [Work(project.name, "checks", "our checks", python_files(read_folder(project.folder)))]
    if project.solution.is_dir():
        files = _written(project, project.files_in(project.solution))
        works.append(Work(project.name, "solution", "our solution", files))
    return works
