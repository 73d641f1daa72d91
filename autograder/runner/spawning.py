"""Starts each worker as a new Python: slower than forking, but it works on Windows and macOS."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer

from autograder.runner.channel import CHUNK_BYTES, Channel
from autograder.runner.launcher import environment, python_command
from autograder.runner.workspace import write_files

START_SECONDS = 10  # on top of a check's own backstop
SPARES = 2  # one for the checks, and one to try a failing case on its own


class SpawnLauncher:
    def __init__(self, probes: Path) -> None:
        self._probes = probes
        self._preload: list[str] = []
        self._scratch: TemporaryDirectory[str] | None = None
        self._spares: list[subprocess.Popen[bytes]] = []

    def _home(self) -> str:
        self._scratch = self._scratch or TemporaryDirectory(
            prefix="autograder-", ignore_cleanup_errors=True
        )
        return os.path.realpath(self._scratch.name)

    def _folder(self) -> str:
        return os.path.join(self._home(), "submission")

    def _spawn(self) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            [*python_command("worker"), str(self._probes), self._folder(), *self._preload],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment() | dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR"], self._home()),
            start_new_session=True,
        )

    def load(self, files: dict[str, bytes], preload: list[str]) -> None:
        if preload != self._preload:
            self._dismiss_spares()
        self._preload = preload
        write_files(self._folder(), files)

    def start_worker(self, wall_seconds: float) -> Channel:
        process = self._spares.pop(0) if self._spares else self._spawn()
        return SpawnedWorker(process, wall_seconds + START_SECONDS)

    def stand_by(self) -> None:
        while len(self._spares) < SPARES:
            self._spares.append(self._spawn())

    def _dismiss_spares(self) -> None:
        while self._spares:
            self.start_worker(0).stop()

    def unload(self) -> None:
        self._dismiss_spares()
        if self._scratch:
            self._scratch.cleanup()
            self._scratch = None

    close = unload


class SpawnedWorker(Channel):
    def __init__(self, process: "subprocess.Popen[bytes]", wall_seconds: float) -> None:
        super().__init__(wall_seconds)
        self._process = process
        # Pipes have no time-out on Windows; killing the worker unblocks them.
        self._backstop = Timer(wall_seconds, self._kill)
        self._backstop.daemon = True
        self._backstop.start()

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform != "win32" and hasattr(os, "killpg"):
                os.killpg(self._process.pid, signal.SIGKILL)
            else:
                self._process.kill()

    def write(self, data: bytes) -> None:
        assert self._process.stdin
        self._process.stdin.write(data)
        self._process.stdin.flush()

    def read(self) -> bytes:
        assert self._process.stdout
        chunk = os.read(self._process.stdout.fileno(), CHUNK_BYTES)
        self.seconds_left()
        return chunk

    def stop(self) -> int | None:
        self._backstop.cancel()
        self._kill()
        with suppress(OSError), self._process:  # closes the pipes
            pass
        return self._process.wait()
