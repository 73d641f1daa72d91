"""start."""

import os
import shlex
from argparse import Namespace
from pathlib import Path

from autograder.spec.catalog import find_project
from autograder.spec.errors import UsageError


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
    print(f"cd {shlex.quote(folder.as_posix())}\nautograder check")
    return 0
