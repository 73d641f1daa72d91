import os
import shutil
import sys

import pytest
from classroom import Classroom
from support import ROOT, autograder, edited, json_lines, run, write

from autograder.authoring.variants import REFERENCE, load_variants
from autograder.spec.catalog import find_project


def from_source(folder, *arguments, cwd):
    """The copy of the grader in this folder, rather than the installed one."""
    variables = os.environ | {"PYTHONPATH": str(folder), "PYTHONDONTWRITEBYTECODE": "1"}
    return run(sys.executable, "-m", "autograder", *arguments, cwd=cwd, env=variables)


@pytest.fixture
def staff(tmp_path):
    """A checkout in use: it has a roster, a ledger and stray files."""
    room = Classroom(tmp_path, 1, f"{tmp_path}/remote/{{student}}")
    room.configure(
        'release = "https://me:password@example.invalid/a"\n# private remark\n[projects.knights]'
    )
    room.push("student-01", edited("knights"))
    room.sync()
    ignore = shutil.ignore_patterns(
        ".venv", ".git", ".*_cache", "course.toml", "roster.csv", "ledger"
    )
    shutil.copytree(ROOT, room.folder, dirs_exist_ok=True, ignore=ignore)
    write(room.folder, {"projects/knights/answers.txt": b"private remark"})
    return room


def release(staff, *arguments):
    return run(sys.executable, "-m", "autograder", "release", *arguments, cwd=staff.folder)


def test_a_release_holds_nothing_secret(staff, tmp_path):
    out = tmp_path / "out"
    assert release(staff, out, "knights", "degrees").returncode == 0
    files = {path.relative_to(out): path.read_bytes() for path in out.rglob("*") if path.is_file()}
    names = {part for path in files for part in path.parts}
    assert not names & {
        "solutions",
        "variants.toml",
        "ledger",
        "seed",
        "roster.csv",
        "tests",
        "nim",
    }
    everything = b"\n".join(files.values())
    for secret in (str(staff.ledger.seed), "private remark", "me:password"):
        assert secret.encode() not in everything
    for project in map(find_project, ["knights", "degrees"]):
        starter = (project.starter / project.main_file).read_bytes()
        for variant in [REFERENCE, *load_variants(project)]:
            lines = variant.apply(project)[project.main_file].splitlines()
            assert max((line for line in lines if line not in starter), key=len) not in everything


def test_a_release_works_on_its_own(staff, tmp_path):
    out, home = tmp_path / "out", tmp_path / "home"
    release(staff, out)
    succeeded = run(
        sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", home, out
    )
    assert succeeded.returncode == 0, succeeded.stdout
    shutil.unpack_archive(next(home.glob("*.whl")), installed := home / "installed", "zip")

    assert [p["name"] for p in json_lines(from_source(installed, "list", "--json", cwd=home))] == [
        "knights"
    ]
    assert from_source(installed, "start", "knights", cwd=home).returncode == 0
    write(home / "knights", edited("knights", "# mine"))
    done = from_source(installed, "submit", "--student", "student-01", cwd=home / "knights")
    assert "Submitted." in done.stdout, done.stderr
    assert staff.sync()["graded"] == 1


def test_a_release_replaces_an_earlier_one_and_nothing_else(staff, tmp_path):
    out = write(tmp_path / "out", {".git/config": b"kept"})
    release(staff, out, "degrees")
    write(out, {"notes.md": b"kept"})
    assert release(staff, out, "knights").returncode == 0
    assert not (out / "projects/degrees/checks.py").exists()
    assert (out / ".git/config").read_text() == (out / "notes.md").read_text() == "kept"
    assert "neither empty" in autograder("release", staff.folder, cwd=staff.folder).stderr


def test_a_starter_with_an_answer_typed_into_it_is_not_released(staff, tmp_path):
    write(staff.folder / "starter/knights", edited("knights"))
    assert "out of date" in release(staff, tmp_path / "out").stderr
    assert not (tmp_path / "out").exists()
