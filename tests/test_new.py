"""autograder new, in a copy of the checkout."""

import shutil
import sys

import pytest
from support import BIN, ROOT, run, write

NAME = "a_name_of_thirty_letters_in_it"


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(ROOT / "autograder", tmp_path / "autograder")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def command(checkout, *arguments):
    return run(sys.executable, "-m", "autograder", *arguments, cwd=checkout)


def test_it_passes_verify_the_linters_and_what_every_project_must(checkout):
    done = command(checkout, "new", NAME)
    assert done.returncode == 0, done.stderr
    assert command(checkout, "verify").stdout.startswith(f"{NAME}: sound (2 mistakes")
    assert "index(" not in (checkout / "starter" / NAME / f"{NAME}.py").read_text()

    for name in ["support.py", "front_ends.py", "test_every_project.py"]:
        write(checkout, {f"tests/{name}": (ROOT / "tests" / name).read_bytes()})
    for tool in [
        [BIN / "ruff", "check", "projects", "solutions", "starter"],
        [BIN / "ruff", "format", "--check", "projects", "solutions", "starter"],
        [BIN / "mypy", "--follow-imports=silent", "projects", "solutions"],
        [sys.executable, "-m", "pytest", "-k", "handout or paste"],
    ]:
        done = run(*tool, cwd=checkout)
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("two-words", "small letters"),
        ("Mazes", "small letters"),
        ("../up", "small letters"),
        ("8puzzle", "small letters"),
        ("lambda", "keyword"),
        ("queue", "standard module"),
        ("numpy", "installed module"),
        ("dist", "ignores"),
        ("aux", "Windows"),
    ],
)
def test_a_name_that_would_not_work_is_refused(checkout, name, cause):
    done = command(checkout, "new", name)
    assert done.returncode == 2 and cause in done.stderr
    assert {path.name for path in checkout.iterdir()} == {"autograder", "pyproject.toml"}


@pytest.mark.parametrize("part", ["projects", "solutions", "starter"])
def test_nothing_is_overwritten(checkout, part):
    write(checkout, {f"{part}/mazes/mazes.py": b"mine"})
    done = command(checkout, "new", "mazes")
    assert done.returncode == 2 and "exists already" in done.stderr
    assert [path.read_text() for path in checkout.glob("*/mazes/*")] == ["mine"]


def test_verify_shows_the_authors_own_slip(checkout):
    command(checkout, "new", "mazes")
    write(checkout, {"projects/mazes/cases.py": b"def hills()\n"})
    done = command(checkout, "verify", "--update")
    assert done.returncode == 2 and 'cases.py", line 1' in done.stderr
