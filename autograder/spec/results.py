"""What grading produces."""

from typing import Literal, NamedTuple

# `failed` is the student's doing; `error` is the grader's, and never counts as a zero.
Status = Literal["passed", "failed", "skipped", "error"]

NOT_STARTED = "not started"


class CheckResult(NamedTuple):
    name: str
    description: str
    status: Status
    max_score: int
    message: str = ""
    input: str = ""
    expected: str = ""
    got: str = ""
    traceback: str = ""
    printed: str = ""
    hint: str = ""
    reproduce: str = ""
    advice: tuple[str, ...] = ()
    device: str = ""  # where a check that trains was run
    measurements: tuple[tuple[str, float], ...] = ()

    @property
    def score(self) -> int:
        return self.max_score if self.status == "passed" else 0


class Result(NamedTuple):
    project: str
    checks: tuple[CheckResult, ...]

    @property
    def score(self) -> int:
        return sum(check.score for check in self.checks)

    @property
    def max_score(self) -> int:
        return sum(check.max_score for check in self.checks)

    @property
    def complete(self) -> bool:
        return all(check.status != "error" for check in self.checks)

    @property
    def fault(self) -> str:
        """Why it is incomplete, if it is."""
        return next((check.message for check in self.checks if check.status == "error"), "")

    @property
    def exit_status(self) -> int:
        return 0 if self.passed else 1 if self.complete else 3

    @property
    def passed(self) -> bool:
        return all(check.status == "passed" for check in self.checks)
