"""verify notices each way in which an assignment can be unsound."""

import shutil

import pytest
from support import ROOT

from autograder.authoring.starter import blank_out, regenerate
from autograder.authoring.verify import graded_problems, static_problems
from autograder.judge.single import Options, check_own_work
from autograder.spec.errors import UsageError
from autograder.spec.project import load_project

CHECKS, VARIANTS = "projects/knights/checks.py", "solutions/knights/variants.toml"
SETTINGS = "projects/knights/project.toml"
FIRST_LINE = "    knowledge = student.call(probes.knowledge, puzzle)\n"


@pytest.fixture
def knights_with(tmp_path):
    """A copy of the knights assignment, with one edit."""

    def copy(path, old, new):
        for part in ("projects", "starter", "solutions"):
            ignore = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / part / "knights", tmp_path / part / "knights", ignore=ignore)
        text = (tmp_path / path).read_text()
        assert old in text
        (tmp_path / path).write_text(text.replace(old, new))
        return load_project(tmp_path / "projects/knights")

    return copy


def problems(project):
    found = list(static_problems(project)) or graded_problems(project, Options("none"), [0, 1], 2)
    return "\n".join(found)


@pytest.mark.parametrize(
    ("path", "old", "new", "said"),
    [
        ("starter/knights/puzzle.py", "And()", "And(AKnave)", "puzzle.py is out of date"),
        (CHECKS, "def puzzle1", "def puzzle0", "puzzle0 is defined twice"),
        (VARIANTS, 'by = "puzzle2"', 'by = "puzzle_2"', "no check. Did you mean puzzle2?"),
        (VARIANTS, 'by = "puzzle2"', 'by = "puzzle1"', "No mistake is caught_by puzzle2"),
        (
            CHECKS,
            "symbol not in present",
            "True",
            "answer_asserted is a mistake, but puzzle1 was passed",
        ),
        (
            CHECKS,
            "symbol not in present",
            "False",
            "rules_for_absent_islanders is right, but failed",
        ),
        (CHECKS, FIRST_LINE, "    return\n", "The starter should read"),
        (CHECKS, FIRST_LINE, "    return\n", "everywhere earns 10 points"),
        (CHECKS, FIRST_LINE, FIRST_LINE + "    1 / 0\n", "reference breaks puzzle0"),
        (
            CHECKS,
            FIRST_LINE,
            FIRST_LINE + "    expect(not student.setting.seed, '')\n",
            "on seed 0 it passed",
        ),
    ],
)
def test_unsound_assignments_are_reported(knights_with, path, old, new, said):
    assert said in problems(knights_with(path, old, new))


@pytest.mark.parametrize(
    ("path", "old", "new", "said"),
    [
        (SETTINGS, "editable", "editible", "unknown key editible. Did you mean editable?"),
        (SETTINGS, '["puzzle.py"]', '"puzzle.py"', "required must be a list"),
        (SETTINGS, "order = 30", "", "order is missing"),
        (SETTINGS, "order = 30", "order = ", "Cannot read"),
        (VARIANTS, "[mistakes.c_ignored]", "[mistake.c_ignored]", "Did you mean mistakes?"),
        (VARIANTS, '"says(B, CKnave),"', '"absent"', "occurs 0 times"),
        ("solutions/knights/puzzle.py", "# END HELPERS", "", "needs its own # END"),
    ],
)
def test_mistyped_files_are_explained(knights_with, path, old, new, said):
    with pytest.raises(UsageError, match=said):
        problems(knights_with(path, old, new))


def test_update_mends_the_starter(knights_with):
    project = knights_with("solutions/knights/logic.py", "A plain fact", "A simple fact")
    (project.starter / "stray.py").touch()
    regenerate(project)
    assert not list(static_problems(project))
    assert "A simple fact" in (project.starter / "logic.py").read_text()


def test_a_fault_in_a_check_is_an_error_and_never_a_zero(knights_with):
    project = knights_with(CHECKS, '["Knave"]))', "None))")
    result = check_own_work(project, project.solution)
    assert [check.status for check in result.checks] == ["passed", "error", *["passed"] * 3]
    assert not result.complete


def test_blanking_keeps_all_but_the_solution():
    source = "def f():\n    # BEGIN SOLUTION\n    return g()\n    # END SOLUTION\n\n\n"
    source += "# BEGIN HELPERS\ndef g():\n    return 42\n# END HELPERS\n"
    assert blank_out(source) == "def f():\n    raise NotImplementedError\n"
