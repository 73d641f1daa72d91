"""data."""

import os
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from autograder.course.data_sets import data_sets_of, fetch
from autograder.spec.catalog import find_project
from autograder.spec.errors import UsageError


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
