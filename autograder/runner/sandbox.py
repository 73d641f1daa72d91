"""The bubblewrap command that a server runs under: an allow-list, all of it read-only."""

import os
import shutil
import site
import sys
from collections.abc import Iterable
from pathlib import Path

from autograder.runner import gpu
from autograder.runner.limits import MB, NOBODY, SCRATCH_MB, SERVER_TMP

PROBES = "/probes.py"

_RUNNER = Path(__file__).resolve().parent
_SYSTEM = ["/usr/bin", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache", "/etc/alternatives"]
_SYSTEM_LINKS = ["/bin", "/lib", "/lib64"]


def user_site() -> list[str]:
    return [site.getusersitepackages()] if site.ENABLE_USER_SITE else []


def _visible() -> list[Path]:
    """The system's libraries and this Python's, but not the rest of their prefixes."""
    python = [
        os.path.realpath(sys.executable),
        f"{sys.prefix}/pyvenv.cfg",
        *(f"{sys.base_prefix}/{name}" for name in ("lib", "lib64")),
        *(os.path.realpath(f"{sys.base_prefix}/{name}") for name in ("lib", "lib64")),
        *site.getsitepackages(),
        *user_site(),
    ]
    folders = _SYSTEM + [link for link in _SYSTEM_LINKS if not os.path.islink(link)]
    paths = {Path(path) for path in folders + python if os.path.exists(path)}
    return sorted(path for path in paths if paths.isdisjoint(path.parents))


def _masks(visible: list[Path], secret: Iterable[Path]) -> list[Path]:
    """Where secrets would show through, because they lie inside something visible."""
    secret = {path.resolve() for path in secret} | {_RUNNER.parent}
    masks: set[Path] = set()
    for shown in visible:
        real = shown.resolve()
        masks.update(shown / path.relative_to(real) for path in secret if real in path.parents)
        # Any other installed copy of this package carries the checks too.
        masks.update(shown.glob("autograder"), shown.glob("python3*/*-packages/autograder"))
    masks = {path for path in masks if path.is_dir()}
    return sorted(path for path in masks if masks.isdisjoint(path.parents))


def _can_become_nobody() -> bool:
    """True for root, except in a container that has no other user."""
    return os.getuid() == 0 and int(Path("/proc/self/uid_map").read_text().split()[-1]) > NOBODY


def bubblewrap(
    probes: Path, secret: Iterable[Path], nested: bool, device: Path | None
) -> list[str]:
    """The start of a command line. Raises FileNotFoundError if there is no bubblewrap."""
    program = shutil.which("bwrap")
    if program is None:
        raise FileNotFoundError("bubblewrap (bwrap) is not installed")
    command = [program, "--die-with-parent", "--new-session", "--as-pid-1"]
    command += ["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts"]
    if _can_become_nobody():  # the server uses these two to stop being root, before all else
        command += ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
    else:
        command += [
            "--unshare-user",
            "--uid",
            str(NOBODY),
            "--gid",
            str(NOBODY),
            "--cap-drop",
            "ALL",
        ]
    command += ["--proc", "/proc", "--dev", "/dev", *(gpu.binds(device) if device else [])]
    # With nested namespaces, each submission mounts a scratch folder of its own over these.
    for folder in ["/dev/shm", SERVER_TMP] + ([] if nested else ["/tmp"]):
        command += ["--perms", "1777", "--size", str(SCRATCH_MB * MB), "--tmpfs", folder]
    command += ["--dir", "/tmp", "--dir", "/world"]
    command += ["--setenv", "HOME", SERVER_TMP, "--setenv", "TMPDIR", SERVER_TMP]

    visible = _visible()
    for path in visible:
        command += ["--dir", str(path.parent), "--ro-bind", str(path), str(path)]
    for link in [*_SYSTEM_LINKS, sys.executable]:
        if set(visible).isdisjoint([Path(link), *Path(link).parents]) and os.path.exists(link):
            command += ["--dir", os.path.dirname(link)]
            if os.path.islink(link):
                command += ["--symlink", os.path.realpath(link), link]
            else:
                command += ["--ro-bind", link, link]
    for path in _masks(visible, secret):
        command += ["--tmpfs", str(path), "--remount-ro", str(path)]

    command += ["--dir", "/grader/autograder"]
    for path in (_RUNNER, _RUNNER.parent / "__init__.py"):
        command += ["--ro-bind", str(path), f"/grader/autograder/{path.name}"]
    command += ["--ro-bind", str(probes), PROBES, "--chdir", "/"]
    return [*command, "--remount-ro", "/dev", "--remount-ro", "/"]
