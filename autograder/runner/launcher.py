"""What every way of starting workers has in common."""

import os
import sys
from pathlib import Path
from typing import Literal, Protocol

from autograder.runner.channel import Channel
from autograder.runner.sandbox import user_site

# nested: one sandboxed server, with fresh namespaces for each submission
# single: one sandbox for each submission, where the kernel refuses nested namespaces
# user:   no sandbox, but a user of its own; for root, where all namespaces are refused
# none:   no sandbox, for one's own code
Isolation = Literal["nested", "single", "user", "none"]

IMPORT_ROOT = str(Path(__file__).resolve().parents[2])

_INHERITED = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "SYSTEMROOT", "TMPDIR")
_ONE_THREAD = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "TF_NUM_INTEROP_THREADS",
    "TF_NUM_INTRAOP_THREADS",
    "MALLOC_ARENA_MAX",
)


class LaunchError(Exception):
    """A worker could not be started. That is never the student's fault."""


class Launcher(Protocol):
    def load(self, files: dict[str, bytes], preload: list[str]) -> None:
        """Take up a submission."""

    def start_worker(self, wall_seconds: float) -> Channel:
        """A fresh process in the submission's folder."""

    def unload(self) -> None:
        """Remove every trace of the submission."""

    def stand_by(self) -> None:
        """Have the last submission's libraries imported by the time that the next one comes."""

    def close(self) -> None:
        """Leave nothing running."""


def python_command(module: str, import_root: str = IMPORT_ROOT) -> list[str]:
    """Runs a module's main(). Not with -I, which would ignore the fixed hash seed."""
    code = (
        f"import sys; sys.path.insert(0, {import_root!r}); "
        f"from autograder.runner.{module} import main; del sys.path[0]; main()"
    )
    return [sys.executable, "-s", "-P", "-c", code]


def environment() -> dict[str, str]:
    """The same with and without a sandbox, and free of the user's secrets."""
    return {
        **{name: os.environ[name] for name in _INHERITED if name in os.environ},
        **dict.fromkeys(_ONE_THREAD, "1"),
        "CUDA_VISIBLE_DEVICES": "-1",
        "PATH": os.defpath,
        "PYTHONHASHSEED": "0",
        "PYTHONPATH": os.pathsep.join(user_site()),
        "PYTHONUTF8": "1",
    }
