"""Students who went wrong in the same way, so that one explanation serves them all."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

from autograder.course.roster import Member
from autograder.spec.results import NOT_STARTED, CheckResult

# Quoted names and numbers, such as a variable or a line: they differ where the mistake does not.
_PARTICULARS = re.compile(r"(?<!\w)'[^'\n]*'|\b\d+(?:\.\d+)?")

Item = TypeVar("Item")


class Outcome(NamedTuple):
    member: Member
    check: CheckResult

    @property
    def wrong(self) -> bool:
        return self.check.status == "failed" and self.check.message != NOT_STARTED


class Mistake(NamedTuple):
    checks: list[CheckResult]  # an example of each check that just these students fail alike
    answers: list[list[Outcome]]  # the students, by their answer to the first; commonest first

    @property
    def size(self) -> int:
        return sum(map(len, self.answers))


def _grouped(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    """Largest first."""
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return sorted(groups.values(), key=len, reverse=True)


def _symptom(outcome: Outcome) -> tuple[str, str]:
    return outcome.check.name, _PARTICULARS.sub("_", outcome.check.message)


def _by_answer(outcomes: list[Outcome]) -> list[list[Outcome]]:
    # The class shares one seed, so the same slip tends to give the same answer to the same case.
    return _grouped(outcomes, lambda each: (each.check.input, each.check.got))


def group_mistakes(failures: Iterable[Outcome]) -> list[Mistake]:
    symptoms = _grouped(failures, _symptom)
    mistakes = []
    # One slip often fails several checks. It is listed once.
    for together in _grouped(symptoms, lambda group: frozenset(each.member for each in group)):
        answers = [_by_answer(symptom) for symptom in together]
        mistakes.append(Mistake([each[0][0].check for each in answers], answers[0]))
    return sorted(mistakes, key=lambda mistake: mistake.size, reverse=True)
