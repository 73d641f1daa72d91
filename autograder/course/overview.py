"""How a class did on one project: the spread of grades, each check's failures, and its figures."""

from collections import Counter, defaultdict
from statistics import median
from typing import NamedTuple

from autograder.course.config import Assignment
from autograder.course.gradebook import Attempt, Grade, Gradebook
from autograder.course.mistakes import Mistake, Outcome, group_mistakes
from autograder.spec.results import NOT_STARTED


class CheckRate(NamedTuple):
    name: str
    description: str
    students: int  # who have a result for it
    failing: int
    not_reached: int  # skipped, or not started
    ever_failed: int  # on any push


class Figures(NamedTuple):
    """What one check measured."""

    description: str
    names: list[str]
    outcomes: list[Outcome]


class Overview(NamedTuple):
    assignment: Assignment
    statuses: Counter[str]
    median: float | None
    bands: list[int]  # how many grades lie in 0-9, 10-19, ... 90-99, and 100 or more
    checks: list[CheckRate]
    mistakes: list[Mistake]
    figures: list[Figures]


def best_attempt(grade: Grade) -> Attempt | None:
    """Late or not, as this shows what they have learnt. Of equals, the latest."""
    graded = (attempt for attempt in reversed(grade.attempts) if attempt.grading)
    return max(graded, key=lambda attempt: attempt.share, default=None)


def failed_checks(attempt: Attempt) -> list[str]:
    return [
        check["name"]
        for check in (attempt.grading.checks if attempt.grading else [])
        if check["status"] == "failed" and check.get("message") != NOT_STARTED
    ]


def overview(book: Gradebook, project: str) -> Overview:
    grades = [theirs[project] for theirs in book.grades.values()]
    by_check: dict[str, list[Outcome]] = defaultdict(list)
    ever_failed: Counter[str] = Counter()
    for grade in grades:
        ever_failed.update({name for each in grade.attempts for name in failed_checks(each)})
        if (best := best_attempt(grade)) and best.grading:
            for check in best.grading.result().checks:
                by_check[check.name].append(Outcome(grade.member, check))
    percents = [g.percent for g in grades if g.percent is not None and g.status != "missing"]
    bands = Counter(min(10, int(percent // 10)) for percent in percents)
    return Overview(
        book.course.assignments[project],
        Counter(grade.status for grade in grades),
        round(median(percents), 1) if percents else None,
        [bands[band] for band in range(11)],
        [_rate(outcomes, ever_failed[name]) for name, outcomes in by_check.items()],
        group_mistakes(each for outcomes in by_check.values() for each in outcomes if each.wrong),
        [figures for figures in map(_figures, by_check.values()) if figures.outcomes],
    )


def _rate(outcomes: list[Outcome], ever_failed: int) -> CheckRate:
    check, failing = outcomes[0].check, sum(outcome.wrong for outcome in outcomes)
    not_reached = sum(outcome.check.status != "passed" for outcome in outcomes) - failing
    return CheckRate(
        check.name, check.description, len(outcomes), failing, not_reached, ever_failed
    )


def _figures(outcomes: list[Outcome]) -> Figures:
    measured = [each for each in outcomes if each.check.device or each.check.measurements]
    names = dict.fromkeys(name for each in measured for name, _ in each.check.measurements)
    return Figures(outcomes[0].check.description, list(names), measured)
