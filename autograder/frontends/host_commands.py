"""package and host."""

import json
import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from autograder.course.seed import new_seed
from autograder.judge.single import Judge, Options, own_submission
from autograder.output import hosts
from autograder.output.log import note
from autograder.runner.choice import sandbox_or_user
from autograder.runner.launcher import LaunchError
from autograder.spec.catalog import COURSE, find_project
from autograder.spec.errors import UsageError
from autograder.spec.results import Result

RELEASE_BODY = "release-body.md"  # what Classroom 50 shows the student


def run_package(arguments: Namespace) -> int:
    from autograder.authoring.packages import write_classroom50, write_gradescope

    project, output = find_project(arguments.project), arguments.output
    with _naming_the_file():
        if arguments.service == "gradescope":
            write_gradescope(project, output)
            advice = "It holds a secret seed: upload it to Gradescope, and keep it from students."
        else:
            write_classroom50(project, output)
            advice = f"Give the assignment --runtime {output / 'runtime.json'}"
    points = sum(check.points for check in project.checks())
    print(f"Wrote {output}: {project.name}, worth {points} points.\n{advice}")
    return 0


def run_host(arguments: Namespace) -> int:
    output: Path = arguments.output
    body = output.parent / RELEASE_BODY
    identity = hosts.classroom50_identity(os.environ) if arguments.service == "classroom50" else {}
    if output.suffix != ".json" or not output.parent.is_dir():
        raise UsageError(f"{output} must be a .json file, in a folder that exists.")
    # A student can commit these, even as links. None may be left to pass for a grade.
    with _naming_the_file():
        for stale in [output, body] if identity else [output]:
            stale.unlink(missing_ok=True)

    result = _grade(arguments)
    if not result.complete:
        # Both services show a missing result as the grader's failure, and any score as a grade.
        note(f"No result was written: this is the grader's fault, not a zero. {result.fault}")
        return result.exit_status
    document = hosts.classroom50(result, identity) if identity else hosts.gradescope(result)
    with _naming_the_file():
        if identity:
            from autograder.output.markdown import markdown

            body.write_text(markdown(result), encoding="utf-8")
        output.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")
    return 0


def _grade(arguments: Namespace) -> Result:
    project = find_project(arguments.project)
    submission = own_submission(project, arguments.folder)
    seed = _read_seed(arguments.seed_file) if arguments.seed_file else new_seed()
    secret = tuple(filter(None, (COURSE, arguments.output.parent, arguments.seed_file)))
    try:
        isolation = sandbox_or_user(secret)
    except LaunchError as error:
        raise UsageError(f"Student code cannot be run safely here: {error}.") from error
    if isolation == "user":
        note("No sandbox starts here. Student code runs as an unprivileged user, with the network.")
    with closing(Judge(project, Options(isolation, seed, secret=secret))) as judge:
        result = judge.grade(submission)
    if arguments.seed_file:  # what they printed could be a copy of every secret case
        return result._replace(checks=tuple(each._replace(printed="") for each in result.checks))
    note(f"To draw the same cases: autograder check {project.name} --seed {seed}")
    return result


def _read_seed(path: Path) -> int:
    try:
        with _naming_the_file(), path.open(encoding="utf-8-sig") as file:
            return int(file.read(10_000))
    except ValueError:
        raise UsageError(f"{path} should hold one whole number, in UTF-8.") from None


@contextmanager
def _naming_the_file() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"Cannot use {error.filename or 'the disk'}: {error.strerror}.") from error
