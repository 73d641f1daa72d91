"""From pushes to grades, with real git."""

import json
import os
import shutil
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from classroom import KNIGHTS, Classroom, git
from support import BIN, ROOT, autograder, edited, json_lines, run, variant, write

from autograder.course import commits
from autograder.course.ledger import Ledger
from autograder.frontends import cli

RIGHT, WRONG = edited("knights"), variant("knights", "c_ignored")


@pytest.fixture
def room(tmp_path):
    return Classroom(tmp_path)


def records(room, kind):
    """As they are on disk, before a reader could hide a duplicate."""
    paths = room.folder.glob(f"ledger/{kind}/*")
    return [json.loads(line) for path in paths for line in path.read_text().splitlines()]


def test_a_week_of_pushes(room, tmp_path):
    def submit(files):
        folder = write(tmp_path / "no-repository", files)
        return autograder("submit", "--student", "student-02", "--course", room.folder, cwd=folder)

    orphan = room.push("student-01", RIGHT)
    assert submit(WRONG).returncode == 1
    hostile = "$(touch${IFS}pwned);`touch${IFS}pwned`/knights"
    room.push("student-03", RIGHT, branch=hostile)
    first = room.sync()
    assert (first["found"], first["graded"]) == (3, 2)
    assert f"The branch {hostile} is not graded. Push to {KNIGHTS}." in first["notes"]
    assert not list(tmp_path.rglob("pwned"))
    assert [row["grade"] for row in room.grades().values()] == [100, 70, None]

    receipt = submit(RIGHT).stdout  # a resubmission
    room.push("student-01", WRONG, force=True)
    assert room.sync()["graded"] == 2
    git(room.remote("student-01"), "branch", "-D", KNIGHTS)
    shutil.rmtree(room.remote("student-01") / "objects/pack", ignore_errors=True)

    room.configure(f"[projects.knights]\ndue = {datetime.now(UTC).isoformat()}")
    idle = room.sync()
    assert (idle["found"], idle["graded"]) == (0, 0)
    backdated = dict.fromkeys(["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"], "2020-01-01T00:00:00Z")
    room.push("student-03", RIGHT, **backdated)
    room.sync()

    grades = room.grades()
    assert [row["grade"] for row in grades.values()] == [100, 100, 0]
    assert grades["student-01"]["commit"] == orphan
    assert grades["student-02"]["commit"] in receipt
    assert (grades["student-03"]["score"], grades["student-03"]["days_late"]) == (10, 1)
    erased = next(push for push in room.ledger.pushes() if push.commit == orphan)
    assert room.ledger.submission(erased).files == RIGHT


def test_a_push_whose_window_spans_the_deadline_counts_and_is_flagged(room):
    room.sync()
    room.configure(f"[projects.knights]\ndue = {datetime.now(UTC).isoformat()}")
    room.push("student-01", RIGHT)
    room.sync()
    grade = room.grades()["student-01"]
    assert grade["grade"] == 100
    assert "between two syncs" in grade["flags"][0]


def test_a_sync_that_did_not_look_at_a_branch_does_not_make_it_late(room):
    room.configure("[projects.heredity]")
    room.push("student-01", RIGHT)
    due = datetime.now(UTC).isoformat()
    room.sync()
    room.configure(f"[projects.heredity]\n[projects.knights]\ndue = {due}")
    room.sync()
    assert room.grades()["student-01"]["grade"] == 100


def test_adding_a_project_does_not_make_a_late_push_punctual(room):
    past = "[projects.knights]\ndue = 2020-01-01"
    room.configure(past)
    room.sync()
    room.push("student-01", RIGHT)
    room.configure(f"{past}\n[projects.heredity]")
    room.sync()
    assert room.grades()["student-01"]["grade"] == 0


def test_one_unreachable_repository_does_not_stop_the_rest(room):
    room.push("student-02", RIGHT)
    shutil.rmtree(room.remote("student-01"))
    report = room.sync(status=1)
    assert (report["unreachable"], report["graded"]) == (1, 1)
    assert "Could not read student-01" in report["notes"]


def test_misplaced_work_is_told_so(room):
    room.push("student-01", {f"knights/{name}": data for name, data in RIGHT.items()})
    room.push("student-02", RIGHT, branch="ai50/projects/2024/x/knigths")
    room.push("student-02", {"README.md": b""}, branch="main")
    room.push("student-03", RIGHT | {"big.py": b"#" * 2**21})
    notes = room.sync()["notes"]
    assert "there is knights/puzzle.py" in notes
    assert "knigths is not graded" in notes
    assert "too much Python" in notes
    assert "main" not in notes
    assert "knigths is not graded" in room.grades()["student-02"]["flags"][0]


def test_a_shared_repository(tmp_path):
    room = Classroom(tmp_path, 2, "../remote/shared", "submit/{student}/{project}")
    room.push("shared", RIGHT, branch="submit/Student-01/knights")
    room.push("shared", WRONG, branch="submit/student-02/knights")
    room.push("shared", RIGHT, branch="submit/student-99/knights")
    assert "student-99/knights belongs to nobody" in room.sync()["notes"]
    assert [row["grade"] for row in room.grades().values()] == [100, 70]


def craft(room, student, *entries):
    """Points the student's branch at a tree that `git add` would never make."""
    remote = room.remote(student)
    tree = git(remote, "mktree", "--missing", input="".join(f"{entry}\n" for entry in entries))
    git(remote, "branch", "--force", KNIGHTS, git(remote, "commit-tree", tree, "-m", "crafted"))
    return tree


def blob(room, student, text):
    return git(room.remote(student), "hash-object", "-w", "--stdin", input=text)


def test_nothing_in_a_repository_is_obeyed(room, tmp_path, monkeypatch):
    ran = tmp_path / "ran"
    (tmp_path / "gitconfig").write_text(f'[filter "evil"]\nsmudge = touch {ran}\n')
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    attack = f"open({str(ran)!r}, 'w')".encode()
    extras = {".gitattributes": b"* filter=evil", "conftest.py": attack, "sitecustomize.py": attack}
    room.push("student-01", RIGHT | extras)
    for setting in ("uploadpack.packObjectsHook", "core.fsmonitor", "core.sshCommand"):
        git(room.remote("student-01"), "config", setting, f"touch {ran}")

    link = blob(room, "student-02", str(ROOT / "solutions/knights/puzzle.py"))
    craft(room, "student-02", f"120000 blob {link}\tpuzzle.py", f"160000 commit {'1' * 40}\tsub")

    right = blob(room, "student-03", RIGHT["puzzle.py"].decode())
    inner = craft(room, "student-03", f"100644 blob {right}\tescaped.py")
    names = ["..", ".git", "logic.py", "x" * 300, "twice.py"]
    files = [f"100644 blob {right}\t{name}" for name in ("puzzle.py", "twice.py", '"a\\nb.py"')]
    craft(room, "student-03", *files, *(f"040000 tree {inner}\t{name}" for name in names))

    assert "puzzle.py is a link" in room.sync()["notes"]
    assert [row["grade"] for row in room.grades().values()] == [100, 0, 100]
    assert not ran.exists()
    assert not list(tmp_path.rglob("escaped.py"))


def test_a_tree_of_a_billion_names_is_refused(room):
    entry = f"100644 blob {blob(room, 'student-01', '')}"
    for _ in range(9):
        tree = craft(room, "student-01", *(f"{entry}\t{'name' * 20}{n}" for n in range(10)))
        entry = f"040000 tree {tree}"
    assert "too many files" in room.sync()["notes"]


def test_an_oversized_push_is_refused_and_spoils_no_other(room, monkeypatch, capsys):
    room.configure("[projects.knights]\n[projects.heredity]")
    room.push("student-01", RIGHT | {"model.bin": os.urandom(3 * 2**20)})
    room.push("student-01", edited("heredity"), branch=KNIGHTS.replace("knights", "heredity"))
    monkeypatch.setattr(commits, "MAX_PUSH_MB", 1)
    assert cli.main(["sync", "--course", str(room.folder)]) == 0
    assert "knights: This commit is larger than 1 MB" in capsys.readouterr().err
    assert room.grades("heredity")["student-01"]["grade"] == 100


# Dies by SIGKILL just before the ledger's Nth file lands.
KILLED = """
import os, pathlib, sys
from autograder.course import grading
from autograder.frontends.cli import main
grading.SAVE_SECONDS = 0
left, replace = int(sys.argv[1]), pathlib.Path.replace
def counted(*arguments):
    global left
    left -= 1
    return replace(*arguments) if left else os.kill(os.getpid(), 9)
pathlib.Path.replace = counted
sys.exit(main(["sync"]))
"""


def expect_each_once(room):
    for kind in ("pushes", "results"):
        assert sorted(record["student"] for record in records(room, kind)) == room.students[:2]
    assert [row["grade"] for row in room.grades().values()] == [100, 70, None]


def test_a_sync_killed_at_any_point_loses_and_duplicates_nothing(room, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    room.push("student-01", RIGHT)
    room.push("student-02", WRONG)
    deaths = 0
    while run(sys.executable, "-c", KILLED, deaths + 1, cwd=room.folder).returncode == -9:
        deaths += 1
        room.sync()
        expect_each_once(room)
        shutil.rmtree(room.folder / "ledger")
    assert deaths >= 10


def test_syncs_at_once_duplicate_nothing(room):
    room.push("student-01", RIGHT)
    room.push("student-02", WRONG)
    syncs = [subprocess.Popen([BIN / "autograder", "sync"], cwd=room.folder) for _ in range(3)]
    assert [sync.wait() for sync in syncs] == [0, 0, 0]
    expect_each_once(room)


def test_shards_grade_apart_and_merge_once(room, tmp_path):
    room.push("student-01", RIGHT)
    room.push("student-02", WRONG)
    assert room.sync("--step", "find")["cpu"] == ["1/1"]
    assert room.grades()["student-01"]["status"] == "incomplete"
    grade = "--step", "grade", "--results", tmp_path / "shards"
    assert room.sync(*grade, "--kind", "gpu")["graded"] == 0
    assert sum(room.sync(*grade, "--shard", f"{n}/3")["graded"] for n in (1, 2, 3)) == 2
    room.sync(*grade)  # as when two runs overlap
    assert not records(room, "results")
    for _ in range(2):
        assert room.sync("--step", "publish", "--results", tmp_path / "shards")["cpu"] == []
    expect_each_once(room)


def test_the_committed_sample_of_format_1_opens_whole():
    sample = ROOT / "tests/samples/format-1"
    rows = json_lines(autograder("gradebook", "--json", "--course", sample))
    assert [(row["grade"], row["status"]) for row in rows] == [
        (95, "graded"),
        (68, "graded"),
        (None, "excused"),
    ]
    ledger = Ledger(sample / "ledger")
    assert [len(ledger.submission(push).files) for push in ledger.pushes()] == [1, 1, 1]
    assert [grading.result().score for grading in ledger.all_gradings()] == [7, 10]
    assert len(ledger.posts()) == len(ledger.last_looks()) // 3 == 1


@pytest.mark.parametrize(
    ("pattern", "text", "said"),
    [("format", "2", "Upgrade"), ("pushes/*", "{", "Line 1 of"), ("seed", None, "seed is missing")],
)
def test_a_newer_or_damaged_ledger_is_refused(room, pattern, text, said):
    room.push("student-01", RIGHT)
    room.sync()
    [path] = room.folder.glob(f"ledger/{pattern}")
    path.write_text(text) if text else path.unlink()
    done = room.run("sync")
    assert done.returncode == 2
    assert said in done.stderr
