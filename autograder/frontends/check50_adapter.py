"""Presents a project's checks to stock check50.

check50 runs each check in a process of its own. So its first check runs the judge once, and the
results travel on to the others as check50's state.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import check50
import check50.internal

from autograder.judge.single import check_own_work
from autograder.output.feedback import details, reproduction
from autograder.spec.checks import Check
from autograder.spec.project import Project, load_project
from autograder.spec.results import Result


def declare_checks(module: dict[str, Any], timeout: int) -> None:
    """Define one check50 check for each of ours, in the module whose globals are given."""
    project = load_project(Path(module["__file__"]).parent)
    for check in project.checks():
        function = _reporter(check) if check.needs else _first(project, check)
        function.__name__, function.__doc__ = check.name, check.description
        dependency = module[check.needs] if check.needs else None
        module[check.name] = check50.check(dependency, timeout=timeout)(function)


def _first(project: Project, check: Check) -> Callable[..., Result]:
    return lambda: _reporter(check)(check_own_work(project, check50.internal.student_dir))


def _reporter(check: Check) -> Callable[..., Result]:
    def report(result: Result) -> Result:
        mine = next(each for each in result.checks if each.name == check.name)
        check50.data(score=mine.score, max_score=mine.max_score)
        for advice in mine.advice:
            check50.log(f"Advice: {advice}")
        if mine.status == "error":
            raise RuntimeError(mine.message)
        if mine.status == "failed":
            # check50 indents only the first line of a message.
            text = details(mine).replace("\n", "\n    ")
            raise check50.Failure(text, help=reproduction(mine) or None)
        return result

    return report
