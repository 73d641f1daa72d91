"""What `check` does, once or on every save."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from autograder.course.progress import remember
from autograder.judge.single import PUBLIC_SEED, Judge, Options, own_submission
from autograder.output.feedback import score
from autograder.output.live import show_as_they_come
from autograder.runner.launcher import Launcher
from autograder.spec.errors import UsageError
from autograder.spec.project import Project
from autograder.spec.results import Result


def check_with(launcher: Launcher, project: Project, folder: Path, arguments: Namespace) -> int:
    if arguments.github and "GITHUB_STEP_SUMMARY" not in os.environ:
        raise UsageError("--github works only in GitHub Actions.")
    seed = PUBLIC_SEED if arguments.seed is None else arguments.seed
    judge = Judge(project, Options("none", seed), launcher)
    check = partial(_check_once, judge, folder, arguments)
    if arguments.watch:
        return _watch(judge, folder, check)
    result = check()
    if arguments.debug:
        from autograder.frontends.debugging import debug_first_failure

        debug_first_failure(result, project, folder)
    return result.exit_status


def _check_once(judge: Judge, folder: Path, arguments: Namespace) -> Result:
    project, only = judge.project, arguments.only
    checks = project.checks_leading_to(only) if only else project.checks(arguments.quick)
    with closing(judge.run(own_submission(project, folder), checks)) as outcomes:
        if arguments.json or arguments.github:
            result = Result(project.name, tuple(outcomes))
        else:
            result = show_as_they_come(project.name, checks, outcomes, tip=not arguments.debug)
    if arguments.github:
        _report_to_actions(result, project, folder)
    elif arguments.json:
        from autograder.output.json_lines import result_line

        print(result_line(result), flush=True)
    if not only:
        remember(result, project)
    return result


def _watch(judge: Judge, folder: Path, check: Callable[[], Result]) -> int:
    """Until Ctrl-C."""
    from autograder.frontends.watching import saves

    for count, _ in enumerate(saves(judge.project, folder)):
        if count:
            print(f"\n{' Checking again ':=^72}", file=sys.stderr, flush=True)
        try:
            check()
        except UsageError as error:  # an editor may replace a file just as it is read
            if not count:
                raise
            print(error, file=sys.stderr)
        judge.stand_by()
        print("Save a file to check again. Ctrl-C stops.", file=sys.stderr, flush=True)
    return 0


def _report_to_actions(result: Result, project: Project, folder: Path) -> None:
    from autograder.output.actions import annotations
    from autograder.output.markdown import markdown

    with open(os.environ["GITHUB_STEP_SUMMARY"], "a", encoding="utf-8") as summary:
        summary.write(markdown(result))
    commands = annotations(result, project, own_submission(project, folder).files)
    print(*commands, f"{project.name}: {score(result)}. The job's summary has the rest.", sep="\n")
