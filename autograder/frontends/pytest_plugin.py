"""Lets stock pytest run a project's checks: pytest projects/<name> --submission DIR.

pytest loads this module on every run, so the judge is imported only when it is needed.
"""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from autograder.spec.errors import UsageError
from autograder.spec.project import Project, load_project
from autograder.spec.results import Result


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--submission", metavar="DIR", help="the folder that autograder checks")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    if file_path.name == "project.toml" and file_path.with_name("probes.py").exists():
        return ProjectFile.from_parent(parent, path=file_path)
    return None


class ProjectFile(pytest.File):
    @cached_property
    def project(self) -> Project:
        return load_project(self.path.parent)

    @cached_property
    def result(self) -> Result:
        from autograder.judge.single import check_own_work

        return check_own_work(self.project, self.submission)

    def collect(self) -> Iterator[pytest.Item]:
        folder = self.config.getoption("--submission")
        if folder is None:
            raise self.CollectError("Say which folder to check: add --submission DIR")
        self.submission = self.config.invocation_params.dir / folder
        if not self.submission.is_dir():
            raise self.CollectError(f"{folder} is not a folder.")
        try:
            checks = self.project.checks()
        except UsageError as error:
            raise self.CollectError(str(error)) from error
        for check in checks:
            yield CheckItem.from_parent(self, name=check.name)


class CheckItem(pytest.Item):
    def setup(self) -> None:
        """What goes wrong here is an error to pytest, and not a failure."""
        assert isinstance(self.parent, ProjectFile)
        self.check = next(each for each in self.parent.result.checks if each.name == self.name)
        if self.check.status == "error":
            pytest.fail(self.check.message, pytrace=False)

    def runtest(self) -> None:
        from autograder.output.feedback import details, reproduction

        if self.check.status == "skipped":
            pytest.skip(self.check.message)
        if self.check.status == "failed":
            pytest.fail(f"{details(self.check)}\n\n{reproduction(self.check)}", pytrace=False)

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, self.name
