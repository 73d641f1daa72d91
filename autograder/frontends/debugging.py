"""check --debug: opens Python's debugger on a failing case, in the student's own folder."""

import ast
import os
import signal
import subprocess
import sys
from pathlib import Path

from autograder.runner.launcher import python_command
from autograder.spec.project import IMPORTS, Project
from autograder.spec.results import Result

GUIDE = """
Debugging: {description}
  n  next line       s  step into a call      p NAME  print a value      ll  show this function
  c  continue        r  run to the return     Ctrl-C  pause a loop       q   quit
"""


def debug_first_failure(result: Result, project: Project, folder: Path) -> None:
    for check in result.checks:
        raised_on_import = check.name == IMPORTS and check.traceback
        if check.reproduce or raised_on_import:
            print(GUIDE.format(description=check.description), flush=True)
            _debug(check.reproduce or f"import {project.module}", project, folder)
            return
    print("There is nothing to step through: no check failed on an input.", file=sys.stderr)


def _to_be_written(project: Project) -> list[str]:
    """The functions that the starter leaves to the student."""
    return [
        node.name
        for name in project.required
        if name.endswith(".py")
        for node in ast.walk(ast.parse((project.starter / name).read_bytes()))
        if isinstance(node, ast.FunctionDef) and "NotImplementedError" in ast.unparse(node.body[-1])
    ]


def _debug(code: str, project: Project, folder: Path) -> None:
    command = [*python_command("debugger"), code, project.module, *_to_be_written(project)]
    variables = os.environ | {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1"}
    command.remove("-s")  # the user's own packages, since their environment is kept
    before = signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the debugger's
    try:
        subprocess.run(command, cwd=folder, env=variables, check=False)
    finally:
        signal.signal(signal.SIGINT, before)
