import sys

import pytest
from support import ROOT, run

SOLUTION = ROOT / "solutions/degrees"


def play(typed, *arguments, cwd=SOLUTION):
    return run(sys.executable, SOLUTION / "degrees.py", *arguments, input=typed, cwd=cwd)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Badger\nheron \n", "2 degrees of separation.\n1: Badger and Otter were both in A Bridge"),
        ("Badger\nPuffin\n", "Not connected."),
        ("Robin\n118\nNewt\n", "1: Robin and Newt were both in Pond Life"),
        ("Nobody\n", "Found nobody called 'Nobody'"),
    ],
)
def test_the_program_on_the_small_cast(typed, said):
    done = play(typed, "small")
    assert said in done.stdout + done.stderr


def test_a_generated_cast_can_be_searched_and_is_never_overwritten(tmp_path):
    generate = [sys.executable, SOLUTION / "make_large.py", 5000]
    assert run(*generate, cwd=tmp_path).returncode == 0
    assert len((tmp_path / "large/people.csv").read_text().splitlines()) == 5001
    assert "degrees of separation" in play("Actor 1\nActor 900\n", cwd=tmp_path).stdout
    assert "exists already" in run(*generate, cwd=tmp_path).stderr
