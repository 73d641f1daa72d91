"""Finds out how this machine can run student code."""

import os
import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from autograder.runner.frames import frame
from autograder.runner.launcher import Isolation, Launcher, LaunchError
from autograder.runner.limits import Limits

SANDBOX_ADVICE = """\
  Debian, Ubuntu:         sudo apt install bubblewrap
  Ubuntu 24.04 also:      sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
  Windows, macOS, Docker: use WSL 2, a Linux virtual machine or a privileged container"""


def open_launcher(
    probes: Path, isolation: Isolation, secret: Iterable[Path] = (), device: Path | None = None
) -> Launcher:
    # macOS has fork, but its system libraries are not safe to use after one.
    if isolation == "none" and (sys.platform != "linux" or not hasattr(os, "fork")):
        from autograder.runner.spawning import SpawnLauncher

        return SpawnLauncher(probes)
    if isolation == "user":
        from autograder.runner.unprivileged import UnprivilegedLauncher

        return UnprivilegedLauncher(probes, secret)
    from autograder.runner.forking import ForkLauncher

    return ForkLauncher(probes, isolation, secret, device)


def best_sandbox() -> Isolation:
    """The fastest sandbox in which a worker really starts. Raises LaunchError if none does."""
    if sys.platform != "linux":
        raise LaunchError("the sandbox needs Linux")
    try:
        return _working("nested")
    except LaunchError:
        return _working("single")


def sandbox_or_user(secret: Iterable[Path]) -> Isolation:
    """For a container that grades one submission and is thrown away. Raises LaunchError."""
    try:
        return best_sandbox()
    except LaunchError as no_sandbox:
        if sys.platform != "linux":
            raise
        try:
            return _working("user", secret)
        except LaunchError as error:
            raise LaunchError(f"{str(no_sandbox).rstrip('.')}; and {error}") from error


def _working(isolation: Isolation, secret: Iterable[Path] = ()) -> Isolation:
    no_probes = Path(__file__).with_name("__init__.py")
    try:
        with closing(open_launcher(no_probes, isolation, secret)) as launcher:
            ask_empty_worker(launcher, Limits(10, 64), ("import", "empty"))
    except OSError as error:
        raise LaunchError(str(error)) from error
    return isolation


def ask_empty_worker(launcher: Launcher, limits: Limits, order: tuple[str, ...]) -> str:
    """Give one order to a worker that holds no student code, and return its reply."""
    launcher.load({"empty.py": b""}, [])
    worker = launcher.start_worker(limits.wall_seconds)
    try:
        worker.send(frame(tuple(limits)) + frame(order))
        match worker.receive():
            case ["ready", str(reply)]:
                return reply
            case fault:
                raise LaunchError(": ".join(fault[1:3]))
    except (EOFError, TimeoutError) as error:
        raise LaunchError("a worker ended, or hung, as it started") from error
    finally:
        worker.stop()
