"""One submission in, one result out."""

import re
import sys
from collections.abc import Generator, Iterable
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from autograder.judge import faults
from autograder.judge.device import Gpu
from autograder.judge.student import Setting, draw_cases
from autograder.judge.submission import Submission, collect, imported_names, with_support
from autograder.judge.verdict import outcome, run_check
from autograder.runner import workspace
from autograder.runner.choice import open_launcher
from autograder.runner.launcher import Isolation, Launcher
from autograder.spec.checks import Check
from autograder.spec.errors import UsageError
from autograder.spec.project import IMPORTS, Files, Project
from autograder.spec.results import CheckResult, Result

PUBLIC_SEED = 0


class Options(NamedTuple):
    isolation: Isolation
    seed: int = PUBLIC_SEED
    quick: bool = False
    secret: tuple[Path, ...] = ()  # folders to hide, should they lie inside Python's own


class Judge:
    """Grades submissions to one project, one at a time, through one warm server."""

    def __init__(
        self, project: Project, options: Options, launcher: Launcher | None = None
    ) -> None:
        self.project, self.options = project, options
        self._secret = secret = (project.folder.parents[1], *options.secret)
        self._launcher = launcher or open_launcher(project.probes, options.isolation, secret)
        self._drawn = False

    @cached_property
    def _gpu(self) -> Gpu:
        return Gpu(self.project, self.options.isolation, self._secret)

    def close(self) -> None:
        self._launcher.close()

    def stand_by(self) -> None:
        """Get ready for another submission like the last."""
        self._launcher.stand_by()

    def grade(self, submission: Submission) -> Result:
        checks = self.project.checks(self.options.quick)
        return Result(self.project.name, tuple(self.run(submission, checks)))

    def run(
        self, submission: Submission, checks: list[Check]
    ) -> Generator[CheckResult, None, None]:
        """Each check's result, as soon as it is known."""
        project = self.project
        files = with_support(project, submission.files)
        setting = Setting(project, files, self._launcher, self.options.seed)
        results: dict[str, CheckResult] = {}
        self._launcher.load(files, libraries_of(project, files))
        try:
            if not self._drawn:  # while the server starts
                self._drawn = True
                draw_cases([check for check in checks if not check.trains], self.options.seed)
            for check in checks:
                if check.needs is None and submission.problem:
                    result = outcome(check, "failed", submission.problem)
                elif check.needs and (needed := results[check.needs]).status != "passed":
                    result = outcome(check, "skipped", f"First needed: {needed.description}.")
                elif check.trains and (passed := self._gpu.passes(check, setting)):
                    result = passed
                else:
                    result = run_check(check, setting)
                if check.name == IMPORTS:
                    unpromised = _unpromised(project, files) if result.status == "passed" else ()
                    result = result._replace(advice=unpromised + _hiders(project, files))
                results[check.name] = result
                yield result
        finally:
            setting.stop_worker()
            self._launcher.unload()


def libraries_of(project: Project, files: Files) -> list[str]:
    """Those to import ahead."""
    mentioned = _mentioned(files, project.required)
    return [name for name in project.packages if name.partition(".")[0] in mentioned]


def _mentioned(files: Files, start: Iterable[str]) -> set[str]:
    """The outside modules that these files import, directly or through one another."""
    names: set[str] = set()
    pending = list(start)
    while pending:
        new = imported_names(files[pending.pop()]) - names
        names |= new
        pending += [path for path in files if path.endswith(".py") and _module(path) in new]
    return names - set(map(_module, files))


def _module(path: str) -> str:
    return path.partition("/")[0].removesuffix(".py")


def _unpromised(project: Project, files: Files) -> tuple[str, ...]:
    return tuple(
        f"Your code imports {name}, which may not be installed where it is graded. "
        f"This project promises only {faults.allowed(project)}."
        for name in sorted(_mentioned(files, project.required) - sys.stdlib_module_names)[:10]
        if name not in project.package_names
    )


def _hiders(project: Project, files: Files) -> tuple[str, ...]:
    modules = {_module(path) for path in files if re.fullmatch(r"\w+(/__init__)?\.py", path)}
    return tuple(
        f"Your {name} hides the library of that name. Rename it, unless you mean it to."
        for name in sorted(modules)
        if workspace.hides_a_library(name, project.package_names)
    )[:10]


def check_own_work(
    project: Project, folder: Path, seed: int = PUBLIC_SEED, quick: bool = False
) -> Result:
    """One's own code needs no sandbox."""
    with closing(Judge(project, Options("none", seed, quick))) as judge:
        return judge.grade(own_submission(project, folder))


def own_submission(project: Project, folder: Path) -> Submission:
    if not folder.is_dir():
        raise UsageError(f"{folder.absolute()} is not a folder.")
    try:
        return collect(project, folder)
    except OSError as error:
        raise UsageError(f"Cannot read {error.filename}: {error.strerror}.") from error
