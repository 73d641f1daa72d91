"""The `Student` that a check is given: one worker, and what it was last asked."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from random import Random
from textwrap import dedent
from typing import Any, Literal, NoReturn, cast

from autograder.judge import faults
from autograder.judge.faults import Fault
from autograder.judge.shapes import Mismatch, returned_by, shape_of
from autograder.runner.channel import Channel
from autograder.runner.frames import frame
from autograder.runner.launcher import Launcher
from autograder.runner.limits import Limits
from autograder.runner.wire import WireError
from autograder.spec.checks import CPU, AnyCase, Case, Check, Evidence, Failure, Student, Text
from autograder.spec.project import Files, Project

LARGEST_BATCH = 1024

Probe = Callable[..., Any]

_FAULT = shape_of(Fault, {})


class Setting:
    """One submission, as all of its checks find it."""

    def __init__(
        self, project: Project, files: Files, launcher: Launcher, seed: int, device: str = CPU
    ) -> None:
        self.project, self.files, self.launcher, self.seed = project, files, launcher, seed
        self.device = device
        self.worker: Channel | None = None
        self.limits = Limits(0, 0)  # the worker's

    def start_worker(self, limits: Limits) -> None:
        self.stop_worker()
        self.worker, self.limits = self.launcher.start_worker(limits.wall_seconds), limits
        with suppress(TimeoutError):  # the first exchange meets it again
            self.worker.send(frame(tuple(limits)))

    def stop_worker(self) -> int | None:
        worker, self.worker = self.worker, None
        return worker.stop() if worker else None


class CaseJudged(Exception):
    """Ends a check that was run for the sake of one case."""


class NoAnswer(Failure):
    """The student's code raised, crashed or hit a limit."""

    def __init__(
        self, message: str, kind: Literal["raised", "limit", "died"], traceback: str = ""
    ) -> None:
        super().__init__(message)
        self.kind, self.traceback = kind, traceback


@lru_cache(maxsize=256)
def _generate(
    cases: Callable[[Random], Iterable[AnyCase]], seed: int
) -> tuple[list[AnyCase], bytes]:
    # Random hashes a string seed, so the cases reveal nothing about the seed itself.
    made = list(cases(Random(f"{seed} {cases.__name__}")))
    if not made:
        raise ValueError(f"{cases.__name__} made no cases, so the check could not fail.")
    return made, frame([case.arguments() for case in made])


class _Understudy:
    """Has a check draw its first cases, and go no further."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def map(self, _: Probe, cases: Callable[[Random], Iterable[Case]]) -> NoReturn:
        _generate(cases, self.seed)
        raise CaseJudged


def draw_cases(checks: Iterable[Check], seed: int) -> None:
    """Ahead of need. Whatever goes wrong is met again, and reported, when the check runs."""
    for check in checks:
        with suppress(Exception):
            check.run(cast(Student, _Understudy(seed)))


@cache
def lines_of(probe: Probe) -> list[str]:
    """A probe's docstring is the code that a student would type to see the same evidence."""
    return dedent(probe.__doc__ or probe.__name__).strip().splitlines()


class RunningStudent:
    def __init__(
        self, setting: Setting, batch: int = LARGEST_BATCH, only: Case | None = None
    ) -> None:
        self.setting, self._batch, self._only = setting, batch, only
        self.probe: Probe | None = None
        self.case: Case | None = None  # the one being judged
        self.in_a_map = False
        self.printed = ""
        self.advice: list[str] = []
        self.measurements: dict[str, float] = {}
        self.device = setting.device
        self.unanswered = 0

    def import_module(self) -> None:
        self.probe = self.case = None
        match self._exchange(frame(("import", self.setting.project.module))):
            case ["ready", str(printed)]:
                self.printed = printed
            case _:
                self._garbled()

    def advise(self, advice: str) -> None:
        if advice not in self.advice:
            self.advice.append(advice)

    def measure(self, name: str, value: float) -> None:
        self.measurements[name] = float(value)

    def call(self, probe: Callable[..., Evidence], case: Case) -> Evidence:
        answers = self._run(probe, [case], frame([case.arguments()]), in_a_map=False)
        evidence: Evidence = next(answers)[1]
        return evidence

    def map(
        self, probe: Callable[..., Evidence], cases: Callable[[Random], Iterable[AnyCase]]
    ) -> Iterator[tuple[AnyCase, Evidence]]:
        made, arguments = _generate(cases, self.setting.seed)
        if self._only is None:
            return self._run(probe, made, arguments, in_a_map=True)
        return self._alone(probe, made)

    def _alone(self, probe: Probe, made: list[AnyCase]) -> Iterator[tuple[AnyCase, Any]]:
        for case in [each for each in made if id(each) == id(self._only)]:
            yield case, self.call(probe, case)
            raise CaseJudged

    def _run(
        self, probe: Probe, cases: Sequence[AnyCase], arguments: bytes, in_a_map: bool
    ) -> Iterator[tuple[AnyCase, Any]]:
        self.in_a_map = in_a_map
        if self.unanswered:  # the check left its last loop early
            self.setting.start_worker(self.setting.limits)
            self.import_module()
        self.probe, self.unanswered = probe, len(cases)
        order = frame(("probe", probe.__name__, self._batch)) + arguments
        conform = returned_by(probe).conform
        received: list[Any] = []
        conformed: list[Any] = []
        remaining, ready = iter(cases), 0
        while self.unanswered:
            self.case, self.printed = cases[-self.unanswered], ""
            indexes, printed = self._values(self._exchange(order), received)
            order = b""
            self.unanswered -= len(indexes)
            self.printed = printed if len(indexes) == 1 else ""
            for index, case in zip(indexes, remaining, strict=False):
                self.case = case
                if index >= ready:
                    if index != ready or index >= len(received):
                        self._garbled()
                    ready += 1
                    try:
                        conformed.append(conform(received[index]))
                    except Mismatch as mismatch:
                        raise self._wrong_shape(probe, mismatch, received[index]) from None
                yield case, conformed[index]
        self.in_a_map, self.case = False, None  # a failure after the loop concerns no one case

    def _values(self, message: Any, received: list[Any]) -> tuple[list[int], str]:
        match message:
            case ["values", list(values), list(indexes), str(printed)] if (
                set(map(type, indexes)) == {int}
                and len(indexes) <= self.unanswered
                and min(indexes) >= 0
            ):
                received += values
            case _:
                self._garbled()
        return indexes, printed

    def _exchange(self, order: bytes) -> Any:
        """Send an order, if there is one, and receive a message that is not a fault."""
        worker, limits = self.setting.worker, self.setting.limits
        assert worker
        try:
            worker.send(order)
            message = worker.receive()
            if type(message) is tuple:
                self._raise_for(_FAULT.conform(message))
        except EOFError:
            reason = faults.explain_exit(self.setting.stop_worker(), self._doing, limits)
            raise NoAnswer(reason, "died") from None
        except TimeoutError:
            reason = f"{self._doing} had not finished after {limits.wall_seconds:g} s."
            raise NoAnswer(reason, "limit") from None
        except (WireError, Mismatch) as error:
            self._garbled(str(error))
        return message

    def _raise_for(self, fault: Fault) -> NoReturn:
        project, files, importing = self.setting.project, self.setting.files, self.probe is None
        self.printed = fault.printed
        if reason := faults.encoding_problem(fault, importing, project, files):
            raise NoAnswer(reason, "raised")
        reason = faults.explain(fault, self._doing, importing, project, self.setting.limits)
        raised = fault.kind == "raised" and fault.exception != "MemoryError"
        raise NoAnswer(
            reason, "raised" if raised else "limit", faults.traceback(fault.stack, files)
        )

    def _garbled(self, why: str = "") -> NoReturn:
        reason = f"{self._doing} sent the grader something unreadable ({why or 'malformed'})."
        raise NoAnswer(reason, "limit")

    def _wrong_shape(self, probe: Probe, mismatch: Mismatch, value: object) -> Failure:
        whole = f"What {self._doing} returned", returned_by(probe), value
        name, shape, value = mismatch.part or whole
        return Failure(f"{name} is the wrong kind of value.", Text(shape.words), value)

    @property
    def _doing(self) -> str:
        if self.probe is None:
            return f"Importing {self.setting.project.main_file}"
        return lines_of(self.probe)[0]
