"""Keeps the end of what student code prints, in constant memory."""

import io
import sys
from typing import Any

KEPT_BYTES = 1000


class Capture(io.RawIOBase):
    """Stands behind sys.stdout and sys.stderr."""

    def __init__(self) -> None:
        self.tail = b""
        sys.stdout = sys.stderr = io.TextIOWrapper(
            self,
            encoding="utf-8",
            errors="backslashreplace",
            newline="\n",
            write_through=True,
        )

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stays open: code that wraps sys.stdout.buffer anew would otherwise close it."""

    def write(self, data: Any) -> int:
        self.tail = (self.tail + data)[-KEPT_BYTES - 1 :]
        return len(data)

    def text(self) -> str:
        cut = "..." if len(self.tail) > KEPT_BYTES else ""
        return cut + self.tail[-KEPT_BYTES:].decode(errors="replace")
