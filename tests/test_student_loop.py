"""What a student does all day: check with --watch, --only and --debug, list, and doctor."""

import os
import sys
from contextlib import closing

import pexpect
import pytest
from support import BIN, ON_WINDOWS, autograder, edited, json_lines, statuses, variant, write

from autograder.course import diagnosis
from autograder.spec.catalog import all_projects, find_project

HERE, WINDOWS = [str(BIN / "autograder")], [sys.executable, "-c", ON_WINDOWS]
NO_PATH_IS_EMPTY = "search = shortest_path\ndef shortest_path(a, b):\n    found = search(a, b)\n"
NO_PATH_IS_EMPTY += "    return found or []"


def terminal(folder, *arguments, program=HERE, **variables):
    variables = {name: os.environ[name] for name in os.environ if name != "NO_COLOR"} | {
        "TERM": "xterm",
        **variables,
    }
    command, *rest = [*program, *arguments]
    return closing(
        pexpect.spawn(command, rest, cwd=folder, env=variables, encoding="utf-8", timeout=120)
    )


@pytest.mark.parametrize("program", [HERE, WINDOWS], ids=["fork", "no fork"])
def test_watch_checks_each_save(tmp_path, program):
    write(tmp_path, edited("degrees", NO_PATH_IS_EMPTY))
    with terminal(tmp_path, "check", "--watch", program=program) as screen:
        screen.expect("degrees: 9/12")
        screen.expect("Ctrl-C stops")
        (tmp_path / "notes.txt").write_text("not checked, so no reason to check again")
        write(tmp_path, edited("degrees", "import helper"))
        screen.expect("no module called helper")
        assert screen.before.count("Checking again") == 1
        write(tmp_path, {"helper/__init__.py": b""})
        screen.expect("degrees: 12/12")
        screen.expect("Ctrl-C stops")
        screen.sendintr()
        assert "Traceback" not in screen.read()
        assert screen.wait() == 130


def test_only_runs_one_check_after_those_that_it_needs(tmp_path):
    write(tmp_path, edited("tictactoe"))
    [result] = json_lines(autograder("check", "--only", "minimax_opening", "--json", cwd=tmp_path))
    assert list(statuses(result)) == ["imports", "minimax_best_move", "minimax_opening"]


def test_debug_stops_in_the_students_function_with_the_failing_input(tmp_path):
    write(tmp_path, variant("tictactoe", "one_diagonal"))
    tip = autograder("check", cwd=tmp_path).stdout.splitlines()[-1].partition("add: ")[2]
    done = autograder("check", *tip.split(), cwd=tmp_path, input="p board[1][1]\nc\n")
    session = done.stdout.partition("Debugging")[2]
    assert "tictactoe.py" in session
    assert ")winner()" in session
    assert session.endswith("(Pdb) 'X'\n(Pdb) None\n")
    assert (done.returncode, done.stderr) == (1, "")
    assert not (tmp_path / "__pycache__").exists()


@pytest.mark.parametrize(
    ("code", "typed"),
    [("def shortest_path(a, b):\n    clue = 42\n    1 / 0", "c\n"), ("clue = 42\n1 / 0", "")],
)
def test_debug_returns_to_where_an_exception_was_raised(tmp_path, code, typed):
    write(tmp_path, edited("degrees", code))
    done = autograder("check", "--debug", cwd=tmp_path, input=f"{typed}p clue\nq\n")
    assert "-> 1 / 0\n(Pdb) 42" in done.stdout
    assert done.stderr == ""


def test_ctrl_c_in_the_debugger_pauses_an_endless_loop(tmp_path):
    loop = "def shortest_path(a, b):\n    print('going', 'round')\n    while True:\n        a = b"
    write(tmp_path, edited("degrees", loop))
    with terminal(tmp_path, "check", "--only", "unconnected", "--debug") as screen:
        screen.expect_exact("(Pdb)")
        screen.sendline("c")
        screen.expect("going round")
        screen.sendintr()
        screen.expect_exact("shortest_path()")
        screen.sendline("q")
        assert "Traceback" not in screen.read()
        assert screen.wait() == 1


def test_debug_says_when_there_is_nothing_to_debug(tmp_path):
    done = autograder("check", "--debug", cwd=write(tmp_path, edited("degrees")))
    assert (done.returncode, "nothing to step through" in done.stderr) == (0, True)


@pytest.mark.parametrize(
    ("variables", "colour", "progress"),
    [({}, True, True), ({"NO_COLOR": "1"}, False, True), ({"TERM": "dumb"}, False, False)],
)
def test_a_terminal_gets_colour_and_progress(tmp_path, variables, colour, progress):
    with terminal(write(tmp_path, edited("knights")), "check", **variables) as screen:
        text = screen.read()
    assert ("\x1b[32mpass" in text, "....  puzzle.py" in text) == (colour, progress)


def test_a_pipe_gets_plain_text_even_in_an_old_windows_code_page(tmp_path):
    write(tmp_path, edited("degrees", "def shortest_path(a, b): print('\u65e5\\x1b[2J')"))
    variables = os.environ | {"PYTHONIOENCODING": "cp437"}
    done = autograder("check", cwd=tmp_path, env=variables, text=False)
    assert rb"\u65e5\x1b[2J" in done.stdout
    assert set(done.stdout) <= {10, *range(32, 127)}


def test_list_is_in_teaching_order_with_each_lecture_once():
    listed = json_lines(autograder("list", "--json"))
    assert [each["name"] for each in listed] == [each.name for each in all_projects()]
    headings = [line for line in autograder("list").stdout.splitlines()[2:] if line[0] != " "]
    lectures = "Search, Logic, Probability, Optimisation, Learning, Neural networks, Language"
    assert ", ".join(headings) == lectures


def test_list_shows_deadlines_and_the_last_full_check(tmp_path):
    settings = 'timezone = "Europe/Paris"\nrepository = "{student}"\n[projects.knights]\n'
    settings += "weight = 0\n[projects.degrees]\ndue = 2027-02-01\n"
    write(tmp_path, edited("degrees", NO_PATH_IS_EMPTY) | {"course.toml": settings.encode()})
    autograder("check", cwd=tmp_path)
    autograder("check", "--only", "unconnected", cwd=tmp_path)
    _, _, _, degrees, _, knights = autograder("list", "--course", tmp_path).stdout.splitlines()
    assert " ".join(degrees.split()).startswith("degrees project Mon 01 Feb 23:59 CET 9/12 ")
    assert knights.split()[:3] == ["knights", "ungraded", "project"]


def test_checking_needs_no_folder_to_keep_progress_in(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", os.devnull)
    assert autograder("check", cwd=write(tmp_path, edited("knights"))).returncode == 0
    assert autograder("list").returncode == 0


def listed_with(tmp_path, settings):
    (tmp_path / "course.toml").write_text('repository = "{student}"\n' + settings)
    return autograder("list", "--json", "--course", tmp_path)


def test_a_course_can_leave_labs_out_or_ungraded(tmp_path):
    def graded(settings):
        return {
            (each["lab"], each["graded"]) for each in json_lines(listed_with(tmp_path, settings))
        }

    assert graded("") == {(False, True), (True, True)}
    assert graded('labs = "ungraded"') == {(False, True), (True, False)}
    assert graded('labs = "None"\ntimezone = "europe/paris"') == {(False, True)}
    assert graded('labs = "ungraded"\n[projects.maze]\nweight = 2') == {(True, True)}
    assert "maze is a lab" in listed_with(tmp_path, 'labs = "none"\n[projects.maze]').stderr
    assert "labs must be" in listed_with(tmp_path, 'labs = "no"').stderr


@pytest.fixture
def doctor(tmp_path):
    """Runs on a machine that is in order, but for these variables."""
    write(tmp_path, edited("degrees") | {"config": b"[github]\nuser = student-01\n"})
    variables = {"PATH": f"{BIN}:{os.defpath}", "GIT_CONFIG_GLOBAL": str(tmp_path / "config")}
    return lambda **changes: (
        autograder("doctor", cwd=tmp_path, env=os.environ | variables | changes).stdout
    )


def test_doctor_finds_nothing_on_a_sound_machine(doctor):
    lines = doctor().splitlines()
    assert [line.split()[0] for line in lines] == ["ok"] * 4
    assert lines[-1].endswith("degrees: ready")


def test_doctor_gives_the_fix_for_each_problem(doctor, tmp_path):
    assert "git config --global github.user" in doctor(GIT_CONFIG_GLOBAL=os.devnull)
    bare = doctor(PATH=str(tmp_path))
    assert f"type {sys.executable} in place of python" in bare
    assert "git: not installed" in bare
    assert "apt install bubblewrap" in bare
    write(tmp_path, {"random.py": b"", "numpy/__init__.py": b"", "os.py": b"", "config": b"[oops"})
    said = doctor()
    assert "bad config line" in said
    assert [line.split()[-1] for line in said.splitlines() if "Rename" in line] == [
        "my_numpy.",
        "my_random.py.",
    ]


def test_doctor_tells_a_missing_package_from_a_broken_one(monkeypatch):
    def finding(package):
        return diagnosis.packages(find_project("nim")._replace(packages=(package,)), "none", True)

    assert finding("absent.part").fix == 'Run: python -m pip install "ai-autograder[nim]"'
    assert "broken (ModuleNotFoundError" in finding("numpy.absent").state
    monkeypatch.setattr(diagnosis, "requires", lambda _: ["no-window>=1; extra == 'nim'"])
    assert finding("numpy").state == "lacks no-window"
    monkeypatch.setattr(diagnosis, "NEWEST_FOR_TENSORFLOW", (3, 10))
    monkeypatch.setattr(diagnosis, "find_spec", lambda _: None)
    assert "under Python 3.10" in [*diagnosis.python([find_project("traffic")])][-1].fix


@pytest.mark.parametrize(
    ("edits", "said"),
    [
        ({"define": "del shortest_path"}, "degrees.py has nothing called shortest_path."),
        ({"define": "def shortest_path(a, b): print(a)"}, "ends without a return"),
        ({"files": {"csv.py": "1 / 0"}}, "Your csv hides the library"),
    ],
)
def test_a_beginners_slip_is_named(tmp_path, edits, said):
    assert said in autograder("check", cwd=write(tmp_path, edited("degrees", **edits))).stdout


def test_check_above_a_projects_folder_names_it_and_no_command_shows_the_help(tmp_path):
    autograder("start", "nim", cwd=tmp_path)
    assert autograder("check", cwd=tmp_path).stderr.endswith("autograder check nim\n")
    assert "check your own work" in autograder().stdout
