"""For root in a container that refuses namespaces: the server becomes a user that nobody else is.

This is no sandbox. It hides only what file permissions hide, and leaves the network open.
"""

import os
import pwd
import secrets
import shutil
import signal
import site
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from autograder.runner import namespaces
from autograder.runner.forking import ForkLauncher
from autograder.runner.launcher import LaunchError, python_command

SPARE_IDS = range(50_000, 60_000, 2)  # in pairs, and within the 65,536 that a container has


class UnprivilegedLauncher(ForkLauncher):
    def __init__(self, probes: Path, secret: Iterable[Path]) -> None:
        if os.geteuid() != 0:
            raise LaunchError("only root can run code as another user")
        for path in secret:
            if not _is_root_only(path):
                raise LaunchError(f"{path} is not inside a folder that only root can enter")
        # Or a student's imports would fail, and that would look like their mistake.
        for library in (Path(os.__file__).parent, *map(Path, site.getsitepackages())):
            if not all(folder.st_mode & 0o001 for folder in _way_to(library)):
                raise LaunchError(f"other users cannot reach Python's libraries in {library}")
        self._probes = probes
        super().__init__(probes, "user", (), None)

    def _start_server(self) -> None:
        self._user = _spare_user()
        self._scratch = tempfile.mkdtemp(prefix="autograder-", dir="/tmp")
        probes = shutil.copy(self._probes, self._scratch)  # the original lies beside the checks
        for path in (probes, self._scratch):
            os.chown(path, self._user, self._user)
        self._command = [*python_command("server"), "user", probes, str(self._user)]
        self._environment |= {"HOME": self._scratch, "TMPDIR": self._scratch}
        super()._start_server()

    def _stop_server(self) -> None:
        if self._server:
            super()._stop_server()
            # Student code can kill its own server, so the last sweep is not left to that.
            subprocess.run([*python_command("unprivileged"), str(self._user)], check=True)
            # shutil.rmtree overflows the stack on folders that are nested deeply enough.
            subprocess.run(["rm", "-rf", "--", self._scratch], check=False)


def _way_to(path: Path) -> list[os.stat_result]:
    path = path.resolve()
    return [each.stat() for each in (path, *path.parents) if each.is_dir()]


def _is_root_only(path: Path) -> bool:
    return any(folder.st_uid == 0 and not folder.st_mode & 0o077 for folder in _way_to(path))


def _spare_user() -> int:
    """An id that, like the one after it, has no account and no process."""
    running: set[int] = set()
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            running.update(map(int, status.read_bytes().partition(b"\nUid:")[2].split()[:4]))
    for _ in SPARE_IDS:
        user = secrets.choice(SPARE_IDS)
        if not any(each in running or _has_account(each) for each in (user, user + 1)):
            return user
    raise LaunchError("there is no unused user id")


def _has_account(user: int) -> bool:
    try:
        pwd.getpwuid(user)
    except KeyError:
        return False
    return True


def main() -> None:
    """Kill the spare user's processes in one call, which no loop of forks can outrun."""
    user = int(sys.argv[1])
    # The effective id lets this signal them; the other two keep them from signalling it first.
    os.setresuid(user + 1, user, user + 1)
    namespaces.drop_root()
    with suppress(ProcessLookupError):
        os.kill(-1, signal.SIGKILL)
