"""The `Student` that a check is given: one worker, and what it was last asked."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from random import Random
from textwrap import dedent
from typing import Any, Literal, NamedTuple, NoReturn

from autograder.judge import faults
from autograder.judge.faults import Fault
from autograder.judge.shapes import Mismatch, returned_by, shape_of
from autograder.runner.channel import Channel
from autograder.runner.frames import frame
from autograder.runner.launcher import Launcher
from autograder.runner.limits import Limits
from autograder.runner.wire import WireError
from autograder.spec.checks import AnyCase, Case, Evidence, Failure, Text
from autograder.spec.project import Files, Project

LARGEST_BATCH = 1024

Probe = Callable[..., Any]

_FAULT = shape_of(Fault, {})


class Setting(NamedTuple):
    """What stays the same for all the checks of one submission."""

    project: Project
    files: Files
    launcher: Launcher
    seed: int


class NoAnswer(Failure):
    """The student's code raised, crashed or hit a limit."""

    def __init__(
        self, message: str, kind: Literal["raised", "limit", "died"], traceback: str = ""
    ) -> None:
        super().__init__(message)
        self.kind, self.traceback = kind, traceback


@lru_cache(maxsize=256)
def _generate(cases: Callable[[Random], Iterable[AnyCase]], seed: int) -> tuple[list[AnyCase], bytes]:
    # Random hashes a string seed, so the cases reveal nothing about the seed itself.
    made = list(cases(Random(f"{seed} {cases.__name__}")))
    if not made:
        raise ValueError(f"{cases.__name__} made no cases, so the check could not fail.")
    return made, frame([case.arguments() for case in made])


@cache
def lines_of(probe: Probe) -> list[str]:
    """A probe's docstring is the code that a student would type to see the same evidence."""
    return dedent(probe.__doc__ or probe.__name__).strip().splitlines()


class RunningStudent:
    def __init__(
        self, setting: Setting, limits: Limits, batch: int = LARGEST_BATCH, only: Case | None = None
    ) -> None:
        self.setting, self.limits, self._batch, self._only = setting, limits, batch, only
        self.probe: Probe | None = None
        self.case: Case | None = None  # the one being judged
        self.cases_run = 0
        self.printed = ""
        self.advice: list[str] = []
        self._channel: Channel | None = None
        self._unanswered = 0

    def start(self) -> None:
        """Import the student's module in a fresh process."""
        self.stop()
        self.probe = self.case = None
        self._channel = self.setting.launcher.start_worker(self.limits.wall_seconds)
        match self._exchange(frame((self.setting.project.module, *self.limits))):
            case ["ready", str(printed)]:
                self.printed = printed
            case _:
                self._garbled()

    def stop(self) -> int | None:
        channel, self._channel, self._unanswered = self._channel, None, 0
        return channel.stop() if channel else None

    def advise(self, advice: str) -> None:
        if advice not in self.advice:
            self.advice.append(advice)

    def call(self, probe: Callable[..., Evidence], case: Case) -> Evidence:
        evidence: Evidence = next(self._run(probe, [case], frame([case.arguments()])))[1]
        return evidence

    def map(
        self, probe: Callable[..., Evidence], cases: Callable[[Random], Iterable[AnyCase]]
    ) -> Iterator[tuple[AnyCase, Evidence]]:
        made, arguments = _generate(cases, self.setting.seed)
        if self._only is not None:
            made = [case for case in made if case is self._only]
            arguments = frame([case.arguments() for case in made])
        yield from self._run(probe, made, arguments)
        self.case = None  # a failure after the loop concerns no single case

    def _run(
        self, probe: Probe, cases: Sequence[AnyCase], arguments: bytes
    ) -> Iterator[tuple[AnyCase, Any]]:
        if self._unanswered:  # the check left its last loop early
            self.start()
        self.probe, self._unanswered = probe, len(cases)
        order = frame((probe.__name__, self._batch)) + arguments if cases else b""
        conform = returned_by(probe).conform
        received: list[Any] = []
        conformed: list[Any] = []
        remaining = iter(cases)
        while self._unanswered:
            self.case, self.printed = cases[-self._unanswered], ""
            indexes, printed = self._values(self._exchange(order), received)
            order = b""
            self._unanswered -= len(indexes)
            self.printed = printed if len(indexes) == 1 else ""
            for index, case in zip(indexes, remaining, strict=False):
                self.case = case
                self.cases_run += 1
                if not 0 <= index < len(conformed):
                    if index != len(conformed) or index >= len(received):
                        self._garbled()
                    try:
                        conformed.append(conform(received[index]))
                    except Mismatch as mismatch:
                        raise self._wrong_shape(probe, mismatch, received[index]) from None
                yield case, conformed[index]

    def _values(self, message: Any, received: list[Any]) -> tuple[list[int], str]:
        match message:
            case ["values", list(values), list(indexes), str(printed)] if (
                set(map(type, indexes)) == {int} and len(indexes) <= self._unanswered
            ):
                received += values
                return indexes, printed
        self._garbled()

    def _exchange(self, order: bytes) -> Any:
        """Send an order, if there is one, and receive a message that is not a fault."""
        assert self._channel
        try:
            self._channel.send(order)
            message = self._channel.receive()
            if type(message) is tuple:
                self._raise_for(_FAULT.conform(message))
        except EOFError:
            reason = faults.explain_exit(self.stop(), self._doing, self.limits)
            raise NoAnswer(reason, "died") from None
        except TimeoutError:
            reason = f"{self._doing} had not finished after {self.limits.wall_seconds:g} s."
            raise NoAnswer(reason, "limit") from None
        except (WireError, Mismatch) as error:
            self._garbled(str(error))
        return message

    def _raise_for(self, fault: Fault) -> NoReturn:
        project, files, importing = self.setting.project, self.setting.files, self.probe is None
        self.printed = fault.printed
        if reason := faults.encoding_problem(fault, importing, project, files):
            raise NoAnswer(reason, "raised")
        reason = faults.explain(fault, self._doing, importing, project, self.limits)
        raised = fault.kind == "raised" and fault.exception != "MemoryError"
        raise NoAnswer(reason, "raised" if raised else "limit", faults.traceback(fault.stack, files))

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
