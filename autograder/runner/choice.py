"""Finds out how this machine can run student code."""

import os
import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from autograder.runner.frames import frame
from autograder.runner.launcher import Isolation, Launcher, LaunchError


def open_launcher(probes: Path, isolation: Isolation, secret: Iterable[Path] = ()) -> Launcher:
    # macOS has fork, but its system libraries are not safe to use after one.
    if isolation == "none" and (sys.platform != "linux" or not hasattr(os, "fork")):
        from autograder.runner.spawning import SpawnLauncher

        return SpawnLauncher(probes)
    from autograder.runner.forking import ForkLauncher

    return ForkLauncher(probes, isolation, secret)


def best_sandbox() -> Isolation:
    """The fastest sandbox in which a worker really starts. Raises LaunchError if none does."""
    if sys.platform != "linux":
        raise LaunchError("the sandbox needs Linux")
    try:
        return _working("nested")
    except LaunchError:
        return _working("single")


def _working(isolation: Isolation) -> Isolation:
    no_probes = Path(__file__).with_name("__init__.py")
    try:
        with closing(open_launcher(no_probes, isolation)) as launcher:
            launcher.load({"empty.py": b""}, [])
            worker = launcher.start_worker(wall_seconds=60)
            try:
                worker.send(frame((10, 64)) + frame(("import", "empty")))
                worker.receive()
            finally:
                worker.stop()
    except (OSError, EOFError) as error:
        raise LaunchError(str(error) or "a worker ended as it started") from error
    return isolation
