"""demo: a sample class pushes its work, and the staff's commands grade it."""

import shlex
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from autograder.authoring.sample_class import write_sample_course
from autograder.course.ledger import FOLDER, Ledger
from autograder.frontends.cli import main
from autograder.output.feedback import feedback
from autograder.output.log import note
from autograder.runner.choice import best_sandbox
from autograder.runner.launcher import LaunchError
from autograder.spec.catalog import chosen_projects
from autograder.spec.errors import UsageError


def run_demo(arguments: Namespace) -> int:
    projects = chosen_projects(arguments.projects)
    options = ["--jobs", str(arguments.jobs)] if arguments.jobs else []
    try:
        best_sandbox()
    except LaunchError as error:
        options.append("--no-sandbox")
        note(f"No sandbox here ({error}). The sample class is our own code, so it runs without.")
    if arguments.keep and arguments.keep.exists():
        raise UsageError(f"{arguments.keep} exists already. Name a new folder.")
    with ExitStack() as stack:
        folder = arguments.keep or Path(stack.enter_context(TemporaryDirectory(prefix="demo-")))

        def run(*command: str) -> int:
            print(f"\n$ autograder {shlex.join(command)}", flush=True)
            return main([*command, "--course", str(folder)])

        print("A sample class pushes its work, each student to a git repository of their own.")
        write_sample_course(folder, projects)
        status = run("sync", *options)
        results = (grading.result() for grading in Ledger(folder / FOLDER).all_gradings())
        for result in [each for each in results if each.complete and not each.passed][:1]:
            print(f"\nWhat one student is told:\n\n{feedback(result)}")
        status = run("gradebook", "--explain", "student-02", projects[0].name) or status
        status = run("gradebook") or status
        page = folder / "report.html" if arguments.keep else Path("demo-report.html")
        return run("report", "--output", str(page)) or status
