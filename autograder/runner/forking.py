"""Starts workers through a warm server (see server.py), in a sandbox or without one."""

import os
import signal
import socket
import subprocess
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from autograder.runner import gpu, sandbox
from autograder.runner.channel import CHUNK_BYTES, Channel
from autograder.runner.frames import frame
from autograder.runner.launcher import Isolation, LaunchError, environment, python_command

START_SECONDS = 300  # a large library, from a cold disk, on a busy machine
REPLY_SECONDS = 20


class ForkLauncher:
    _scratch = "/tmp"  # as the server sees it

    def __init__(
        self, probes: Path, isolation: Isolation, secret: Iterable[Path], device: Path | None
    ) -> None:
        self._environment = gpu.revealing(environment()) if device else environment()
        if isolation in ("none", "user"):
            self._command = [*python_command("server"), isolation, str(probes)]
        else:
            self._command = sandbox.bubblewrap(probes, secret, isolation == "nested", device)
            self._command += [*python_command("server", "/grader"), isolation, sandbox.PROBES]
        self._isolation = isolation
        self._host: socket.socket | None = None
        self._submission = ExitStack()
        self._server: subprocess.Popen[bytes] | None = None
        self._start_server()  # at once, so that it starts while the judge loads its checks

    def _start_server(self) -> None:
        self._control, theirs = socket.socketpair()
        self._log = TemporaryFile()  # noqa: SIM115 (closed with the server)
        with theirs:
            self._server = subprocess.Popen(
                self._command,
                stdin=theirs.fileno(),
                stdout=self._log,
                stderr=self._log,
                env=self._environment,
                cwd="/",
                start_new_session=True,
            )

    def _stop_server(self) -> None:
        if self._server:
            self._control.close()
            self._log.close()
            if self._server.returncode is None:  # the group: bubblewrap may have only just forked
                os.killpg(self._server.pid, signal.SIGKILL)
            self._server.wait()
            self._server = None

    def load(self, files: dict[str, bytes], preload: list[str]) -> None:
        self._files, self._modules = files, " ".join([*preload, "\n"]).encode()
        if self._server and preload:
            with suppress(OSError):  # they load while the judge draws its cases
                self._control.sendall(self._modules)

    def _open_host(self) -> socket.socket:
        if self._server is None:
            self._start_server()
        scratch = self._scratch
        if self._isolation == "none":
            folder = TemporaryDirectory(prefix="autograder-", ignore_cleanup_errors=True)
            scratch = self._submission.enter_context(folder)
        host, theirs = socket.socketpair()
        self._submission.callback(self._close_host, host)
        host.settimeout(START_SECONDS)
        with theirs:
            socket.send_fds(self._control, [self._modules], [theirs.fileno()])
        host.sendall(frame((scratch, self._files)))
        if not host.recv(1):
            raise ConnectionError("the server ended")
        host.settimeout(REPLY_SECONDS)
        return host

    def _close_host(self, host: socket.socket) -> None:
        with host, suppress(OSError):
            host.shutdown(socket.SHUT_WR)
            host.settimeout(1)
            while host.recv(16):  # it closes once its worker is gone
                pass

    def start_worker(self, wall_seconds: float) -> Channel:
        if self._host:
            with suppress(OSError):
                return ForkedWorker(self._host, wall_seconds)
            self.unload()  # the last check's code wrecked its host; this one gets another
            self._stop_server()
        try:
            self._host = self._open_host()
            return ForkedWorker(self._host, wall_seconds)
        except OSError as error:
            reason = self._last_words() or str(error)
            self.unload()
            self._stop_server()
            raise LaunchError(reason) from error

    def _last_words(self) -> str:
        if self._server is None:  # it could not even be started
            return ""
        self._control.close()
        with suppress(subprocess.TimeoutExpired):
            self._server.wait(timeout=2)
        self._log.seek(0)
        return self._log.read().decode(errors="replace").strip().rpartition("\n")[2]

    def unload(self) -> None:
        self._host = None
        self._submission.close()
        if self._isolation in ("single", "user"):
            self._stop_server()

    def stand_by(self) -> None:
        """The server has them already."""

    def close(self) -> None:
        self.unload()
        self._stop_server()


class ForkedWorker(Channel):
    def __init__(self, host: socket.socket, wall_seconds: float) -> None:
        super().__init__(wall_seconds)
        self._host = host
        self._socket, theirs = socket.socketpair()
        with theirs, ExitStack() as unless_started:
            unless_started.enter_context(self._socket)
            socket.send_fds(host, [b"!"], [theirs.fileno()])
            if not host.recv(1):
                raise ConnectionError("the host ended")
            unless_started.pop_all()

    def write(self, data: bytes) -> None:
        self._socket.settimeout(self.seconds_left())
        self._socket.sendall(data)

    def read(self) -> bytes:
        self._socket.settimeout(self.seconds_left())
        return self._socket.recv(CHUNK_BYTES)

    def stop(self) -> int | None:
        with self._socket, suppress(OSError):
            self._host.sendall(b"!")
            if status := self._host.recv(2):
                return int.from_bytes(status, signed=True)
        self._host.close()
        return None
