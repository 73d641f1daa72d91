"""Which project a student means, and where it lies."""

from pathlib import Path

from autograder.spec.catalog import all_projects, find_project, projects_in
from autograder.spec.errors import UsageError
from autograder.spec.project import Project


def project_and_folder(name: str | None, folder: Path | None) -> tuple[Project, Path]:
    if name is None:
        return _project_in(Path()), Path()
    try:
        project = find_project(name)
    except UsageError:
        if folder or not Path(name).exists():
            raise
        folder = Path(name) if Path(name).is_dir() else Path(name).parent
        return _project_in(folder), folder
    return project, folder or project.usual_folder()


def _project_in(folder: Path) -> Project:
    candidates = projects_in(folder)
    if len(candidates) == 1:
        return candidates[0]
    below = [each for each in all_projects() if (folder / each.name / each.main_file).exists()]
    example = [*(each.name for each in candidates + below), "PROJECT"][0]
    raise UsageError(
        f"Cannot tell which project {folder.resolve()} holds. Go to the folder with your work, "
        f"or name the project: autograder check {example}"
    )
