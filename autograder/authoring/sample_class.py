"""A sample course, whose students push the reference solutions and their variants."""

from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path
from random import Random

from autograder.authoring.variants import REFERENCE, load_variants
from autograder.course.git import Git
from autograder.spec.project import Files, Project

STUDENTS = [f"student-{number:02}" for number in range(1, 13)]
TRAINED = 4  # so many hand in a project that trains a network, which takes a while
BRANCH = "ai50/projects/2024/x/{project}"


def make_repository(folder: Path, branches: dict[str, Files]) -> None:
    """A bare repository, with one commit on each branch."""
    folder.mkdir(parents=True)
    git = Git(folder.resolve(), {}, unattended=False)
    git.initialise()
    script = b""
    for branch, files in branches.items():
        script += b"commit refs/heads/%b\ncommitter student <> now\ndata 0\n" % branch.encode()
        for path, data in files.items():
            script += b"M 100644 inline %b\ndata %d\n%b\n" % (path.encode(), len(data), data)
    git.run("fast-import", "--quiet", "--date-format=now", stdin=script)


def write_sample_course(folder: Path, projects: Sequence[Project]) -> None:
    """student-01 hands in the references; the others a mixture of right and wrong work."""
    branches: dict[str, dict[str, Files]] = {student: {} for student in STUDENTS}
    for project in projects:
        variants = load_variants(project)
        Random(project.name).shuffle(variants)
        students = STUDENTS[:TRAINED] if project.trains else STUDENTS
        for student, variant in zip(students, [REFERENCE, *variants], strict=False):
            branches[student][BRANCH.format(project=project.name)] = variant.apply(project)
    for student in STUDENTS:
        make_repository(folder / "repositories" / student, branches[student])

    settings = f'timezone = "UTC"\nrepository = "repositories/{{student}}"\nbranch = "{BRANCH}"\n'
    for week, project in enumerate(projects, start=1):
        settings += f"\n[projects.{project.name}]\ndue = {date.today() + timedelta(weeks=week)}\n"
    (folder / "course.toml").write_text(settings)
    (folder / "roster.csv").write_text("\n".join(["username", *STUDENTS]) + "\n")
