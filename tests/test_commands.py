"""list, start, check, grade and demo, from the command line."""

import os
import signal
import subprocess
import sys
from itertools import product

import pytest
from front_ends import agreed_statuses
from support import (
    BIN,
    ON_WINDOWS,
    autograder,
    edited,
    eventually,
    json_lines,
    processes_named,
    run,
    statuses,
    variant,
    write,
)

from autograder.course.seed import seed_file
from autograder.spec.catalog import find_project


def test_start_fills_gaps_and_never_overwrites(tmp_path):
    assert autograder("start", "degrees", cwd=tmp_path).returncode == 0
    folder = tmp_path / "degrees"
    assert "shortest_path" in (folder / "README.md").read_text()
    (folder / "degrees.py").write_text("my work")
    (folder / "util.py").unlink()
    (folder / "README.md").unlink()
    (folder / "README.md").symlink_to(tmp_path / "elsewhere")
    again = autograder("start", "degrees", folder)
    assert (folder / "degrees.py").read_text() == "my work"
    assert (folder / "util.py").exists()
    assert not (tmp_path / "elsewhere").exists()
    assert f"kept     {folder / 'degrees.py'}" in again.stdout


@pytest.mark.parametrize(
    ("arguments", "inside"),
    [
        ([], "knights"),
        (["knights"], "knights"),
        (["knights"], "."),
        (["./knights"], "."),
        (["puzzle.py"], "knights"),
        (["Knights", "knights"], "."),
    ],
)
def test_check_finds_the_project_and_leaves_the_folder_alone(tmp_path, arguments, inside):
    folder = write(tmp_path / "knights", edited("knights", "open('notes.txt', 'w')"))
    assert autograder("check", *arguments, cwd=tmp_path / inside).returncode == 0
    assert sorted(os.listdir(folder)) == ["logic.py", "puzzle.py"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["chek"], "Did you mean check?"),
        (["check", "degres"], "Did you mean degrees?"),
        (["check"], "Cannot tell which project"),
        (["check", "degrees", "nowhere"], "nowhere is not a folder"),
        (["check", "degrees", "--only", "costars"], "Did you mean co_stars?"),
        (["check", "degrees", "nowhere", "--watch"], "nowhere is not a folder"),
        (["start", "zzz"], "The projects are"),
        (["start", "degrees", "/dev/null/x"], "Cannot create"),
        (["grade", "nowhere"], "Cannot read nowhere"),
        (["grade", "."], "No submissions"),
        (["grade", ".", "--jobs", "0"], "above zero"),
    ],
)
def test_bad_usage_names_its_cause(tmp_path, arguments, said):
    done = autograder(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr


def test_all_three_front_ends_agree_on_an_empty_folder(tmp_path):
    (folder := tmp_path / "work").mkdir()
    assert agreed_statuses(find_project("tictactoe"), folder) == {"failed", "skipped"}


def test_grade_reports_everyone_and_drops_nobody_silently(tmp_path):
    write(tmp_path / "student-01/knights", edited("knights"))
    write(tmp_path / "student-01/degrees", variant("degrees", "none_for_oneself"))
    write(tmp_path / "student-02/Knights", edited("knights"))
    write(tmp_path / "student-03/knigths", edited("knights"))
    write(tmp_path / "007/knights", {"notes.txt": b""})
    (tmp_path / "student-04").mkdir()
    (tmp_path / "student-04/knights").symlink_to("../student-01/knights")

    done = autograder("grade", tmp_path, "--json")
    assert done.returncode == 0
    assert {(r["student"], r["project"]): r["score"] for r in json_lines(done)} == {
        ("student-01", "degrees"): 11,
        ("student-01", "knights"): 10,
        ("student-02", "knights"): 10,
        ("student-04", "knights"): 0,
        ("007", "knights"): 0,
    }
    assert "knigths was left out: it names no project. Did you mean knights?" in done.stderr

    table = autograder("grade", tmp_path, "--project", "knights", "--details").stdout
    rows = [line.split() for line in table.splitlines()]
    assert ["007", "0/10"] in rows
    assert ["student-03", "-"] in rows
    assert "puzzle.py is missing" in table


def test_hard_coding_the_public_cases_fails_on_the_secret_seed(tmp_path):
    log = tmp_path / "log"
    record = f"""
right = joint_probability
def joint_probability(people, *sets):
    key = repr([people, *map(sorted, sets)])
    with open({str(log)!r}, "a") as file:
        file.write(f"{{key!r}}: {{right(people, *sets)}},")
    return right(people, *sets)
"""
    folder = tmp_path / "class/student-01/heredity"
    autograder("check", cwd=write(folder, edited("heredity", record)))
    replay = f"KNOWN = {{{log.read_text()}}}\n"
    replay += "joint_probability = lambda people, *sets: KNOWN[repr([people, *map(sorted, sets)])]"
    assert autograder("check", cwd=write(folder, edited("heredity", replay))).returncode == 0

    first, second = (autograder("grade", tmp_path / "class", "--json") for _ in range(2))
    assert statuses(json_lines(first)[0])["joint_family"] == "failed"
    assert first.stdout == second.stdout
    assert seed_file().stat().st_mode & 0o777 == 0o600
    assert seed_file().read_text().strip() not in first.stdout + first.stderr


def test_the_result_is_the_same_under_load_and_any_hash_seed(tmp_path):
    slow = "import time\nsearch = shortest_path\ndef shortest_path(source, target):\n"
    slow += "    while source == target and time.process_time() < 1.2: pass\n"
    slow += "    return search(source, target)"
    write(tmp_path / "student-01/degrees", edited("degrees", slow))
    for project, name in [
        ("degrees", "depth_first"),
        ("tictactoe", "columns_before_rows"),
        ("heredity", "sets_joined_with_or"),
    ]:
        write(tmp_path / "student-02" / project, variant(project, name))

    def grade(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return json_lines(autograder("grade", tmp_path, "--json", "--seed", 5, env=environment))

    idle = grade("1")
    hogs = [
        subprocess.Popen(
            [sys.executable, "-c", "for _ in range(10**10): pass"], start_new_session=True
        )
        for _ in range(4 * len(os.sched_getaffinity(0)))
    ]
    try:
        loaded = grade("2")
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    assert loaded == idle
    assert [result["score"] == result["max_score"] for result in idle] == [
        True,
        False,
        False,
        False,
    ]


BLOWS = signal.SIGINT, signal.SIGKILL
CHECK = ["check", "degrees", "student-01/degrees"]


@pytest.mark.parametrize(
    ("command", "blow"),
    [
        *product([[BIN / "autograder", *CHECK], [BIN / "autograder", "grade", "."]], BLOWS),
        ([BIN / "autograder", *CHECK, "--watch"], signal.SIGINT),
        ([sys.executable, "-c", ON_WINDOWS, *CHECK], signal.SIGINT),
    ],
)
def test_an_interrupted_command_leaves_nothing_running(tmp_path, command, blow):
    code = "import ctypes\nctypes.CDLL(None).prctl(15, b'interrupted')\nwhile True: pass"
    write(tmp_path / "student-01/degrees", edited("degrees", code))
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert eventually(lambda: processes_named("interrupted"))
        os.killpg(process.pid, blow)
        assert process.stderr.read() == b""
    assert process.returncode == (130 if blow == signal.SIGINT else -blow)
    assert eventually(lambda: not processes_named("interrupted"))


def test_student_commands_work_with_no_fork_and_no_unix_modules(tmp_path):
    def command(*arguments):
        return run(sys.executable, "-c", ON_WINDOWS, *arguments, cwd=tmp_path)

    assert command("--help").returncode == command("start", "degrees").returncode == 0
    endless = "search = shortest_path\ndef shortest_path(a, b):\n"
    endless += "    while a == b: pass\n    return search(a, b)"
    write(tmp_path / "degrees", edited("degrees", endless))
    [result] = json_lines(command("check", "degrees", "--json"))
    assert result["score"] == result["max_score"] - 1
    assert "CPU time ran out" in result["checks"][-1]["message"]


def test_demo_grades_a_sample_class(tmp_path):
    done = autograder("demo", "knights", "heredity", cwd=tmp_path)
    assert str(tmp_path / "demo-report.html") in done.stdout.splitlines()[-1]
    assert "student-12" in (tmp_path / "demo-report.html").read_text()
    assert done.returncode == 0
    assert ["student-01", "100", "100", "100"] in [
        line.split() for line in done.stdout.splitlines()
    ]
    assert "FAIL" in done.stdout
