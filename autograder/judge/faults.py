"""Puts into plain words the ways in which student code fails to give an answer."""

import re
import signal
import sys
from importlib.util import find_spec
from itertools import groupby
from typing import Literal, NamedTuple

from autograder.runner.limits import Limits
from autograder.spec.project import Files, Project
from autograder.spec.results import NOT_STARTED

SHOWN_FRAMES = 6


class Fault(NamedTuple):
    """A worker's last message."""

    kind: Literal["raised", "cpu", "waiting"]
    exception: str
    message: str
    missing_module: str
    stack: list[tuple[str, int, str]]
    printed: str


class MissingPackage(Exception):
    """The handout allows a package that this machine lacks: not the student's fault."""


def explain(fault: Fault, doing: str, importing: bool, project: Project, limits: Limits) -> str:
    if fault.kind == "cpu":
        return too_slow(doing, limits)
    if fault.kind == "waiting":
        return f"{doing} sat waiting for over {limits.cpu_seconds:g} s. Remove any sleep or wait."
    no_name = rf"module '{project.module}' has no attribute '(\w+)'"
    match fault.exception:
        case "NotImplementedError":
            return NOT_STARTED
        case "SyntaxError" | "IndentationError" | "TabError" if fault.stack:
            name, line, _ = fault.stack[-1]
            python = f"Python {sys.version_info.major}.{sys.version_info.minor}"
            return f"{python} cannot read line {line} of {name}: {fault.message}"
        case "ModuleNotFoundError" if fault.missing_module:
            return _missing(fault.missing_module, project)
        case "AttributeError" if not fault.stack and (lacking := re.match(no_name, fault.message)):
            return (
                f"{project.main_file} has nothing called {lacking[1]}. Keep the starter's names, "
                "spelt and indented as they were."
            )
        case "EOFError" | "SystemExit" if importing:
            did = "asks for input" if fault.exception == "EOFError" else "ends the program"
            return (
                f"{project.main_file} {did} as soon as it is imported. Move that code into main(), "
                'and call main() only under `if __name__ == "__main__":`.'
            )
        case "EOFError":
            return f"{doing} asked for input, but nobody is there to type any."
        case "SystemExit":
            return f"{doing} ended the program (SystemExit: {fault.message}) instead of returning."
        case "MemoryError":
            return (
                f"{doing} used over {limits.memory_mb} MB of memory. Does something keep growing?"
            )
        case "RecursionError":
            return f"{doing} raised RecursionError. Does every chain of calls reach a base case?"
    return f"{doing} raised {fault.exception}" + (f": {fault.message}" if fault.message else "")


def too_slow(doing: str, limits: Limits) -> str:
    return (
        f"{doing} was still running when this check's {limits.cpu_seconds:g} s of CPU time ran "
        "out. Is there a loop that never ends?"
    )


def _missing(module: str, project: Project) -> str:
    package = module.partition(".")[0]
    if package not in project.package_names:
        return (
            f"There is no module called {module}. If it is a file of yours, put it in this folder. "
            f"Otherwise use only {allowed(project)}."
        )
    if find_spec(package) is None:
        raise MissingPackage(
            f"{package} is allowed in this project, but is not installed here. "
            f"Run: {project.install_command}"
        )
    return f"The installed version of {package} has no module called {module}."


def allowed(project: Project) -> str:
    return " and ".join(
        filter(None, ["Python's standard library", ", ".join(project.package_names)])
    )


def explain_exit(status: int | None, doing: str, limits: Limits) -> str:
    """For a worker that ended without a word."""
    if status is None or status >= 0:
        return f"{doing} ended Python itself" + (f", with exit status {status}." if status else ".")
    name = {number.value: number.name for number in signal.Signals}.get(-status, "a signal")
    if name == "SIGXCPU":
        return too_slow(doing, limits)
    if name == "SIGKILL":
        return f"{doing} was killed: it ran past a limit, or cut itself off from the grader."
    return f"{doing} crashed Python ({name}). Is there a very deep recursion?"


def explain_encoding(name: str, source: bytes) -> str:
    """Why a file that Python refused may not be source code at all, or nothing."""
    if source.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" in source:
        return f"{name} is saved as UTF-16, or is not text. In your editor, save it as UTF-8."
    try:
        source.decode()
    except UnicodeDecodeError as error:
        line = source.count(b"\n", 0, error.start) + 1
        return f"{name} is not saved as UTF-8 (see line {line}). In your editor, save it as UTF-8."
    return ""


def encoding_problem(fault: Fault, importing: bool, project: Project, files: Files) -> str:
    if not re.search("null bytes|unicode error|codec can't|encoding|UTF-8", fault.message):
        return ""
    if not importing or fault.exception not in ("SyntaxError", "ValueError"):
        return ""
    suspects = [name for name, _, _ in fault.stack[::-1]] + [project.main_file, *files]
    sources = (name for name in suspects if name in files and name.endswith(".py"))
    return next(filter(None, (explain_encoding(name, files[name]) for name in sources)), "")


def traceback(stack: list[tuple[str, int, str]], files: Files) -> str:
    """The student's own lines, with repeats folded."""
    lines = []
    for (name, line, function), _ in groupby(stack[-100:]):
        if name in files:
            where = f", in {function}" if function not in ("", "<module>") else ""
            source = files[name].splitlines()[line - 1 : line] if line > 0 else []
            text = b"".join(source).decode("utf-8-sig", "replace").strip()[:200]
            lines.append(f"{name}, line {line}{where}\n    {text}".rstrip())
    return "\n".join(lines[-SHOWN_FRAMES:])
