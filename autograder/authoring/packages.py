"""One project and its grader, packed for another grading service."""

import json
import os
import re
import stat
import tomllib
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from autograder.authoring.release import public_files
from autograder.course.seed import new_seed
from autograder.runner.workspace import write_files
from autograder.spec.errors import UsageError
from autograder.spec.project import Files, Project

SCRIPTS = Path(__file__).with_name("host_scripts")
GRADER = ("autograder/", "projects/", "starter/", "LICENSE")  # the part of a release that grades
CLASSROOM50_RUNTIME = {"python": "3.11", "apt": ["bubblewrap"]}  # constraints.txt is for 3.11


def write_gradescope(project: Project, output: Path) -> None:
    if os.path.lexists(output):
        raise UsageError(f"{output} exists, and may hold a seed that is in use. Name a new file.")
    files = _grader(project) | {"seed": f"{new_seed()}\n".encode()}
    scripts = {name: _script(name, project) for name in ("setup.sh", "run_autograder")}
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in (scripts | files).items():
            entry = ZipInfo(name)
            entry.create_system = 3  # Unix, or unzip ignores the mode
            entry.external_attr = (stat.S_IFREG | (0o755 if name in scripts else 0o644)) << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    output.parent.mkdir(parents=True, exist_ok=True)
    output.touch(mode=0o600, exist_ok=False)
    output.write_bytes(packed.getvalue())


def write_classroom50(project: Project, output: Path) -> None:
    """With no seed: Classroom 50 publishes this folder on the web."""
    if output.is_file() or any(output.glob("*")):
        raise UsageError(f"{output} is not an empty folder. Name a new one, or delete it first.")
    own = {
        "autograder.py": _script("classroom50.py", project),
        "runtime.json": f"{json.dumps(CLASSROOM50_RUNTIME)}\n".encode(),
    }
    write_files(str(output), _grader(project) | own)


def _grader(project: Project) -> Files:
    release = public_files([project])
    files = {f"grader/{name}": data for name, data in release.items() if name.startswith(GRADER)}
    return files | {
        "requirements.txt": _requirements(project, release["pyproject.toml"].decode()).encode(),
        "constraints.txt": release["constraints.txt"],
    }


def _requirements(project: Project, pyproject: str) -> str:
    """The grader's libraries and this project's. Installing the grader would expose its checks."""
    declared = tomllib.loads(pyproject)["project"]
    extras = declared["optional-dependencies"]
    if project.packages and project.name not in extras:
        raise UsageError(
            f"{project.name} allows {', '.join(project.package_names)}, but pyproject.toml has no "
            f"extra called {project.name} that installs them. Add one."
        )
    return "".join(f"{line}\n" for line in declared["dependencies"] + extras.get(project.name, []))


def _script(name: str, project: Project) -> bytes:
    if not re.fullmatch(r"\w[\w.-]*", project.name):
        raise UsageError(f"Rename {project.folder}: use only letters, digits, _ and -.")
    # Read as text, since a checkout on Windows may have CRLF, which bash cannot run.
    return (SCRIPTS / name).read_text("utf-8").replace("@PROJECT@", project.name).encode()
