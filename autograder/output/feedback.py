"""One result, as a student reads it in a terminal."""

from textwrap import indent

from autograder.output.colour import coloured
from autograder.spec.results import NOT_STARTED, CheckResult, Result

MARGIN = " " * 6
LABEL_WIDTH = 11

_BADGES = {
    "passed": ("pass", "green"),
    "failed": ("FAIL", "red"),
    "skipped": ("skip", "yellow"),
    "error": ("ERR ", "magenta"),
}


def details(check: CheckResult) -> str:
    """All that is known of a check's outcome, as plain text."""
    sections = [
        ("Input", check.input),
        ("Expected", check.expected),
        ("Got", check.got),
        ("Where", check.traceback),
        ("Printed", check.printed),
        ("Device", check.device),
        ("Measured", "\n".join(f"{name}: {value:.4g}" for name, value in check.measurements)),
        ("Hint", check.hint),
        *(("Advice", advice) for advice in check.advice),
    ]
    lines = [check.message] + [
        f"{label + ':':<{LABEL_WIDTH}}"
        + indent(text, " " * LABEL_WIDTH, lambda _: True)[LABEL_WIDTH:]
        for label, text in sections
        if text
    ]
    return "\n".join(filter(None, lines))


def reproduction(check: CheckResult) -> str:
    # Never indented: Python would refuse it when pasted.
    if not check.reproduce:
        return ""
    return f"# To see it yourself, start python in your folder and paste:\n{check.reproduce}"


def check_feedback(check: CheckResult) -> str:
    badge, colour = _BADGES[check.status]
    points = f" ({check.score}/{check.max_score})" if check.max_score else ""
    if check.message == NOT_STARTED:
        return f"{coloured('todo', 'yellow')}  {check.description}{points}: {NOT_STARTED}"
    heading = f"{coloured(badge, colour)}  {check.description}{points}"
    if check.status == "skipped" or not (text := details(check)):
        return heading
    code = f"\n\n{coloured(reproduction(check), 'cyan')}" if check.reproduce else ""
    return f"{heading}\n{indent(text, MARGIN)}{code}\n"


def score(result: Result) -> str:
    return f"{result.score}/{result.max_score}" if result.complete else "incomplete"


def summary(result: Result) -> str:
    skipped = any(check.status == "skipped" for check in result.checks)
    why = " (a skipped check runs once the one that it builds on passes)" if skipped else ""
    return f"{result.project}: {score(result)}{why}"


def feedback(result: Result) -> str:
    checks = "\n".join(map(check_feedback, result.checks)).rstrip()
    return f"{checks}\n\n{summary(result)}"
