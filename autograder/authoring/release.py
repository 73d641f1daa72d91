"""The repository that students receive, written from an allow-list."""

import json
from collections.abc import Sequence
from pathlib import Path

from autograder.authoring.starter import stale_files
from autograder.course.config import FILE, Course
from autograder.course.git import without_credentials
from autograder.output.actions import WORKFLOW
from autograder.runner.workspace import write_files
from autograder.spec.catalog import COURSE, PACKAGE
from autograder.spec.errors import UsageError
from autograder.spec.project import Files, Project, read_folder

MARKER = ".autograder-release"  # lists what was written, so that the next release can remove it
VERBATIM = [
    "LICENSE",
    "pyproject.toml",
    "constraints.txt",
    ".gitignore",
    ".gitattributes",
    WORKFLOW,
]
PROJECT_FILES = {"README.md", "project.toml", "data.toml"}
GUIDES = ["docs/checking.md", "docs/submitting.md"]

README = """\
# Artificial intelligence: the projects

You need Python 3.11 or later, and git.

```sh
python -m pip install --upgrade --force-reinstall {source}
autograder start {first}
cd {first}
autograder check
autograder submit --student YOUR-USERNAME
```

Run the first line again when new projects appear.

{projects}

See also [checking your work](docs/checking.md) and [handing it in](docs/submitting.md).
The projects are inspired by CS50's Introduction to Artificial Intelligence with Python.
"""


def public_files(projects: Sequence[Project]) -> Files:
    """The grader and these projects: all that may leave the staff's hands."""
    if not (COURSE / "pyproject.toml").exists():
        raise UsageError("A release is made from the staff's checkout, not an installed package.")
    files = {name: (COURSE / name).read_bytes() for name in [*VERBATIM, *GUIDES]}
    files |= {f"autograder/{name}": data for name, data in read_folder(PACKAGE).items()}
    for project in projects:
        # Also proves that no answer has been typed into the starter.
        if stale := stale_files(project):
            raise UsageError(f"{stale[0]} is out of date. Run: autograder verify --update")
        ours = {
            name: data
            for name, data in read_folder(project.folder).items()
            if "/" not in name and (name.endswith(".py") or name in PROJECT_FILES)
        }
        ours[".cs50.yml"] = (project.folder / ".cs50.yml").read_bytes()
        files |= {f"projects/{project.name}/{name}": data for name, data in ours.items()}
        starter = project.files_in(project.starter)
        files |= {f"starter/{project.name}/{name}": data for name, data in starter.items()}
    return files


def release_files(course: Course, projects: Sequence[Project]) -> Files:
    files = public_files(projects)
    readme = README.format(
        source=f"git+{without_credentials(course.release)}" if course.release else ".",
        first=projects[0].name,
        projects="\n".join(
            f"- [{p.name}](projects/{p.name}/README.md): {p.title}" for p in projects
        ),
    )
    return files | {"README.md": readme.encode(), FILE: _public_settings(course, projects).encode()}


def _public_settings(course: Course, projects: Sequence[Project]) -> str:
    """Only what students need. The staff's comments, and any password in a URL, stay behind."""
    settings = {
        "timezone": course.timezone.key,
        "repository": without_credentials(course.url("{student}", "{project}")),
        "branch": course.branch,
        "release": without_credentials(course.release),
    }
    lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in settings.items()]
    lines += ["", "[late]", f"grace_minutes = {course.late.grace_minutes}"]
    for assignment in filter(None, (course.assignments.get(project.name) for project in projects)):
        lines += ["", f"[projects.{assignment.project.name}]"]
        lines += [f"due = {assignment.due.isoformat()}"] if assignment.due else []
        lines += [] if assignment.weight else ["weight = 0"]
    return "\n".join(lines) + "\n"


def write_release(folder: Path, course: Course, projects: Sequence[Project]) -> None:
    """Into a new folder, an empty clone or an earlier release, which it replaces."""
    files = release_files(course, projects)
    marker = folder / MARKER
    if folder.is_file() or (
        not marker.exists() and any(path.name != ".git" for path in folder.glob("*"))
    ):
        raise UsageError(f"{folder} is neither empty nor an earlier release. Name a new folder.")
    for name in marker.read_text(encoding="utf-8").splitlines() if marker.exists() else []:
        if folder.resolve() in (folder / name).resolve().parents:
            (folder / name).unlink(missing_ok=True)
    write_files(str(folder), {MARKER: "\n".join(files).encode() + b"\n"} | files)
