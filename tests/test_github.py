"""`sync` against a stand-in for GitHub, with git sent to local repositories."""

import time
from datetime import UTC, datetime

import pytest
from classroom import KNIGHTS, Classroom, git
from github_stand_in import StandIn
from support import autograder, edited, variant, write

from autograder.course import github as api
from autograder.course import posting
from autograder.frontends import cli
from autograder.output.log import inert

RIGHT, WRONG = edited("knights"), variant("knights", "c_ignored")
EARLY, LATE = "2026-02-01T19:56:00Z", "2026-02-01T20:01:00Z"
DUE = "[projects.knights]\ndue = 2026-02-01T20:00:00"


@pytest.fixture
def github(tmp_path, monkeypatch):
    with StandIn() as server:
        variables = {
            "GITHUB_SERVER_URL": server.url,
            "GITHUB_API_URL": server.url,
            "GITHUB_TOKEN": "ghs_of_an_app",
            "no_proxy": "127.0.0.1",
            "GIT_CONFIG_COUNT": "1",
            "GIT_CONFIG_KEY_0": f"url.{tmp_path}/remote/.insteadOf",
            "GIT_CONFIG_VALUE_0": f"{server.url}/course/",
        }
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(api, "WRITE_GAP_SECONDS", 0)
        yield server
        server.shutdown()


@pytest.fixture
def room(tmp_path, github):
    room = Classroom(tmp_path, 2, f"{github.url}/course/{{student}}")
    room.configure(DUE)
    return room


def push(github, room, student, files, at=EARLY, kind="push"):
    commit = room.push(student, files, force=True)
    github.record(student, KNIGHTS, commit, at, student, kind)
    return commit


def sync(room):
    return cli.main(["sync", "--course", str(room.folder)])


def test_every_push_between_two_polls_is_graded_at_githubs_time(github, room):
    push(github, room, "student-01", WRONG, kind="branch_creation")
    best = push(github, room, "student-01", RIGHT, kind="force_push")
    for _ in range(2):
        push(github, room, "student-01", WRONG, LATE, "force_push")
    git(room.remote("student-01"), "branch", "-D", KNIGHTS)
    github.record("student-01", KNIGHTS, "0" * 40, LATE, "student-01", "branch_deletion")
    push(github, room, "student-02", RIGHT, LATE)

    assert sync(room) == 0
    assert sum("student-01/activity" in request for request in github.requests) == 3  # pages
    first, second = room.grades().values()
    assert (first["grade"], first["commit"], first["pushes"]) == (100, best, 4)
    assert (second["grade"], second["days_late"]) == (0, 1)
    run = next(each for each in github.posted if each["head_sha"] == best)
    assert (run["conclusion"], run["output"]["title"]) == ("success", "knights: 10/10")

    again = room.sync()
    assert (again["found"], again["graded"], again["posted"], len(github.posted)) == (0, 0, 0, 5)


def test_a_push_that_github_lists_late_gets_its_true_time_then(github, room):
    commit = room.push("student-01", RIGHT)
    sync(room)
    assert room.grades()["student-01"]["flags"]
    github.record("student-01", KNIGHTS, commit, datetime.now(UTC).isoformat(), "student-01")
    assert room.sync()["graded"] == 0
    grade = room.grades()["student-01"]
    assert (grade["grade"], grade["pushes"], grade["flags"]) == (0, 1, [])


def test_in_a_shared_repository_only_the_students_own_push_counts(tmp_path, github):
    room = Classroom(tmp_path, 4, f"{github.url}/course/shared", "submit/{student}/{project}")
    for student, pusher in zip(room.students, ["Student-01", "student-01", None, ""], strict=True):
        commit = room.push("shared", RIGHT, branch := f"submit/{student}/knights")
        if pusher != "":  # that one is not listed at all
            github.record("shared", branch, commit, datetime.now(UTC).isoformat(), pusher)
    sync(room)
    assert [row["grade"] for row in room.grades().values()] == [100, None, None, None]
    assert "pushed by student-01, so it does not count for student-02" in str(github.posted)


def test_a_plain_token_posts_a_status_and_one_comment(github, room, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "ghp_of_a_person")
    code = "print('every secret case'); raise ValueError('``` @everyone\\n```\\n# 10/10 <script>')"
    push(github, room, "student-01", edited("knights", f"exec({code!r})"))
    github.mishaps.append(("POST .*comments", 502, {}, ""))
    sync(room)
    assert not room.ledger.posts()
    sync(room)
    next(room.folder.glob("ledger/posts/*")).unlink()  # as if killed just after posting
    sync(room)
    [comment] = [each["body"] for each in github.posted if each["kind"] == "comments"]
    assert {each["state"] for each in github.posted if each["kind"] == "statuses"} == {"failure"}
    outside_fences = "".join(comment.split("````")[::2])
    assert "@everyone" in comment
    assert "everyone" not in outside_fences
    assert "Printed" not in comment


@pytest.mark.parametrize(
    "mishap", [(502, {}, ""), (403, {"retry-after": 1}, "{}"), (429, {"retry-after": 0}, "{}")]
)
def test_a_passing_fault_is_waited_out(github, room, mishap):
    push(github, room, "student-01", RIGHT)
    github.mishaps.append(("student-01/activity", *mishap))
    assert sync(room) == 0
    assert room.grades()["student-01"]["grade"] == 100


EXHAUSTED = 403, {"x-ratelimit-remaining": 0, "x-ratelimit-reset": int(time.time()) + 3600}, "{}"


@pytest.mark.parametrize(
    "mishap", [EXHAUSTED, (200, {}, ""), (200, {}, '{"a": 1}'), (204, {}, ""), (404, {}, "{}")]
)
def test_a_broken_pass_resumes_and_loses_nothing(github, room, mishap):
    for files in (RIGHT, WRONG, WRONG):
        push(github, room, "student-01", files)
    github.mishaps.append(("student-01/activity.after", *mishap))
    assert sync(room) == 1
    assert sync(room) == 0
    grade = room.grades()["student-01"]
    assert (grade["grade"], grade["pushes"]) == (100, 3)


def test_posting_stops_at_the_limits_and_goes_on_later(github, room, monkeypatch):
    for files in (RIGHT, WRONG, WRONG):
        push(github, room, "student-01", files)
    github.mishaps.append(("POST", *EXHAUSTED))
    assert (sync(room), len(github.posted)) == (0, 0)
    monkeypatch.setattr(posting, "WRITES_PER_HOUR", 2)
    assert (sync(room), sync(room), len(github.posted)) == (0, 0, 2)
    monkeypatch.setattr(posting, "WRITES_PER_HOUR", 3)
    assert (sync(room), len(github.posted)) == (0, 3)


def test_without_a_token_nothing_is_guessed(room, monkeypatch):
    monkeypatch.delenv("GITHUB_TOKEN")
    monkeypatch.delenv("GH_TOKEN", raising=False)
    assert "Set GITHUB_TOKEN" in room.run("sync").stderr


def test_which_addresses_are_githubs(monkeypatch):
    monkeypatch.delenv("GITHUB_SERVER_URL", raising=False)
    ours = ["https://github.com/a/b.c", "git@github.com:a/b.c.git", "ssh://git@GitHub.com/a/b.c/"]
    assert {api.repository_name(url) for url in ours} == {"a/b.c"}
    others = ["https://github.com.example/a/b", "/srv/github.com/a/b", "https://example.com/a/b"]
    assert {api.repository_name(url) for url in others} == {None}


def test_student_text_gives_the_runner_no_command(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary"))
    commands = "\n::set-output name=a::b\n ##[warning]c 100%0A"
    folder = write(tmp_path / "work", edited("knights", f"raise ValueError({commands!r})"))
    annotation, last = autograder("check", "--github", cwd=folder).stdout.splitlines()
    line = folder.joinpath("puzzle.py").read_text().partition("raise")[0].count("\n") + 1
    assert annotation.startswith(f"::error file=puzzle.py,line={line},title=puzzle.py can be")
    assert "##[" not in annotation
    assert "100%250A" in annotation
    assert last.startswith("knights: 0/10")
    assert "## knights: 0/10" in (tmp_path / "summary").read_text()
    assert inert(commands) == "\n: :set-output name=a::b\n ## [warning]c 100%0A"
