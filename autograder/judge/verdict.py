"""Runs one check on one submission, and writes the feedback."""

from contextlib import suppress
from typing import NamedTuple

from autograder.judge.display import plain, show
from autograder.judge.faults import MissingPackage
from autograder.judge.student import CaseJudged, NoAnswer, RunningStudent, Setting, lines_of
from autograder.runner.limits import ON_GPU, Limits
from autograder.spec.checks import CPU, Check, Failure
from autograder.spec.project import Project
from autograder.spec.results import NOT_STARTED, CheckResult, Status

ATTEMPTS = 3

NO_RETURN = "None is also what a function gives if it ends without a return, or only prints."
KEEPS_STATE = (
    "This input worked when it was tried on its own. Does your code keep something from one call "
    "to the next, in a global or a default argument? Or does it depend on chance?"
)


class _Run(NamedTuple):
    student: RunningStudent
    failure: Failure | None


def outcome(check: Check, status: Status, message: str = "") -> CheckResult:
    return CheckResult(check.name, check.description, status, check.points, plain(message))


def limits_of(project: Project, check: Check) -> Limits:
    return Limits(check.cpu_seconds or project.cpu_seconds, project.memory_mb)


def run_check(check: Check, setting: Setting) -> CheckResult:
    for _ in range(ATTEMPTS):
        try:
            return _verdict(check, setting)
        except MissingPackage as missing:
            setting.stop_worker()
            return outcome(check, "error", str(missing))
        except Exception as error:
            setting.stop_worker()
            fault = error
    from traceback import format_exception

    message = f"The grader failed, not your code: {type(fault).__name__}: {fault}"
    trace = "".join(format_exception(fault, limit=-3, chain=False))
    return outcome(check, "error", message)._replace(traceback=plain(trace))


def _verdict(check: Check, setting: Setting) -> CheckResult:
    """A worker is kept while it answers: importing again costs far less than a new process.

    A failure counts only in a fresh worker, which has its whole allowance and no leftovers.
    """
    limits = limits_of(setting.project, check) if setting.device == CPU else ON_GPU
    reuse = setting.worker is not None and setting.limits.cpu_seconds <= limits.cpu_seconds
    reuse = reuse and not check.trains  # it would cost too much to run twice
    run = _attempt(check, RunningStudent(setting), None if reuse else limits)
    if run.failure is None or run.failure.message == NOT_STARTED:
        return _result(check, run)

    # Answers come in batches. The case on its own shows what it prints, and that it reproduces.
    kind = run.failure.kind if isinstance(run.failure, NoAnswer) else "wrong"
    batched = run.student.in_a_map and not check.trains
    try_alone = batched and kind in ("wrong", "raised")
    if try_alone:
        alone = _attempt(check, RunningStudent(setting, only=run.student.case), limits)
        if alone.failure:
            return _result(check, alone)
    if reuse or (batched and kind == "died"):  # a crash takes its batch with it
        run = _attempt(check, RunningStudent(setting, batch=1), limits)
    if run.failure and try_alone:
        run.student.advise(KEEPS_STATE)
    return _result(check, run)


def _attempt(check: Check, student: RunningStudent, fresh: Limits | None) -> _Run:
    try:
        if fresh:
            student.setting.start_worker(fresh)
        student.import_module()
        with suppress(CaseJudged):
            check.run(student)
    except NoAnswer as failure:
        student.setting.stop_worker()
        return _Run(student, failure)
    except Failure as failure:
        return _Run(student, failure)
    finally:
        if student.unanswered:  # answers are still on their way
            student.setting.stop_worker()
    return _Run(student, None)


def _result(check: Check, run: _Run) -> CheckResult:
    student, failure = run
    result = outcome(check, "failed", failure.message) if failure else outcome(check, "passed")
    result = result._replace(
        advice=tuple(map(plain, student.advice)),
        device=student.device if check.trains else "",
        measurements=tuple(student.measurements.items()),
    )
    if failure is None or failure.message == NOT_STARTED:
        return result
    if student.case is not None and student.probe:
        *steps, value = lines_of(student.probe)
        module = student.setting.project.module
        setup = filter(None, [f"from {module} import *", student.case.setup()])
        code = [*setup, *steps, f"print({value})"]
        result = result._replace(input=plain(str(student.case)), reproduce="\n".join(code))
    return result._replace(
        advice=result.advice + ((NO_RETURN,) if failure.got is None else ()),
        expected=show(failure.expected),
        got=show(failure.got),
        traceback=plain(failure.traceback) if isinstance(failure, NoAnswer) else "",
        printed=plain(student.printed.rstrip()),
        hint=check.hint if student.probe else "",
    )
