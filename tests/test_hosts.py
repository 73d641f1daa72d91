"""The packages' own scripts, run offline in a throwaway container, and the commands behind them."""

import json
import os
import shutil
import sys
import tomllib
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from support import ROOT, autograder, edited, json_lines, run, write

from autograder.authoring.variants import load_variants
from autograder.spec.catalog import find_project
from autograder.spec.project import read_folder

STAND_IN = b'#!/bin/sh\necho "${0##*/} $*" >> /opt/calls\n'
PYTHON = Path(sys.executable).resolve()

# Without SYS_ADMIN, which Docker withholds, the kernel refuses root's bubblewrap its namespaces.
DOCKER = ["CHOWN", "DAC_OVERRIDE", "FOWNER", "KILL", "SETGID", "SETUID"]
RIGHTS = {"sandbox": ["--unshare-user", "--uid", "0", "--gid", "0", "--cap-add", "ALL"]}
if os.getuid() == 0:  # only root can hand a container a second user
    RIGHTS = {
        "sandbox": ["--cap-add", "ALL"],
        "docker": ["--cap-drop", "ALL", *(w for c in DOCKER for w in ("--cap-add", f"CAP_{c}"))],
    }

CLASSROOM = {
    "CLASSROOM": "ai",
    "ASSIGNMENT": "logic",
    "SUBMISSION_TAG": "submit/2027-02-01T12-00-00Z-abc1234",
    "COMMIT_URL": "https://example.invalid/commit",
    "RELEASE_URL": "https://example.invalid/release",
}

# Reports what it reached by failing at import.
EXPLORER = """
import os

def can(action, *arguments):
    try:
        action(*arguments)
    except OSError:
        return False
    return True

reached = [path for path in [
    "/autograder/source/seed",
    "/autograder/source/grader/projects/knights/checks.py",
    "/autograder/submission_metadata.json",
    "puzzle.py",
] if can(open, path)]
reached += [path for path in [
    "/autograder/results/results.json", "/autograder/run_autograder", "/opt/autograder/pyvenv.cfg"
] if can(open, path, "a")]
reached += ["root"] * (0 in (*os.getresuid(), *os.getresgid(), *os.getgroups()))
reached += ["setuid"] * ("NoNewPrivs:\\t1" not in open("/proc/self/status").read())
reached += ["token"] * ("STAFF_TOKEN" in os.environ)
print("every secret case")
raise ValueError(f"<script>{reached}")
"""

# Leaves a detached process and folders too deep for shutil, and kills what would clean up.
LINGERER = """
import ctypes, os, time
ready, done = os.pipe()
if not os.fork():
    os.setsid()
    ctypes.CDLL(None).prctl(15, b"lingerer")
    os.closerange(3, 128)
    time.sleep(600)
os.close(done)
os.read(ready, 1)
for _ in range(1100):
    os.mkdir("d")
    os.chdir("d")
os.kill(os.getppid(), 9)
raise ValueError("left behind")
"""

BROKEN_CHECK = """
@check(points=1, hint="")
def broken(student):
    "is the author's mistake"
    1 / 0
"""


def in_container(machine, script, rights="sandbox", **variables):
    """Holds Python and the machine's own folders: no checkout, no network, no other process."""
    command = ["bwrap", "--die-with-parent", "--unshare-pid", "--unshare-net", *RIGHTS[rights]]
    command += ["--proc", "/proc", "--dev", "/dev", "--perms", "1777", "--tmpfs", "/tmp"]
    for path in map(Path, ["/usr", "/bin", "/lib", "/lib64", "/etc", sys.base_prefix]):
        if path.is_symlink():
            command += ["--symlink", path.resolve(), path]
        elif path.exists():
            command += ["--dir", path.parent, "--ro-bind", path, path]
    for name in ("autograder", "opt/autograder", "opt/calls", "stand-ins", "wheels"):
        command += ["--dir", Path("/", name).parent, "--bind", machine / name, f"/{name}"]
    environment = {
        "PATH": "/stand-ins:/usr/bin:/bin",
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": "/wheels",
        "PIP_NO_COMPILE": "0",  # pip's way of saying: do not compile
        "STAFF_TOKEN": "secret",
    }
    command += ["--chdir", "/autograder", "bash", "-c", script]
    return run(*command, env=environment | variables)


def installed_for(requirements):
    for needed in map(Requirement, requirements):
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            yield distribution(needed.name)
            yield from installed_for(distribution(needed.name).requires or [])


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    """Stand-ins for apt and sudo, and for PyPI a folder of wheels made of what is installed."""
    folder = tmp_path_factory.mktemp("machine")
    for name in ("autograder/results", "opt/autograder", "stand-ins", "wheels"):
        (folder / name).mkdir(parents=True)
    write(folder, {"opt/calls": b"", "autograder/submission_metadata.json": b"{}"})
    for name in ("apt-get", "add-apt-repository", "sudo"):
        write(folder / "stand-ins", {name: STAND_IN}).joinpath(name).chmod(0o755)
    (folder / "stand-ins/python3.11").symlink_to(PYTHON)
    core = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    for installed in installed_for(core):
        name = installed.name.lower().replace("-", "_")
        wheel = folder / f"wheels/{name}-{installed.version}-py3-none-any.whl"
        with zipfile.ZipFile(wheel, "w") as archive:
            for file in installed.files:
                if ".." not in file.parts and file.suffix != ".pyc":
                    archive.writestr(str(file), file.read_binary())
    return folder


@pytest.fixture(scope="module")
def image(machine):
    """The machine once Gradescope has built it from the zip."""
    packed = autograder("package", "gradescope", "knights", machine / "knights.zip")
    assert packed.returncode == 0, packed.stderr
    with zipfile.ZipFile(machine / "knights.zip") as archive:
        for entry in archive.infolist():
            os.chmod(
                archive.extract(entry, machine / "autograder/source"), entry.external_attr >> 16
            )
    built = in_container(machine, "cp source/run_autograder . && source/setup.sh", list(RIGHTS)[-1])
    assert built.returncode == 0, built.stdout + built.stderr
    return machine


def submit(image, files, rights, afterwards=""):
    """What run_autograder did, and its results if it left any."""
    shutil.rmtree(image / "autograder/submission", ignore_errors=True)
    write(image / "autograder/submission", files)
    (image / "autograder").chmod(0o755)
    results = image / "autograder/results/results.json"
    results.write_text('{"score": 1000}')
    done = in_container(image, f"./run_autograder || exit; {afterwards}", rights)
    return done, json.loads(results.read_text()) if results.exists() else None


def mistake():
    project = find_project("knights")
    return next(each for each in load_variants(project) if each.caught_by).apply(project)


def own_result(folder):
    [result] = json_lines(autograder("check", "knights", folder, "--json"))
    return result


def test_setup_installs_python_and_libraries_but_not_the_checks(image):
    assert "install --yes python3.11 python3.11-venv" in (image / "opt/calls").read_text()
    [packages] = image.glob("opt/autograder/lib/*/site-packages")
    assert (packages / "tabulate").is_dir()
    assert not list(packages.glob("*autograder*"))


@pytest.mark.parametrize("rights", RIGHTS)
@pytest.mark.parametrize("right", [True, False])
def test_gradescope_gives_the_same_verdicts_as_check(image, rights, right):
    done, results = submit(image, edited("knights") if right else mistake(), rights)
    assert done.returncode == 0, done.stderr
    assert ("unprivileged user" in done.stderr) == (rights == "docker")
    own = own_result(image / "autograder/submission")
    assert results["score"] == own["score"]
    assert (own["score"] == own["max_score"]) == right
    for test, check in zip(results["tests"], own["checks"], strict=True):
        assert (test["name"], test["score"]) == (check["description"], check["score"])
        assert test["max_score"] == check["max_score"]
        assert (test["status"] == "passed") == (check["status"] == "passed")
        assert check["message"] in test["output"]


@pytest.mark.parametrize("rights", RIGHTS)
def test_a_submission_reaches_no_secret_and_no_result(image, rights):
    done, results = submit(image, edited("knights", EXPLORER), rights)
    assert results["score"] == 0, done.stderr
    assert "<script>['puzzle.py']" in results["tests"][0]["output"]
    assert "Printed" not in results["tests"][0]["output"]
    assert {value for key, value in results.items() if key.endswith("format")} == {"text"}


@pytest.mark.parametrize("rights", RIGHTS)
def test_a_submission_leaves_nothing_behind(image, rights):
    look = "cat /proc/[0-9]*/stat; ls /tmp"  # before the container's end kills everything
    done, results = submit(image, edited("knights", LINGERER), rights, look)
    assert "left behind" in results["tests"][0]["output"], done.stderr
    assert "(bash)" in done.stdout
    assert not [line for line in done.stdout.splitlines() if "(lingerer) S" in line]
    assert "autograder-" not in done.stdout


def test_the_graders_fault_leaves_no_score(image):
    checks = image / "autograder/source/grader/projects/knights/checks.py"
    sound = checks.read_text()
    checks.write_text(sound + BROKEN_CHECK)
    try:
        done, results = submit(image, edited("knights"), "sandbox")
    finally:
        checks.write_text(sound)
    assert (done.returncode, results) == (3, None)
    assert "not a zero" in done.stderr
    assert "ZeroDivisionError" in done.stderr


def test_without_a_sandbox_grade_refuses_and_host_needs_root_only_folders(image):
    write(image / "autograder/class/student-01/knights", edited("knights", "open('/tmp/ran', 'w')"))
    script = """
        chmod 755 /autograder; cd source/grader; export PATH=/nowhere
        /opt/autograder/bin/python -m autograder grade /autograder/class; echo $?
        /opt/autograder/bin/python -m autograder host gradescope knights \
            /autograder/class/student-01/knights /tmp/results.json; echo $?
        echo /tmp/*
    """
    done = in_container(image, script)
    assert done.stdout.split() == ["2", "2", "/tmp/*"]
    assert "needs a sandbox" in done.stderr
    assert "not inside a folder that only root can enter" in done.stderr


@pytest.mark.parametrize("rights", list(RIGHTS)[-1:])
def test_libraries_that_student_code_cannot_reach_are_not_its_fault(image, rights):
    [packages] = image.glob("opt/autograder/lib/*/site-packages")
    packages.chmod(0o700)
    try:
        done, results = submit(image, edited("knights"), rights)
    finally:
        packages.chmod(0o755)
    if rights == "docker":
        assert (done.returncode, results) == (2, None)
        assert "cannot reach Python's libraries" in done.stderr
    else:  # the sandbox's user is then their owner
        assert all(test["status"] == "passed" for test in results["tests"])


def test_classroom50_grades_a_checkout_that_holds_forgeries(machine):
    bundle, checkout = machine / "autograder/bundle", machine / "autograder/checkout"
    assert autograder("package", "classroom50", "knights", bundle).returncode == 0
    assert not list(bundle.rglob("seed"))
    assert json.loads((bundle / "runtime.json").read_text())["apt"] == ["bubblewrap"]
    traps = dict.fromkeys(["pip.py", "venv.py", "autograder.py"], b"raise SystemExit(9)")
    write(checkout, mistake() | traps | {"forged": b"{}"})
    for name in ("result.json", "release-body.md"):
        (checkout / name).symlink_to("forged")

    script = "cd checkout && python3.11 ../bundle/autograder.py"
    done = in_container(machine, script, RUNNER_ENVIRONMENT="github-hosted", **CLASSROOM)
    assert done.returncode == 0, done.stderr
    assert "sudo -n sysctl" in (machine / "opt/calls").read_text()
    assert (checkout / "forged").read_text() == "{}"
    result, own = json.loads((checkout / "result.json").read_text()), own_result(checkout)
    assert result.pop("datetime").endswith("Z")
    assert result == {
        "schema": "classroom50/result/v1",
        "classroom": "ai",
        "assignment": "logic",
        "submission": CLASSROOM["SUBMISSION_TAG"],
        "commit": CLASSROOM["COMMIT_URL"],
        "release": CLASSROOM["RELEASE_URL"],
        "review": CLASSROOM["COMMIT_URL"],
        "score": own["score"],
        "max-score": own["max_score"],
        "tests": [
            {
                "test-name": check["description"],
                "passed": check["status"] == "passed",
                "score": check["score"],
                "max-score": check["max_score"],
            }
            for check in own["checks"]
        ],
    }
    assert f"knights: {own['score']}/" in (checkout / "release-body.md").read_text()


def test_a_zip_holds_one_project_a_new_seed_and_no_solution(image, tmp_path):
    packed = tmp_path / "degrees.zip"
    assert autograder("package", "gradescope", "degrees", packed).returncode == 0
    assert packed.stat().st_mode & 0o077 == 0
    with zipfile.ZipFile(packed) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert int(files["seed"]) != int((image / "autograder/source/seed").read_text())
    assert {name.split("/")[2] for name in files if name.startswith("grader/projects")} == {
        "degrees"
    }
    assert b"numpy" in files["requirements.txt"]
    assert b"tensorflow" not in files["requirements.txt"]
    solution = read_folder(ROOT / "solutions/degrees")
    assert {solution["degrees.py"], solution["variants.toml"]}.isdisjoint(files.values())


def test_the_seed_file_draws_the_cases(tmp_path):
    echo = "def shortest_path(source, target):\n    raise ValueError(str(people))\n"
    work = write(tmp_path / "work", edited("degrees", echo))
    outputs = []
    for seed in (b"1\n", b"\xef\xbb\xbf1\r\n", b"2"):
        write(tmp_path, {"seed": seed})
        options = [work, "results.json", "--seed-file", "seed"]
        assert autograder("host", "gradescope", "degrees", *options, cwd=tmp_path).returncode == 0
        outputs.append((tmp_path / "results.json").read_text())
    assert outputs[0] == outputs[1] != outputs[2]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("package gradescope knihgts new.zip", "Did you mean knights?"),
        ("package gradescope knights kept.txt", "kept.txt exists"),
        ("package gradescope knights kept.txt/new.zip", "Cannot use kept.txt"),
        ("package classroom50 knights .", "not an empty folder"),
        ("host classroom50 knights . result.json", "sets CLASSROOM, ASSIGNMENT"),
        ("host gradescope knights . kept.txt", "must be a .json file"),
        ("host gradescope knights absent results.json", "absent is not a folder"),
        ("host gradescope knights . results.json --seed-file kept.txt", "one whole number"),
        ("host gradescope knights . results.json --seed-file absent", "Cannot use absent"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(tmp_path, command, cause):
    write(tmp_path, {"kept.txt": b"mine"})
    done = autograder(*command.split(), cwd=tmp_path)
    assert done.returncode == 2
    assert cause in done.stderr
    assert read_folder(tmp_path) == {"kept.txt": b"mine"}
