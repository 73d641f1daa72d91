"""Gives each submission a world of its own inside a server's sandbox. Linux only."""

import ctypes
import os

from autograder.runner.limits import NOBODY, SCRATCH_MB, SERVER_TMP

# From the kernel's sched.h, mount.h, prctl.h and capability.h.
_NEW_MOUNTS, _NEW_IPC, _NEW_USERS = 0x00020000, 0x08000000, 0x10000000
_NEW_PIDS, _NEW_NETWORK = 0x20000000, 0x40000000
_NO_SETUID_OR_DEVICES, _BIND_RECURSIVELY = 0x6, 0x5000
_SET_DUMPABLE, _SET_CHILD_SUBREAPER, _SET_NO_NEW_PRIVILEGES = 4, 36, 38
_CAPABILITIES_V3 = 0x20080522

_libc = ctypes.CDLL(None, use_errno=True)
_no_capabilities = (ctypes.c_uint32 * 2)(_CAPABILITIES_V3, 0), (ctypes.c_uint32 * 6)()


def _call(name: str, *arguments: object) -> None:
    if getattr(_libc, name)(*arguments):
        raise OSError(ctypes.get_errno(), f"{name}: {os.strerror(ctypes.get_errno())}")


def allow_inspection(allowed: bool) -> None:
    """Whether other processes of this user may trace this one or open its files in /proc."""
    _call("prctl", _SET_DUMPABLE, ctypes.c_ulong(allowed))


def adopt_orphans() -> None:
    """Become the parent of any descendant whose own parent ends."""
    _call("prctl", _SET_CHILD_SUBREAPER, ctypes.c_ulong(1))


def drop_root(user: int = NOBODY) -> None:
    """Become a real ordinary user: the kernel exempts root from the limit on processes."""
    if os.getuid() == 0:
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)
    _call("prctl", _SET_NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0)))  # no way back by su
    _call("capset", *_no_capabilities)
    allow_inspection(False)


def isolate() -> None:
    """Enter new namespaces with an empty /tmp. The next child is the new world's process 1."""
    user, group = os.getuid(), os.getgid()
    allow_inspection(True)  # or this process could not write its own maps
    _call("unshare", _NEW_USERS | _NEW_MOUNTS | _NEW_PIDS | _NEW_IPC | _NEW_NETWORK)
    for name, text in [
        ("setgroups", "deny"),
        ("uid_map", f"{NOBODY} {user} 1"),
        ("gid_map", f"{NOBODY} {group} 1"),
    ]:
        with open(f"/proc/self/{name}", "wb", buffering=0) as file:
            file.write(text.encode())
    allow_inspection(False)
    _bind("/", "/world")
    options = f"size={SCRATCH_MB}m,nr_inodes=10000".encode()
    flags = ctypes.c_ulong(_NO_SETUID_OR_DEVICES)
    _call("mount", b"tmpfs", b"/world/tmp", b"tmpfs", flags, options)
    for shared in ("/dev/shm", SERVER_TMP):
        _bind("/world/tmp", f"/world{shared}")
    for name in os.listdir("/tmp"):  # Python itself may be installed there
        os.mkdir(f"/world/tmp/{name}")
        _bind(f"/tmp/{name}", f"/world/tmp/{name}")
    # After a chroot the kernel refuses further user namespaces, and so further mounts.
    os.chroot("/world")
    os.chdir("/")
    _call("capset", *_no_capabilities)


def _bind(source: str, target: str) -> None:
    flags = ctypes.c_ulong(_BIND_RECURSIVELY)
    _call("mount", os.fsencode(source), os.fsencode(target), None, flags, None)
