"""list, start and check."""

import json
import os
import shlex
from argparse import Namespace
from pathlib import Path

from autograder.judge.single import PUBLIC_SEED, check_own_work, own_submission
from autograder.output.feedback import feedback, score
from autograder.output.json_lines import result_line
from autograder.spec.catalog import all_projects, find_project
from autograder.spec.errors import UsageError
from autograder.spec.project import Project
from autograder.spec.results import Result


def run_list(arguments: Namespace) -> int:
    if arguments.json:
        for project in all_projects():
            print(json.dumps({key: getattr(project, key) for key in ("name", "topic", "title")}))
    else:
        from autograder.output.tables import project_table

        print(project_table(all_projects()))
    return 0


def run_start(arguments: Namespace) -> int:
    project = find_project(arguments.project)
    folder: Path = arguments.folder or Path(project.name)
    handout = {"README.md": (project.folder / "README.md").read_bytes()}
    for name, data in (handout | project.files_in(project.starter)).items():
        path = folder / name
        if os.path.lexists(path):
            print(f"kept     {path}")
            continue
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(data)
        except OSError as error:
            raise UsageError(f"Cannot create {path}: {error.strerror}.") from error
        print(f"created  {path}")
    print(f"\nRead {folder / 'README.md'}, edit {folder / project.main_file}, then run:")
    print(f"autograder check {project.name} {shlex.quote(folder.as_posix())}")
    return 0


def run_check(arguments: Namespace) -> int:
    project, folder = project_and_folder(arguments.project, arguments.folder)
    seed = PUBLIC_SEED if arguments.seed is None else arguments.seed
    result = check_own_work(project, folder, seed, arguments.quick)
    if arguments.github:
        _report_to_actions(result, project, folder)
    else:
        print(result_line(result) if arguments.json else feedback(result))
    return result.exit_status


def _report_to_actions(result: Result, project: Project, folder: Path) -> None:
    from autograder.output.actions import annotations
    from autograder.output.markdown import markdown

    if "GITHUB_STEP_SUMMARY" not in os.environ:
        raise UsageError("--github works only in GitHub Actions.")
    with open(os.environ["GITHUB_STEP_SUMMARY"], "a", encoding="utf-8") as summary:
        summary.write(markdown(result))
    commands = annotations(result, project, own_submission(project, folder).files)
    print(*commands, f"{project.name}: {score(result)}. The job's summary has the rest.", sep="\n")


def project_and_folder(name: str | None, folder: Path | None) -> tuple[Project, Path]:
    if name is None:
        return _project_in(Path()), Path()
    try:
        project = find_project(name)
    except UsageError:
        if folder or not Path(name).is_dir():
            raise
        return _project_in(Path(name)), Path(name)
    return project, folder or project.usual_folder()


def _project_in(folder: Path) -> Project:
    projects = all_projects()
    by_file = [project for project in projects if (folder / project.main_file).exists()]
    by_name = [project for project in projects if project.name == folder.resolve().name.lower()]
    for candidates in (by_file, by_name):
        if len(candidates) == 1:
            return candidates[0]
    example = (by_file or projects)[0].name
    raise UsageError(
        f"Cannot tell which project {folder.resolve()} holds. Name it: autograder check {example}"
    )
