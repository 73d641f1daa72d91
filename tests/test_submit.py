import pytest
from classroom import KNIGHTS, Classroom, git
from support import autograder, edited, write

from autograder.output.actions import WORKFLOW


@pytest.fixture
def room(tmp_path):
    return Classroom(tmp_path, students=1)


@pytest.fixture
def work(tmp_path):
    return write(tmp_path / "my work", edited("knights") | {"README.md": b"a\r\nb", ".env": b"KEY"})


def submit(room, work, *options):
    return autograder(
        "submit", "--course", room.folder, "--student", "student-01", *options, cwd=work
    )


def hook(room, script):
    path = room.remote("student-01") / "hooks/pre-receive"
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def test_it_pushes_on_top_and_leaves_the_students_repository_as_it_was(room, work, monkeypatch):
    by_hand = room.push("student-01", {"puzzle.py": b"", "old.py": b""})
    git(work, "init")
    git(work, "add", "puzzle.py")
    before = {path: path.read_bytes() for path in work.rglob("*") if path.is_file()}
    with monkeypatch.context() as as_in_a_hook:
        as_in_a_hook.setenv("GIT_INDEX_FILE", str(work / ".git/index"))
        as_in_a_hook.setenv("GIT_DIR", str(work / ".git"))
        done = submit(room, work)
    assert {path: path.read_bytes() for path in work.rglob("*") if path.is_file()} == before

    remote = room.remote("student-01")
    assert done.returncode == 0
    assert done.stdout.startswith("Files to submit:\n  README.md\n  logic.py\n  puzzle.py\n")
    assert git(remote, "rev-parse", KNIGHTS) in done.stdout
    assert git(remote, "rev-parse", f"{KNIGHTS}^") == by_hand
    listing = git(remote, "ls-tree", "-r", "--name-only", KNIGHTS).split()
    assert listing == [WORKFLOW, "README.md", "logic.py", "puzzle.py"]
    assert git(remote, "cat-file", "-s", f"{KNIGHTS}:README.md") == "4"
    workflow = git(remote, "show", f"{KNIGHTS}:{WORKFLOW}")
    assert f'branches: ["{KNIGHTS}"]' in workflow
    assert 'PROJECT: "knights"' in workflow
    assert "Submitted already" in submit(room, work).stdout


@pytest.mark.parametrize("other", ["ai50/projects/2024/x", f"{KNIGHTS}/draft"])
def test_a_branch_in_the_way_is_named(room, work, other):
    room.push("student-01", {"a": b""}, branch=other)
    done = submit(room, work)
    assert done.returncode == 2
    assert f"--delete {other}" in done.stderr


@pytest.mark.parametrize(
    ("branch", "files"),
    [("ledger", {"format": b"1"}), ("main", {"solutions/a/variants.toml": b""})],
)
def test_the_staffs_repository_is_refused(room, work, branch, files):
    room.push("student-01", files, branch=branch)
    assert "the staff's repository" in submit(room, work).stderr
    assert git(room.remote("student-01"), "branch", "--format=%(refname:short)") == branch


def test_a_push_that_arrives_meanwhile_is_not_overwritten(room, work):
    theirs = room.push("student-01", {"a": b""}, branch="other")
    hook(room, f"unset GIT_QUARANTINE_PATH; git branch {KNIGHTS} other")
    done = submit(room, work)
    assert (done.returncode, "Submit again" in done.stderr) == (2, True)
    assert git(room.remote("student-01"), "rev-parse", KNIGHTS) == theirs


def test_a_token_that_may_not_push_workflows_still_submits(room, work):
    refusal = "refusing to allow an OAuth App to create or update workflow"
    hook(room, f"read _ new _; ! git ls-tree $new | grep -q .github || ! echo '{refusal}'")
    assert "may not push workflows" in submit(room, work).stdout
    assert room.sync()["graded"] == 1


def test_what_stops_a_submission_is_said(room, work, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", "/dev/null")
    assert "NOT SUBMITTED. Check the address" in submit(room, work, "--to", "nowhere").stderr
    assert "Say who you are" in autograder("submit", "--course", room.folder, cwd=work).stderr
    room.addresses = 'repository = "../YOUR-ORGANISATION/{student}"\n'
    room.configure()
    assert "replace YOUR-ORGANISATION" in submit(room, work).stderr
    (work / "puzzle.py").unlink()
    elsewhere = "knights", "--to", room.remote("student-01")
    assert "NOT SUBMITTED. puzzle.py is missing" in submit(room, work, *elsewhere).stderr
