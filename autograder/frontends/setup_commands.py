"""data and doctor."""

import os
import platform
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from autograder.course.data_sets import data_sets_of, fetch
from autograder.judge.device import Gpu
from autograder.runner.choice import best_sandbox
from autograder.runner.launcher import Isolation, LaunchError
from autograder.spec.catalog import chosen_projects, find_project
from autograder.spec.errors import UsageError
from autograder.spec.project import Project


def run_data(arguments: Namespace) -> int:
    project = find_project(arguments.project)
    data_sets = data_sets_of(project)
    chosen = [each for each in data_sets if arguments.only in (None, each.name)]
    if not chosen:
        names = ", ".join(each.name for each in data_sets)
        raise UsageError(f"{project.name} has no data set called {arguments.only}. It has {names}.")
    folder: Path = arguments.folder or project.usual_folder()
    if not folder.is_dir():
        raise UsageError(f"{folder} is not a folder.")
    if find_spec("pooch") is None:
        raise UsageError(
            f"Downloading needs this project's packages. Run: {project.install_command}"
        )
    for data_set in chosen:
        target = folder / data_set.name
        if os.path.lexists(target):
            print(f"{target} is there already. To download it again, delete it first.")
            continue
        source = data_set.from_mirror(arguments.mirror) if arguments.mirror else data_set
        count = fetch(source, target)
        print(f"Wrote {count:,} file{'s' * (count != 1)} to {target}.\n{data_set.credit}")
    return 0


def run_doctor(arguments: Namespace) -> int:
    projects = chosen_projects(arguments.projects)
    print(f"Python: {platform.python_version()}")
    try:
        sandbox = best_sandbox()
        sharing = "one for each worker" if sandbox == "nested" else "one for each submission"
        print(f"Sandbox: works, {sharing}")
    except LaunchError as error:
        sandbox = "none"
        print(f"Sandbox: none ({error}). Only `grade` needs one.")
    for project in projects:
        print(f"{project.name}: {_state(project, sandbox)}", flush=True)
    return 0


def _state(project: Project, sandbox: Isolation) -> str:
    if missing := [name for name in project.package_names if find_spec(name) is None]:
        return f"lacks {', '.join(missing)}. Run: {project.install_command}"
    if not project.trains:
        return "ready"
    own = _device(project, "none")
    graded = own if sandbox == "none" else _device(project, sandbox)
    return f"ready; trains on {own}" + (f"; in the sandbox, on {graded}" if graded != own else "")


def _device(project: Project, isolation: Isolation) -> str:
    gpu = Gpu(project, isolation, secret=())
    return gpu.name or f"the CPU ({gpu.why_not})"
