"""The process in which student code runs.

On the judge's order it imports the student's module afresh, or runs a probe on some cases. Student
code can rewrite all of this, so the judge takes what it says as evidence only. Its messages are:

    ["ready", printed]
    ["values", values not sent before, each case's index into all values so far, printed]
    (kind of fault, exception's name, its message, missing module, stack, printed)
"""

import _thread
import importlib
import marshal
import os
import sys
from collections import deque
from collections.abc import Callable, Iterable
from types import FrameType, ModuleType
from typing import Any, NoReturn

from autograder.runner import wire, workspace
from autograder.runner.capture import Capture
from autograder.runner.frames import read_frame
from autograder.runner.limits import MB, Limits, impose
from autograder.runner.watchdog import Watchdog

KEPT_FRAMES = 50
_THEIR_OWN_KEY = {type(None), bool, str}

Place = tuple[str, int, str]  # file, line, function


class Worker:
    def __init__(self, incoming: int, outgoing: int, probes: ModuleType, folder: str) -> None:
        self.read = os.fdopen(incoming, "rb").read
        self.outgoing = os.fdopen(outgoing, "wb", closefd=False)
        self.probes, self.folder = probes, folder
        self.pid, self.thread = os.getpid(), _thread.get_ident()
        self.sending = _thread.RLock()  # the watchdog sends too
        self.values: list[Any] = []
        self.indexes: list[int] = []
        self.output = Capture()
        self.reserve = bytes(8 * MB)  # given up to report a MemoryError

    def run(self, sandboxed: bool) -> NoReturn:
        try:
            limits = Limits(*read_frame(self.read))
            watchdog = Watchdog(limits.cpu_seconds, self.stop)
            impose(limits, sandboxed)
            while True:
                watchdog.student_is_running = False
                order = read_frame(self.read)
                watchdog.student_is_running = True
                match order:
                    case "import", name:
                        self.output = Capture()
                        workspace.leave(self.folder)
                        getattr(self.probes, "prepare", lambda: None)()
                        workspace.enter(self.folder, name)
                        module = importlib.import_module(name)
                        self.send(["ready", self.output.text()])
                    case ("gpu",):
                        self.send(["ready", getattr(self.probes, "gpu_name", str)() or ""])
                    case "probe", name, largest_batch:
                        cases = read_frame(self.read)
                        self.answer(getattr(self.probes, name), module, cases, largest_batch)
        except BaseException as error:
            del self.reserve
            self.report(error)
        finally:
            os._exit(1)

    def answer(
        self, probe: Callable[..., Any], module: ModuleType, cases: list[Any], largest_batch: int
    ) -> None:
        """Batches start small and double, so an early failure is seen early."""
        known: dict[object, int] = {}  # equal answers are common, and are sent once
        note_index, done, batch = self.indexes.append, 0, 1
        while done < len(cases):
            self.output.tail = b""
            for arguments in cases[done : done + batch]:
                value = probe(module, *arguments)
                key = value if type(value) in _THEIR_OWN_KEY else _fingerprint(value)
                if (index := known.get(key)) is None:
                    index = known[key] = len(known)
                    self.values.append(wire.pack(value))
                note_index(index)
            self.flush()
            done, batch = done + batch, min(2 * batch, largest_batch)

    def flush(self) -> None:
        with self.sending:
            if self.indexes:
                self.send(["values", self.values, self.indexes, self.output.text()])
                self.values.clear()
                self.indexes.clear()

    def send(self, message: Any) -> None:
        if os.getpid() != self.pid:  # a copy that the student's code forked
            os._exit(0)
        with self.sending:
            self.outgoing.write(wire.encode(message))
            self.outgoing.flush()

    def report(self, error: BaseException) -> None:
        stack: deque[Place] = deque(maxlen=KEPT_FRAMES)
        step = error.__traceback__
        while step:
            stack.extend(self.if_theirs(step.tb_frame, step.tb_lineno))
            step = step.tb_next
        if isinstance(error, SyntaxError):
            message = str(error.msg)
            stack.extend(self.locate(str(error.filename), error.lineno, ""))
        else:
            message = str(error)
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        self.fault("raised", type(error).__name__, message[:1000], missing or "", stack)

    def stop(self, kind: str) -> None:
        """Called on the watchdog's thread."""
        stack: deque[Place] = deque()
        frame = sys._current_frames().get(self.thread)
        while frame and len(stack) < KEPT_FRAMES:
            stack.extendleft(self.if_theirs(frame, frame.f_lineno))
            frame = frame.f_back
        self.fault(kind, "", "", "", stack)

    def fault(
        self, kind: str, exception: str, message: str, missing: str, stack: Iterable[Place]
    ) -> NoReturn:
        with self.sending:
            self.flush()
            self.send(wire.pack((kind, exception, message, missing, [*stack], self.output.text())))
            os._exit(1)

    def if_theirs(self, frame: FrameType, line: int | None) -> list[Place]:
        return self.locate(
            frame.f_code.co_filename, line or frame.f_code.co_firstlineno, frame.f_code.co_name
        )

    def locate(self, path: str, line: int | None, function: str) -> list[Place]:
        """One stack entry if the path is in the student's folder, or else none."""
        name = path.removeprefix(self.folder + os.sep)
        return [(name.replace(os.sep, "/"), line or 0, function)] if name != path else []


def _fingerprint(value: Any) -> object:
    """Equal only for values that are the same, types included, and far cheaper than packing."""
    try:
        data = marshal.dumps(value, 2)
    except ValueError:
        return object()
    # marshal writes NumPy's values as bare bytes (code "s"), losing their type and shape.
    return object() if b"s" in data and "numpy" in sys.modules else data


def silence_standard_streams() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    os.close(nowhere)


def main() -> None:
    """A worker that is started afresh, and talks over its standard input and output."""
    probes, folder, *modules = sys.argv[1:]
    incoming, outgoing = os.dup(0), os.dup(1)
    silence_standard_streams()
    loaded = workspace.load_probes(probes)  # first, as in a server: they may prepare for a library
    workspace.preload(modules)
    Worker(incoming, outgoing, loaded, folder).run(sandboxed=False)
