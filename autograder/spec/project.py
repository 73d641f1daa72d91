"""An assignment: its project.toml, its checks and its starter."""

import importlib
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from autograder.spec.checks import Check
from autograder.spec.errors import UsageError, suggestion
from autograder.spec.settings import read_record, read_toml

Files = dict[str, bytes]  # by relative path, with forward slashes

IMPORTS = "imports"  # the name of the check that every other one needs


class Project(NamedTuple):
    folder: Path
    title: str
    topic: str
    order: int
    required: tuple[str, ...]  # the first is the module that probes receive
    editable: tuple[str, ...] = ()  # theirs wins, ours fills a gap; the other files are ours
    packages: tuple[str, ...] = ()  # may be imported; a server imports them ahead
    outputs: tuple[str, ...] = ()  # patterns for what running it makes, which is never handed out
    lab: bool = False  # an hour or two of work, which a course may leave out
    cpu_seconds: float = 2
    memory_mb: int = 512

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def main_file(self) -> str:
        return self.required[0]

    @property
    def module(self) -> str:
        return self.main_file.removesuffix(".py")

    @property
    def probes(self) -> Path:
        return self.folder / "probes.py"

    @property
    def starter(self) -> Path:
        return self.folder.parents[1] / "starter" / self.name

    @property
    def solution(self) -> Path:
        return self.folder.parents[1] / "solutions" / self.name

    @property
    def package_names(self) -> list[str]:
        return sorted({module.partition(".")[0] for module in self.packages})

    @property
    def install_command(self) -> str:
        return f'python -m pip install "ai-autograder[{self.name}]"'

    @property
    def trains(self) -> bool:
        return any(check.trains for check in self.checks())

    @property
    def asks_for_gpu(self) -> bool:
        package = _checks_module(self).__package__
        return self.trains and hasattr(importlib.import_module(".probes", package), "gpu_name")

    def files_in(self, folder: Path) -> Files:
        """Its starter or its solution, less whatever running them has left there."""
        return read_folder(folder, self.outputs)

    def usual_folder(self) -> Path:
        """Where a student who names no folder is working: here, or just below."""
        below = Path(self.name)
        return below if below.is_dir() and not Path(self.main_file).exists() else Path()

    def checks(self, quick: bool = False) -> list[Check]:
        """Every check in order, starting with the one that only imports the student's file."""
        imports = Check(IMPORTS, f"{self.main_file} can be imported", lambda _: None, points=0)
        written = [item for item in vars(_checks_module(self)).values() if isinstance(item, Check)]
        return [imports] + [
            check._replace(needs=check.needs or IMPORTS)
            for check in written
            if not (quick and check.trains)
        ]

    def checks_leading_to(self, name: str) -> list[Check]:
        """One check, after those that it needs."""
        checks = {check.name: check for check in self.checks()}
        if name not in checks:
            advice = suggestion(name, checks) or f" Its checks are {', '.join(checks)}."
            raise UsageError(f"{self.name} has no check called {name}.{advice}")
        needed = checks[name].needs
        return [*(self.checks_leading_to(needed) if needed else []), checks[name]]


@cache
def _checks_module(project: Project) -> ModuleType:
    # Each project is a package of its own, so that every one can have a `probes` and a `cases`.
    package = ModuleType(f"project_{project.name}_{hash(project.folder) % 2**64:x}")
    package.__path__ = [str(project.folder)]
    sys.modules[package.__name__] = package
    return importlib.import_module(".checks", package.__name__)


def load_project(folder: Path) -> Project:
    path = folder / "project.toml"
    project: Project = read_record(Project, read_toml(path), path, folder=folder.resolve())
    if not project.required:
        raise UsageError(f"{path}: required must name at least one file.")
    return project


def read_folder(folder: Path, skipped: tuple[str, ...] = ()) -> Files:
    """Every file in one of our own folders, less hidden ones and those that match a pattern."""
    files: Files = {}
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__pycache__")) or any(map(path.match, skipped)):
            continue
        if path.is_dir():
            files |= {f"{path.name}/{name}": data for name, data in read_folder(path).items()}
        else:
            files[path.name] = path.read_bytes()
    return files
