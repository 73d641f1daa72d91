"""Runs one check on one submission, and writes the feedback."""

from autograder.judge.display import plain, show
from autograder.judge.faults import MissingPackage
from autograder.judge.student import NoAnswer, RunningStudent, Setting, lines_of
from autograder.runner.limits import Limits
from autograder.spec.checks import Check, Failure
from autograder.spec.project import Project
from autograder.spec.results import NOT_STARTED, CheckResult, Status

ATTEMPTS = 3

KEEPS_STATE = (
    "This input works in a fresh Python and fails only after other calls, so your code keeps "
    "something from one call to the next: a global, a default argument or a changed input."
)


def outcome(check: Check, status: Status, message: str = "") -> CheckResult:
    return CheckResult(check.name, check.description, status, check.points, plain(message))


def limits_of(project: Project, check: Check) -> Limits:
    return Limits(check.cpu_seconds or project.cpu_seconds, project.memory_mb)


def run_check(check: Check, setting: Setting) -> CheckResult:
    for _ in range(ATTEMPTS):
        try:
            return _verdict(check, setting)
        except MissingPackage as missing:
            return outcome(check, "error", str(missing))
        except Exception as error:
            fault = error
    from traceback import format_exception

    message = f"The grader failed, not your code: {type(fault).__name__}: {fault}"
    trace = "".join(format_exception(fault, limit=-3, chain=False))
    return outcome(check, "error", message)._replace(traceback=plain(trace))


def _verdict(check: Check, setting: Setting) -> CheckResult:
    limits = limits_of(setting.project, check)
    student = RunningStudent(setting, limits)
    failure = _attempt(check, student)
    advice = student.advice
    if failure is None:
        return outcome(check, "passed")._replace(advice=tuple(map(plain, advice)))

    # Answers come in batches. Running again finds the very case, and what it printed.
    kind = failure.kind if isinstance(failure, NoAnswer) else "wrong"
    if kind != "limit" and student.cases_run > (0 if kind in ("died", "raised") else 1):
        if kind == "died":
            again = RunningStudent(setting, limits, batch=1)
        else:
            again = RunningStudent(setting, limits, only=student.case)
        repeated = _attempt(check, again) if student.case and not check.trains else failure
        if repeated is None and kind != "died":
            advice.append(KEEPS_STATE)
        elif repeated and again.case:
            student, failure = again, repeated
    return _feedback(check, student, failure)._replace(advice=tuple(map(plain, advice)))


def _attempt(check: Check, student: RunningStudent) -> Failure | None:
    try:
        student.start()
        check.run(student)
    except Failure as failure:
        return failure
    finally:
        student.stop()
    return None


def _feedback(check: Check, student: RunningStudent, failure: Failure) -> CheckResult:
    result = outcome(check, "failed", failure.message)
    if failure.message == NOT_STARTED:
        return result
    if student.case is not None and student.probe:
        *steps, value = lines_of(student.probe)
        module = student.setting.project.module
        code = [f"from {module} import *", student.case.setup(), *steps, f"print({value})"]
        result = result._replace(
            input=plain(str(student.case)), reproduce="\n".join(filter(None, code))
        )
    return result._replace(
        expected=show(failure.expected),
        got=show(failure.got),
        traceback=plain(failure.traceback) if isinstance(failure, NoAnswer) else "",
        printed=plain(student.printed.rstrip()),
        hint=check.hint if student.probe else "",
    )
