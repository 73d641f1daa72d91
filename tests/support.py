"""Builds submissions, and runs the commands as a user would."""

import json
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from autograder.authoring.variants import Variant, load_variants
from autograder.judge.single import Judge, Options
from autograder.judge.submission import Submission
from autograder.runner.workspace import write_files
from autograder.spec.catalog import find_project

ROOT = Path(__file__).resolve().parents[1]
BIN = Path(sys.executable).parent

# Takes from Python what Windows lacks, in the command and in its workers.
LIKE_WINDOWS = """
import os, signal, sys
import subprocess  # it chooses its own platform as it loads
sys.modules.update(dict.fromkeys(["termios", "fcntl", "resource"]))
del os.fork, os.killpg, os.setsid, signal.SIGALRM, signal.SIGXCPU, signal.setitimer
"""
ON_WINDOWS = f"""
{LIKE_WINDOWS}
from autograder.runner import spawning
command = spawning.python_command("worker")
spawning.python_command = lambda _: [*command[:-1], {LIKE_WINDOWS!r} + command[-1]]
from autograder.frontends.cli import main
sys.exit(main())
"""


def edited(project, define="", **edits):
    """The files of the reference solution, after these edits."""
    return Variant("test", "", define=define, **edits).apply(find_project(project))


def variant(project, name):
    project = find_project(project)
    return next(each for each in load_variants(project) if each.name == name).apply(project)


def write(folder, files):
    write_files(str(folder), files)
    return folder


def graded(project, files, isolation="none", **settings):
    """Each check's result, by name."""
    project = find_project(project)._replace(**settings)
    with closing(Judge(project, Options(isolation))) as judge:
        return {check.name: check for check in judge.grade(Submission(files)).checks}


def run(*command, **options):
    options = {"capture_output": True, "text": True, "timeout": 600} | options
    return subprocess.run([str(part) for part in command], **options)


def autograder(*arguments, **options):
    return run(BIN / "autograder", *arguments, **options)


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def statuses(result):
    return {check["name"]: check["status"] for check in result["checks"]}


def processes_named(name):
    """Live processes that have given themselves this name."""
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            stat = path.read_text()
        except OSError:
            continue
        if f"({name}) " in stat and f"({name}) Z" not in stat:
            found.append(int(path.parent.name))
    return found


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()
