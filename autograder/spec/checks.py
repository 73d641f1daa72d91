"""The vocabulary of a checks.py."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any, NamedTuple, NoReturn, Protocol, TypeVar

CPU = "CPU"


class Case(Protocol):
    """One input for a probe. It may also hold the answer, which stays with the judge."""

    def arguments(self) -> tuple[object, ...]:
        """What the probe receives: built-in types only."""

    def setup(self) -> str:
        """Python that builds this input, for a student to paste."""

    def __str__(self) -> str:
        """This input in the project's own terms."""


class Call(NamedTuple):
    """A ready-made case: a probe's arguments, by the names that its docstring uses."""

    given: dict[str, Any]
    answer: Any = None  # stays with the judge

    def written(self, name: str, value: Any) -> str:
        """Python for one argument."""
        return repr(value)

    def arguments(self) -> tuple[object, ...]:
        return tuple(self.given.values())

    def setup(self) -> str:
        lines = (f"{name} = {self.written(name, value)}" for name, value in self.given.items())
        code = "\n".join(lines)
        return f"import numpy as np\n{code}" if "np." in code else code

    def __str__(self) -> str:
        return self.setup().removeprefix("import numpy as np\n")


AnyCase = TypeVar("AnyCase", bound=Case)
Evidence = TypeVar("Evidence")


class Student(Protocol):
    """A submission, running in a process of its own."""

    @property
    def device(self) -> str:
        """CPU, or the name of the GPU that a check which trains has been given."""

    def map(
        self, probe: Callable[..., Evidence], cases: Callable[[Random], Iterable[AnyCase]]
    ) -> Iterator[tuple[AnyCase, Evidence]]:
        """Run a probe on every case. `cases` is called once per seed, not once per student."""

    def call(self, probe: Callable[..., Evidence], case: Case) -> Evidence:
        """Run a probe on one case."""

    def advise(self, advice: str) -> None:
        """Tell the student of something unwise. It costs no points."""

    def measure(self, name: str, value: float) -> None:
        """Report a figure, such as an accuracy, with the result. It earns no points."""


class Check(NamedTuple):
    name: str
    description: str
    run: Callable[[Student], None]
    points: int
    hint: str = ""
    needs: str | None = None
    cpu_seconds: float | None = None
    trains: bool = False


def check(
    *,
    points: int,
    hint: str,
    needs: Check | None = None,
    cpu_seconds: float | None = None,
    trains: bool = False,
) -> Callable[[Callable[[Student], None]], Check]:
    """Make a function a check. Its docstring is the sentence that the student reads."""

    def declare(function: Callable[[Student], None]) -> Check:
        if not function.__doc__:
            raise ValueError(f"The check {function.__name__} needs a docstring.")
        description = " ".join(function.__doc__.split())
        prerequisite = needs.name if needs else None
        return Check(
            function.__name__,
            description,
            function,
            points,
            hint,
            prerequisite,
            cpu_seconds,
            trains,
        )

    return declare


class Text(str):
    """An `expected` or `got` to show as it is, without quotes: a drawing, or words."""


NOTHING = Text("")


class Failure(Exception):
    """The student's work is wrong."""

    def __init__(self, message: str, expected: object = NOTHING, got: object = NOTHING) -> None:
        self.message, self.expected, self.got = message, expected, got


def fail(message: str, *, expected: object = NOTHING, got: object = NOTHING) -> NoReturn:
    """End the check. The feedback shows the case that was last run."""
    raise Failure(message, expected, got)


def expect(
    condition: object, message: str, *, expected: object = NOTHING, got: object = NOTHING
) -> None:
    """Fail unless the condition holds."""
    if not condition:
        raise Failure(message, expected, got)
