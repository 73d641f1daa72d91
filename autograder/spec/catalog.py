"""The projects of this course."""

from pathlib import Path

from autograder.spec.errors import UsageError, suggestion
from autograder.spec.project import Project, load_project

PACKAGE = Path(__file__).resolve().parents[1]

# Never the working directory: that could be a student's, and checks run as trusted code.
COURSE = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent


def _folders() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in COURSE.glob("projects/*/project.toml")}


def all_projects() -> list[Project]:
    """In teaching order."""
    return sorted(map(load_project, _folders().values()), key=lambda p: (p.order, p.name))


def find_project(name: str) -> Project:
    folders = _folders()
    folder = folders.get(name.lower().rstrip("/\\"))
    if folder is None:
        advice = suggestion(name, folders) or f" The projects are {', '.join(sorted(folders))}."
        raise UsageError(f"There is no project called {name}.{advice}")
    return load_project(folder)


def chosen_projects(names: list[str]) -> list[Project]:
    """The named projects, or all of them if none is named."""
    return list(dict.fromkeys(map(find_project, names))) or all_projects()


def projects_in(folder: Path) -> list[Project]:
    """Those that a student's folder could hold, by its files or else by its name."""
    path = _folders().get(folder.resolve().name.lower())
    named = [load_project(path)] if path else []
    if named and (folder / named[0].main_file).exists():  # the usual case reads only one
        return named
    return [each for each in all_projects() if (folder / each.main_file).exists()] or named
