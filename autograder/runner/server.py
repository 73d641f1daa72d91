"""Imports libraries once, then forks: a host for each submission, and its workers.

    server ─ host ─ worker

The server never reads a submission, so no later fork can find one in its memory. The host writes
the files and starts and stops workers. Only a worker runs student code. The judge holds a socket to
each, and each ends when its socket closes.
"""

import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType

from autograder.runner import namespaces, workspace
from autograder.runner.frames import read_frame
from autograder.runner.worker import Worker, silence_standard_streams


def fork(job: Callable[[], object]) -> int:
    if pid := os.fork():
        return pid
    try:
        job()
    except BaseException:
        sys.excepthook(*sys.exc_info())
    finally:
        os._exit(0)


def host(judge: socket.socket, probes: ModuleType, sandboxed: bool) -> None:
    scratch, files = read_frame(lambda size: judge.recv(size, socket.MSG_WAITALL))
    folder = os.path.join(scratch, "submission")
    workspace.write_files(folder, files)
    os.environ["HOME"] = os.environ["TMPDIR"] = scratch
    if tempfile := sys.modules.get("tempfile"):
        vars(tempfile)["tempdir"] = None  # it remembers the server's
    namespaces.adopt_orphans()
    judge.sendall(b"!")

    def work() -> None:
        judge.close()
        os.setsid()
        silence_standard_streams()
        if sandboxed:
            namespaces.allow_inspection(True)
            with open("/proc/self/oom_score_adj", "wb", buffering=0) as file:
                file.write(b"1000")  # should memory run out after all, this is what dies
        Worker(channel, channel, probes, folder).run(sandboxed)

    while descriptors := socket.recv_fds(judge, 1, 1)[1]:
        [channel] = descriptors
        worker = fork(work)
        os.close(channel)
        try:
            judge.sendall(b"!")
            judge.recv(1)  # the judge is done with it
        finally:
            status = sweep(worker, sandboxed)
        judge.sendall(status.to_bytes(2, signed=True))


def sweep(worker: int, sandboxed: bool) -> int:
    """Kill a worker and all that it started, however it has detached. Returns its exit status."""
    # A sandboxed host is its world's process 1, or has a user of its own: it reaches no stranger.
    everyone = -1 if sandboxed else -worker
    for target in (worker, everyone):
        with suppress(ProcessLookupError):
            os.kill(target, signal.SIGKILL)
    status = os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])
    with suppress(ChildProcessError, FileNotFoundError):
        while True:
            if everyone != -1:
                with open("/proc/thread-self/children", "rb") as orphans:
                    for orphan in orphans.read().split():
                        os.kill(int(orphan), signal.SIGKILL)
            os.wait()
    return status


def main() -> None:
    isolation, probes_path, *user = sys.argv[1:]
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # process 1 then cannot be sent it
    if isolation == "user":
        namespaces.drop_root(int(user[0]))
    elif isolation != "none":
        namespaces.drop_root()
    probes = workspace.load_probes(probes_path)
    control = socket.socket(fileno=0)

    def serve() -> None:
        control.close()
        os.open(os.devnull, os.O_RDONLY)  # keeps descriptor 0 taken
        if isolation == "nested":
            namespaces.isolate()
            os.waitpid(fork(lambda: host(judge, probes, sandboxed=True)), 0)
        else:
            host(judge, probes, sandboxed=isolation != "none")

    while True:
        modules, descriptors, _, _ = socket.recv_fds(control, 4096, 1)
        if not modules:
            os._exit(0)
        workspace.preload(modules.decode().split())
        if not descriptors:
            continue
        with socket.socket(fileno=descriptors[0]) as judge:
            if isolation in ("single", "user"):
                serve()
                os._exit(0)
            child = fork(serve)
        os.waitpid(child, 0)
