"""Shows where the time of grading a class goes, on one core and in the sandbox.

    python benchmarks/time_shares.py CLASS_DIR [PROJECT...]

"students" is the time spent importing and calling their code, with the probe's lines round each
call. "start" is the first submission's extra time: starting the server, importing libraries and
drawing the cases. "grader" is the rest.
"""

import argparse
import os
import time
from contextlib import closing
from pathlib import Path
from typing import Any
from unittest.mock import patch

from tabulate import tabulate

from autograder.judge.single import Judge, Options
from autograder.judge.submission import collect
from autograder.runner import forking
from autograder.runner.channel import Channel
from autograder.runner.choice import best_sandbox
from autograder.runner.launcher import python_command
from autograder.spec.catalog import chosen_projects
from autograder.spec.project import Project
from benchmarks.running import grade, within_limits

# Runs in the server, and has each worker send along the time that it has spent in students' code.
STOPWATCH = """
from time import thread_time
from types import SimpleNamespace
from autograder.runner import worker
spent = 0.0
def timed(function):
    def call(*arguments):
        global spent
        before, start = thread_time(), thread_time()
        try:
            return function(*arguments)
        finally:
            spent += thread_time() - start - (start - before)  # less the cost of looking
    return call
def send(self, message, send=worker.Worker.send):
    global spent
    send(self, [spent, message])
    spent = 0.0
worker.importlib = SimpleNamespace(import_module=timed(worker.importlib.import_module))
def answer(self, probe, *arguments, answer=worker.Worker.answer):
    answer(self, timed(probe), *arguments)
worker.Worker.send, worker.Worker.answer = send, answer
"""


def with_stopwatch(*arguments: str) -> list[str]:
    *command, code = python_command(*arguments)
    return [*command, code.removesuffix("main()") + f"exec({STOPWATCH!r}); main()"]


def seconds_for_all(judge: Judge, folders: list[Path]) -> float:
    start = time.perf_counter()
    for folder in folders:
        judge.grade(collect(judge.project, folder))
    return time.perf_counter() - start


def measure(project: Project, folders: list[Path], options: Options) -> dict[str, Any]:
    theirs = []

    def receive(channel: Channel, receive: Any = Channel.receive) -> Any:
        seconds, message = receive(channel)
        theirs.append(seconds)
        return message

    with closing(Judge(project, options)) as judge:
        cold, warm = seconds_for_all(judge, folders), seconds_for_all(judge, folders)
    with (  # apart, since the stopwatch itself takes time
        patch.object(forking, "python_command", with_stopwatch),
        patch.object(Channel, "receive", receive),
        closing(Judge(project, options)) as judge,
    ):
        seconds_for_all(judge, folders)
    shares = {"students": sum(theirs), "start": cold - warm, "grader": warm - sum(theirs)}
    return {"": project.name, "s": cold} | {k: f"{v / cold:.0%}" for k, v in shares.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("class_dir", type=Path)
    parser.add_argument("projects", nargs="*")
    arguments = parser.parse_args()
    projects = [each for each in chosen_projects(arguments.projects) if not each.lab]
    classes = {each: within_limits(grade(arguments.class_dir, each)[1]) for each in projects}
    options = Options(best_sandbox(), seed=1, quick=True, secret=(arguments.class_dir,))
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    rows = [measure(project, folders, options) for project, folders in classes.items()]
    print(tabulate(rows, "keys", tablefmt="github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
