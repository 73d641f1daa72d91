"""A result in GitHub's Markdown. Whatever a student could have written is inside a code fence."""

import re

from autograder.course.github import Post
from autograder.course.posting import Due
from autograder.judge.display import plain
from autograder.output.feedback import details, reproduction, score
from autograder.spec.results import NOT_STARTED, CheckResult, Result

MAX_BYTES = 60_000  # GitHub takes 65,535

_MARKS = {"passed": "✅", "failed": "❌", "skipped": "⏭️", "error": "⚠️"}


def fenced(text: str, language: str = "text") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def _section(check: CheckResult) -> str:
    if check.status == "skipped" or check.message == NOT_STARTED or not details(check):
        return ""
    code = f"\n{fenced(reproduction(check), 'python')}\n" if check.reproduce else ""
    return f"\n### {check.description}\n\n{fenced(details(check))}\n{code}"


def markdown(result: Result) -> str:
    text = f"## {result.project}: {score(result)}\n\n| | Check | Points |\n|---|---|---|\n"
    for check in result.checks:
        what = check.description + (f" ({NOT_STARTED})" if check.message == NOT_STARTED else "")
        text += f"| {_MARKS[check.status]} | {what} | {check.score}/{check.max_score} |\n"
    for section in map(_section, result.checks):
        # Whole sections only: a cut could leave a fence open.
        text += section if len((text + section).encode()) < MAX_BYTES else ""
    return text


def post_for(due: Due) -> Post:
    name = f"autograder/{due.push.project}"
    if due.grading is None:
        return Post(f"{name}/not-counted", False, "Not counted", fenced(plain(due.push.problem)))
    result = due.grading.result()
    # What they printed could be a copy of every secret case.
    result = result._replace(checks=tuple(check._replace(printed="") for check in result.checks))
    footer = "\nThis is the score before any late penalty.\n"
    return Post(
        name, result.passed, f"{result.project}: {score(result)}", markdown(result) + footer
    )
