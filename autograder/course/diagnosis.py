"""Finds what is wrong with a machine's set-up, and how to mend it."""

import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from importlib.metadata import PackageNotFoundError, distribution, requires
from importlib.util import find_spec
from typing import NamedTuple

from autograder.course.git import GitError, scratch_git
from autograder.course.roster import is_username
from autograder.judge.device import Gpu
from autograder.runner.choice import SANDBOX_ADVICE, best_sandbox
from autograder.runner.launcher import Isolation, LaunchError, environment
from autograder.runner.workspace import hides_a_library
from autograder.spec.project import Project

NEWEST_FOR_TENSORFLOW = 3, 14  # the pinned release has no wheels for a later Python
OLDEST_GIT = 2, 31  # settings are passed in the environment


class Finding(NamedTuple):
    subject: str
    state: str
    fix: str = ""


def _output(*command: str, variables: dict[str, str] | None = None) -> tuple[bool, str]:
    """Whether it worked, and its last line."""
    done = subprocess.run(
        command, capture_output=True, text=True, errors="replace", env=variables, check=False
    )
    text = done.stderr if done.returncode else done.stdout
    return not done.returncode, text.strip().rpartition("\n")[2]


def python(projects: Sequence[Project]) -> Iterator[Finding]:
    ours = f"{platform.python_version()}, at {sys.executable}"
    typed = shutil.which("python") or shutil.which("python3")
    works, prefix = _output(typed, "-Ic", "import sys; print(sys.prefix)") if typed else (False, "")
    if works and os.path.realpath(prefix) == os.path.realpath(sys.prefix):
        yield Finding("Python", ours)
    else:
        yield Finding(
            "Python",
            f"the grader runs on {ours}, but typing python starts {typed or 'nothing'}",
            "What you install with one is missing from the other. Activate the grader's virtual "
            f"environment, or type {sys.executable} in place of python.",
        )
    needy = [project.name for project in projects if "tensorflow" in project.package_names]
    if needy and sys.version_info[:2] > NEWEST_FOR_TENSORFLOW and not find_spec("tensorflow"):
        version = ".".join(map(str, NEWEST_FOR_TENSORFLOW))
        yield Finding(
            "Python",
            f"may be too new for TensorFlow, which is needed by {', '.join(needy)}",
            f"If pip finds no TensorFlow, install the grader afresh under Python {version}.",
        )


def git() -> Finding:
    if not shutil.which("git"):
        return Finding("git", "not installed", "submit needs it: https://git-scm.com/downloads")
    try:
        with scratch_git({}, unattended=False) as scratch:
            version = scratch.text("--version").split()[2]
            student = scratch.text("config", "--default", "", "github.user")
    except GitError as error:
        return Finding("git", str(error), "Mend that, or submit will not work.")
    if tuple(map(int, version.split(".")[:2])) < OLDEST_GIT:
        return Finding("git", f"{version} is too old", "Upgrade it: https://git-scm.com/downloads")
    if not is_username(student):
        fix = "For submit, run once: git config --global github.user YOUR-USERNAME"
        return Finding("git", "does not know your GitHub username", fix)
    return Finding("git", f"{version}, and you submit as {student}")


def sandbox() -> tuple[Isolation, Finding]:
    try:
        isolation = best_sandbox()
    except LaunchError as error:
        if sys.platform != "linux":
            return "none", Finding("Sandbox", "none. Only staff need one, and grade on Linux")
        fix = f"Only staff need one, to grade other people's code.\n{SANDBOX_ADVICE}"
        return "none", Finding("Sandbox", f"none ({error})", fix)
    sharing = "worker" if isolation == "nested" else "submission"
    return isolation, Finding("Sandbox", f"works, one for each {sharing}")


def shadows(projects: Sequence[Project]) -> Iterator[Finding]:
    """Files of the student's that Python would import in place of a library."""
    folders = dict.fromkeys(project.usual_folder() for project in projects)
    promised = {name for project in projects for name in project.package_names}
    for folder in folders:
        for path in sorted([*folder.glob("*.py"), *folder.glob("*/__init__.py")]):
            hider = path.parent if path.name == "__init__.py" else path
            if hides_a_library(hider.stem, promised):
                state = f"hides the library called {hider.stem}"
                yield Finding(str(hider), state, f"Rename it, say to my_{hider.name}.")


def _missing(project: Project) -> list[str]:
    """Of what students may import, and of the rest of the extra, such as a window's library."""
    absent = {name for name in project.package_names if find_spec(name) is None}
    for line in requires("ai-autograder") or []:
        if found := re.fullmatch(rf"([\w.-]+).*; extra == .{project.name}.", line):
            try:
                distribution(found[1])
            except PackageNotFoundError:
                absent.add(found[1])
    return sorted(absent)


def packages(project: Project, isolation: Isolation, thorough: bool) -> Finding:
    if missing := _missing(project):
        return Finding(
            project.name, f"lacks {', '.join(missing)}", f"Run: {project.install_command}"
        )
    if not thorough:
        return Finding(project.name, "installed")
    code = f"import {', '.join(['sys', *project.packages])}"
    works, error = _output(sys.executable, "-s", "-P", "-c", code, variables=environment())
    if not works:
        fix = "Install the grader in a new virtual environment, and then run: "
        return Finding(
            project.name, f"a package is broken ({error})", fix + project.install_command
        )
    if not project.trains:
        return Finding(project.name, "ready")
    own = _device(project, "none")
    graded = own if isolation == "none" else _device(project, isolation)
    elsewhere = f"; in the sandbox, on {graded}" if graded != own else ""
    return Finding(project.name, f"ready; trains on {own}{elsewhere}")


def _device(project: Project, isolation: Isolation) -> str:
    gpu = Gpu(project, isolation, secret=())
    return gpu.name or f"the CPU ({gpu.why_not})"
