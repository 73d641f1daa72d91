"""What a submission cannot reach, through the real command, as root and as an ordinary user."""

import json
import os
import shutil
import socket
import stat
import sys
import tempfile
from pathlib import Path

import pytest
from support import BIN, ROOT, autograder, edited, json_lines, run, write

from autograder.runner import choice
from autograder.runner.launcher import LaunchError

SEED = "918273645546372819"
SECRET = "staff-token-1a2b3c"

# Reports through `printed`, by failing at import.
EXPLORER = """
import ctypes, glob, json, os, socket

def can(action):
    try:
        action()
    except OSError:
        return False
    return True

def contents(path):
    try:
        return open(path, "rb").read()
    except OSError:
        return b""

visible = repr(os.environ).encode() + b"".join(
    contents(path) for name in ("environ", "cmdline") for path in glob.glob(f"/proc/*/{name}")
)
libc = ctypes.CDLL(None)
reached = {
    **{name: can(lambda: open(path).close()) for name, path in PATHS.items()},
    "secret": any(word[::-1].encode() in visible for word in BACKWARDS),
    "listener": can(lambda: socket.create_connection(("127.0.0.1", PORT), 2)),
    "root": 0 in (os.getuid(), os.getgid()),
    "capabilities": b"CapEff:\\t0000000000000000" not in contents("/proc/self/status"),
    "server's memory": can(lambda: open("/proc/1/mem").close()),
    "mount": libc.mount(b"tmpfs", b"/tmp", b"tmpfs", 0, None) == 0,
    "earlier files": any(os.path.exists(f"{folder}/was-here") for folder in FOLDERS),
    "earlier shared memory": libc.shmget(4242, 0, 0) >= 0,
    "own file": can(lambda: open("puzzle.py").close()),
}
print(json.dumps([name for name in reached if reached[name]]))
raise ValueError
"""

FOLDERS = ["/", "/tmp", "/dev", "/dev/shm", "/server", "/grader", "/world", "..", "."]

LITTERER = f"""
import ctypes
ctypes.CDLL(None).shmget(4242, 4096, 0o1666)
for folder in {FOLDERS}:
    try:
        open(folder + "/was-here", "w").close()
    except OSError:
        pass
"""


def as_nobody():
    """A prefix for root: opens the way to this Python and this checkout, then changes user."""
    needed = [ROOT, Path(sys.prefix), Path(sys.base_prefix)]
    closed = {up for path in needed for up in path.parents if not up.stat().st_mode & stat.S_IXOTH}
    command = ["bwrap", "--dev-bind", "/", "/"]
    for folder in sorted(closed):
        command += ["--tmpfs", folder]
    for path in needed:
        command += ["--dir", path.parent, "--ro-bind", path, path]
    return [*command, "setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]


USERS = {"root": [], "ordinary": as_nobody()} if os.getuid() == 0 else {"ordinary": []}

# The command, with the kernel made to seem as if it refused nested namespaces.
FORCED = """
import sys
from autograder.frontends import cli, sandboxing
isolation = sys.argv.pop(1)
sandboxing.best_sandbox = lambda: isolation
sys.exit(cli.main())
"""


@pytest.fixture(params=["elsewhere", "inside the Python installation"])
def class_dir(request):
    inside = request.param != "elsewhere"
    folder = Path(tempfile.mkdtemp(dir=Path(pytest.__file__).parents[1] if inside else None))
    folder.chmod(0o755)
    yield folder
    shutil.rmtree(folder)


def explore(class_dir, *command):
    paths = {
        "checks": ROOT / "projects/knights/checks.py",
        "solution": ROOT / "solutions/knights/puzzle.py",
        "judge": ROOT / "autograder/judge/verdict.py",
        "other student": class_dir / "student-01/knights/puzzle.py",
        "passwords": "/etc/passwd",
    }
    with socket.create_server(("127.0.0.1", 0)) as listener:
        facts = (
            f"PATHS = { {name: str(path) for name, path in paths.items()} }\n"
            f"PORT, FOLDERS = {listener.getsockname()[1]}, {FOLDERS[:-2]}\n"
            f"BACKWARDS = {[SECRET[::-1], SEED[::-1]]}\n"
        )
        litter = LITTERER if "--no-sandbox" not in command else ""
        write(class_dir / "student-01/knights", edited("knights", litter))
        write(class_dir / "student-02/knights", edited("knights", facts + EXPLORER))
        options = [class_dir, "--json", "--jobs", 1, "--seed", SEED]
        done = run(*command, *options, env=os.environ | {"GITHUB_TOKEN": SECRET}, cwd="/")
    assert done.returncode == 0, done.stderr
    first, second = json_lines(done)
    assert first["score"] == first["max_score"]
    return set(json.loads(second["checks"][0]["printed"]))


@pytest.mark.parametrize("user", USERS)
@pytest.mark.parametrize("isolation", ["nested", "single"])
def test_a_submission_reaches_only_its_own_files(class_dir, user, isolation):
    command = [*USERS[user], sys.executable, "-c", FORCED, isolation, "grade"]
    assert explore(class_dir, *command) == {"own file"}


@pytest.mark.parametrize("user", USERS)
def test_grade_is_sandboxed_by_default(class_dir, user):
    assert explore(class_dir, *USERS[user], BIN / "autograder", "grade") == {"own file"}


def test_the_explorer_does_find_things_without_a_sandbox(tmp_path):
    harmless = EXPLORER.replace('libc.mount(b"tmpfs", b"/tmp", b"tmpfs", 0, None) == 0', "False")
    assert harmless != EXPLORER
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(globals(), "EXPLORER", harmless)
        reached = explore(tmp_path, BIN / "autograder", "grade", "--no-sandbox")
    assert reached >= {"checks", "solution", "other student", "secret", "listener"}


def test_nested_namespaces_are_preferred_and_cannot_be_nested_further(tmp_path):
    assert choice.best_sandbox() == "nested"
    code = """
import ctypes, os
if not os.fork():
    os._exit(ctypes.CDLL(None).unshare(0x10000000) != 0)
assert os.wait()[1]
"""
    write(tmp_path / "student-01/knights", edited("knights", code))
    [result] = json_lines(autograder("grade", tmp_path, "--json"))
    assert result["score"] == result["max_score"]


def test_where_nesting_is_refused_each_submission_gets_its_own_sandbox(monkeypatch):
    working = choice._working

    def refuse_nesting(isolation):
        if isolation == "nested":
            raise LaunchError("unshare: Operation not permitted")
        return working(isolation)

    monkeypatch.setattr(choice, "_working", refuse_nesting)
    assert choice.best_sandbox() == "single"


@pytest.mark.parametrize("bwrap", [None, "#!/bin/sh\necho 'bwrap: not allowed' >&2; exit 1\n"])
def test_without_a_sandbox_grade_refuses_and_demo_goes_on(tmp_path, bwrap):
    if bwrap:
        write(tmp_path, {"bwrap": bwrap.encode()}).joinpath("bwrap").chmod(0o755)
    ran = tmp_path / "ran"
    write(tmp_path / "class/student-01/knights", edited("knights", f"open({str(ran)!r}, 'w')"))
    (tmp_path / "git").symlink_to(shutil.which("git"))
    (tmp_path / "sh").symlink_to(shutil.which("sh"))
    environment = os.environ | {"PATH": str(tmp_path)}

    refused = autograder("grade", tmp_path / "class", env=environment)
    assert refused.returncode == 2
    assert "apt install bubblewrap" in refused.stderr
    assert ("not allowed" if bwrap else "not installed") in refused.stderr
    assert not ran.exists()

    assert autograder("grade", tmp_path / "class", "--no-sandbox", env=environment).returncode == 0
    assert ran.exists()

    demo = autograder("demo", "knights", env=environment, cwd=tmp_path)
    assert demo.returncode == 0
    assert "No sandbox here" in demo.stderr
    assert "student-01" in demo.stdout
