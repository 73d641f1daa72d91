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


class SpawnLauncher:
    def __init__(self, probes: Path) -> None:
        self._probes = probes
        self._scratch: TemporaryDirectory[str] | None = None

    def load(self, files: dict[str, bytes], preload: list[str]) -> None:
        self._scratch = TemporaryDirectory(prefix="autograder-", ignore_cleanup_errors=True)
        home = os.path.realpath(self._scratch.name)
        folder = os.path.join(home, "submission")
        write_files(folder, files)
        self._command = [*python_command("worker"), str(self._probes), folder, *preload]
        self._environment = environment() | dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR"], home)

    def start_worker(self, wall_seconds: float) -> Channel:
        return SpawnedWorker(self._command, self._environment, wall_seconds + START_SECONDS)

    def unload(self) -> None:
        if self._scratch:
            self._scratch.cleanup()

    close = unload


class SpawnedWorker(Channel):
    def __init__(self, command: list[str], variables: dict[str, str], wall_seconds: float) -> None:
        super().__init__(wall_seconds)
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=variables,
            start_new_session=True,
        )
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
