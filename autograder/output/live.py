"""Feedback that appears check by check."""

import os
import sys
from collections.abc import Iterator, Sequence

from autograder.output.colour import on_a_terminal
from autograder.output.feedback import check_feedback, summary
from autograder.spec.checks import Check
from autograder.spec.results import CheckResult, Result


def show_as_they_come(
    project: str, checks: Sequence[Check], outcomes: Iterator[CheckResult], tip: bool
) -> Result:
    # Only a carriage return is used, which every console knows.
    width = (os.get_terminal_size(sys.stdout.fileno()).columns or 80) - 1 if on_a_terminal() else 0
    results, text = [], ""
    for check in checks:
        waiting = f"....  {check.description}"[:width]
        print(waiting, end="", flush=True)
        results.append(next(outcomes))
        said = {advice for earlier in results[:-1] for advice in earlier.advice}
        new = tuple(advice for advice in results[-1].advice if advice not in said)
        text = check_feedback(results[-1]._replace(advice=new))
        print(f"\r{' ' * len(waiting)}\r{text}" if waiting else text, flush=True)
    result = Result(project, tuple(results))
    print(summary(result) if text.endswith("\n") else f"\n{summary(result)}")
    for failed in [each for each in results if each.reproduce and tip][:1]:
        print(f"To step through the first failure, add: --only {failed.name} --debug")
    sys.stdout.flush()
    return result
