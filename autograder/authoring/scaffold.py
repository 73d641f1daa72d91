"""Begins an assignment: a small one that already works, to be changed into the author's own."""

import keyword
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path
from string import Template

from autograder.authoring.starter import VARIANTS_FILE, regenerate
from autograder.runner.workspace import write_files
from autograder.spec.catalog import COURSE, all_projects
from autograder.spec.errors import UsageError
from autograder.spec.project import Project, load_project

# Each ends in .in, so that no tool takes it for Python or for a project.
TEMPLATES = Path(__file__).with_name("scaffold_files")

_IGNORED_BY_TOOLS = {"build", "dist", "large", "node_modules"}
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def _objection(name: str) -> str:
    """The name becomes a module's, three folders' and a branch's."""
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,29}", name):
        return "use up to 30 small letters, digits and underscores, starting with a letter"
    if keyword.iskeyword(name):
        return "it is a keyword of Python"
    if name in sys.stdlib_module_names:
        return f"{name}.py would hide the standard module"
    if find_spec(name):
        return f"{name}.py would hide an installed module"
    if name in _IGNORED_BY_TOOLS:
        return "git or the linter ignores a folder of that name"
    if _WINDOWS_DEVICE.fullmatch(name):
        return "Windows allows no file of that name"
    return ""


def write_scaffold(name: str) -> Project:
    if not (COURSE / "pyproject.toml").exists():
        raise UsageError(
            "An assignment is added to the staff's checkout, not an installed package."
        )
    if objection := _objection(name):
        raise UsageError(f"An assignment cannot be called {name!r}: {objection}.")
    for part in ("projects", "solutions", "starter"):
        if os.path.lexists(folder := COURSE / part / name):
            raise UsageError(f"{folder} exists already. Choose another name, or remove it.")
    order = max((project.order for project in all_projects()), default=0) + 10
    values = {"name": name, "title": name.replace("_", " ").capitalize(), "order": order}
    sources = {
        f"solutions/{name}/{name}.py": "reference.py.in",
        f"solutions/{name}/{VARIANTS_FILE}": "variants.toml.in",
        **{
            f"projects/{name}/{file}": f"{file}.in"
            for file in ("README.md", "cases.py", "probes.py", "checks.py", "project.toml")
        },
    }
    files = {
        path: Template((TEMPLATES / source).read_text("utf-8")).substitute(values).encode()
        for path, source in sources.items()
    }
    try:
        write_files(str(COURSE), files)
        project = load_project(COURSE / "projects" / name)
        regenerate(project)
    except OSError as error:
        raise UsageError(f"Cannot write {error.filename}: {error.strerror}.") from error
    return project
