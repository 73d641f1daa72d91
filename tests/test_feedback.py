"""What a student is told."""

import os
import sys

import pytest
from support import autograder, edited, graded, json_lines, run, variant, write

from autograder.spec.catalog import find_project
from autograder.spec.project import read_folder


def pasted(code, folder):
    return run(sys.executable, "-i", input=code + "\n", cwd=folder)


def test_a_failure_shows_the_smallest_input_and_lines_that_reproduce_it(tmp_path):
    files = variant("tictactoe", "one_diagonal")
    check = graded("tictactoe", files)["winner"]
    assert check.input.replace(".", "").split() and check.input.count(".") == 4
    assert [row.split()[2 - n] for n, row in enumerate(check.input.splitlines())] == ["X"] * 3
    assert (check.expected, check.got) == ("'X'", "None")
    assert "eight lines" in check.hint
    assert pasted(check.reproduce, write(tmp_path, files)).stdout.strip() == "None"


def test_the_traceback_and_the_prints_are_those_of_the_failing_case():
    code = """
def helper(board):
    return 1 / (str(board).count("'X'") - 2)

def player(board):
    marks = sum(map(bool, sum(board, [])))
    print("marks:", marks)
    helper(board)
    return [X, O][marks % 2]
"""
    check = graded("tictactoe", edited("tictactoe", code))["player"]
    assert check.message == "player(board) raised ZeroDivisionError: division by zero"
    assert check.printed == "marks: 3"
    places, sources = check.traceback.splitlines()[::2], check.traceback.splitlines()[1::2]
    assert [place.split()[0::4] for place in places] == [
        ["tictactoe.py,", "player"],
        ["tictactoe.py,", "helper"],
    ]
    assert sources[0].strip() == "helper(board)"


@pytest.mark.parametrize("last_words", ["return 'O'", "os._exit(1)", "while True: pass"])
def test_a_failure_deep_in_a_batch_names_its_own_case(last_words):
    code = f"""
import os
right = winner
def winner(board):
    print(board[0])
    if board == [[O, X, O], [X, O, X], [EMPTY, X, EMPTY]]:
        {last_words}
    return right(board)
terminal = minimax = None
"""
    check = graded("tictactoe", edited("tictactoe", code), cpu_seconds=0.5)["winner"]
    assert check.input.split()[:9] == list("OXOXOX.X.")


def test_state_kept_between_calls_is_pointed_out():
    check = graded("degrees", variant("degrees", "remembers_the_last_search"))["real_steps"]
    assert "on its own" in check.advice[0]


def test_what_is_merely_unwise_gets_advice_and_full_marks():
    check = graded("tictactoe", variant("tictactoe", "list_of_actions"))["actions"]
    assert (check.status, check.advice) == ("passed", ("actions should return a set.",))
    first = graded("knights", edited("knights", "import termcolor, json"))["imports"]
    assert first.status == "passed"
    assert ["termcolor" in advice for advice in first.advice] == [True]


def test_a_wrong_type_is_said_plainly():
    check = graded("heredity", edited("heredity", "def joint_probability(*_): pass"))["joint_child"]
    assert (check.status, check.expected, check.got) == ("failed", "a number", "None")


def test_output_cannot_steer_the_terminal(tmp_path):
    write(tmp_path, edited("knights", r"print('\x1b[2J\r\x9b'); raise ValueError('\x1b]0;x\a')"))
    shown = autograder("check", cwd=tmp_path).stdout
    assert r"\x1b[2J" in shown
    assert all(character.isprintable() or character == "\n" for character in shown)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Degrees.py", "there is Degrees.py. Rename it to degrees.py"),
        ("degrees.py.txt", "there is degrees.py.txt. Rename"),
        ("degrees (1).py", "there is degrees (1).py. Rename"),
        ("week0/degrees.py", "there is week0/degrees.py"),
        ("venv/degrees.py", "degrees.py is missing from this folder"),
    ],
)
def test_a_misplaced_file_is_pointed_out(tmp_path, name, said):
    write(tmp_path, {name: edited("degrees")["degrees.py"]})
    done = autograder("check", "degrees", tmp_path)
    assert done.returncode == 1
    assert said in done.stdout


def test_links_pipes_and_virtual_environments_do_not_come_along(tmp_path):
    write(tmp_path, edited("knights") | {f"my-env/lib/{n}.py": b"" for n in range(300)})
    (tmp_path / "my-env/pyvenv.cfg").touch()
    (tmp_path / "loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe.py")
    assert autograder("check", cwd=tmp_path).returncode == 0
    (tmp_path / "puzzle.py").unlink()
    (tmp_path / "puzzle.py").symlink_to(find_project("knights").solution / "puzzle.py")
    assert "puzzle.py is a link" in autograder("check", cwd=tmp_path).stdout


@pytest.mark.parametrize("extra", [{"big.py": b"#" * 2**21}, {f"{n}.py": b"" for n in range(201)}])
def test_an_oversized_submission_is_refused(tmp_path, extra):
    [result] = json_lines(
        autograder("check", "--json", cwd=write(tmp_path, edited("knights") | extra))
    )
    assert "too much Python" in result["checks"][0]["message"]


def test_a_package_of_their_own_comes_along_and_our_files_stay_ours(tmp_path):
    code = "from tools.tiny import OK\nassert 'pygame' in open('runner.py').read()"
    files = edited("tictactoe", code, files={"tools/tiny.py": "OK = 1", "runner.py": ""})
    assert autograder("check", cwd=write(tmp_path, files)).returncode == 0


def test_a_package_that_is_not_allowed_is_the_students_problem():
    first = graded("degrees", edited("degrees", "import no_such_package"))["imports"]
    assert first.status == "failed"
    assert "no module called no_such_package" in first.message
    assert "standard library and numpy" in first.message


def test_an_allowed_package_that_is_missing_is_never_a_zero():
    first = graded("degrees", edited("degrees", "import absent"), packages=("absent",))["imports"]
    assert first.status == "error"
    assert 'pip install "ai-autograder[degrees]"' in first.message


def test_a_student_cannot_fake_a_missing_package():
    files = edited("degrees", "raise ModuleNotFoundError('gone', name='numpy')")
    assert graded("degrees", files)["imports"].status == "failed"


def test_the_starter_reads_not_started(tmp_path):
    done = autograder("check", cwd=write(tmp_path, read_folder(find_project("heredity").starter)))
    assert done.stdout.count("not started") == 6
    assert "Traceback" not in done.stdout
    assert "heredity: 0/12" in done.stdout
