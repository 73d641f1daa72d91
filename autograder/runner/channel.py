"""The judge's end of a conversation with one worker. Nothing here waits past the deadline."""

import time
from typing import Any

from autograder.runner import wire

CHUNK_BYTES = 2**16
MAX_TOTAL_BYTES = 4 * wire.MAX_BYTES


class Channel:
    """Subclasses say how bytes move, and how the worker is stopped."""

    def __init__(self, wall_seconds: float) -> None:
        self.deadline = time.monotonic() + wall_seconds
        self._buffer = bytearray()
        self._total = 0

    def write(self, data: bytes) -> None:
        raise NotImplementedError

    def read(self) -> bytes:
        raise NotImplementedError

    def stop(self) -> int | None:
        """End the worker. Returns its exit status, if that is known."""
        raise NotImplementedError

    def seconds_left(self) -> float:
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise TimeoutError
        return left

    def send(self, frames: bytes) -> None:
        try:
            if frames:
                self.write(frames)
        except TimeoutError:
            raise
        except OSError:
            pass  # the worker has ended, and `receive` will tell how

    def receive(self) -> Any:
        """The next message. Raises EOFError, TimeoutError or WireError."""
        self.seconds_left()
        searched = 0
        while (end := self._buffer.find(b"\n", searched)) < 0:
            searched = len(self._buffer)
            if searched > wire.MAX_BYTES or self._total > MAX_TOTAL_BYTES:
                raise wire.WireError("too large")
            try:
                chunk = self.read()
            except ConnectionError:
                raise EOFError from None
            if not chunk:
                raise EOFError
            self._buffer += chunk
            self._total += len(chunk)
        line = bytes(self._buffer[:end])
        del self._buffer[: end + 1]
        return wire.decode(line)
