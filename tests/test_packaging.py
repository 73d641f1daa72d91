"""The wheel, the sdist and an install from git, each outside the checkout and offline."""

import shutil
import sys
import tarfile
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import pytest
from support import ROOT, edited, json_lines, run, write

from autograder.authoring.starter import starter_files
from autograder.authoring.variants import REFERENCE
from autograder.spec.catalog import all_projects

DEPENDENCIES = ["colorama", "jinja2", "markupsafe", "platformdirs", "tabulate", "tqdm", "tzdata"]
DEPENDENCIES += ["watchfiles", "anyio", "idna", "typing_extensions"]


def succeed(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository that holds the working tree, solutions and all."""
    folder = tmp_path_factory.mktemp("course") / "course"
    shutil.copytree(
        ROOT, folder, ignore=shutil.ignore_patterns(".venv", ".git", ".*_cache", "large")
    )
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--message", "All"]):
        succeed("git", *command, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def archives(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    succeed(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, repository)
    return next(folder.glob("*.whl")), next(folder.glob("*.tar.gz"))


def test_neither_archive_holds_a_solution(archives):
    with zipfile.ZipFile(archives[0]) as wheel, tarfile.open(archives[1]) as sdist:
        contents = {name: wheel.read(name) for name in wheel.namelist()}
        contents |= {
            member.name: sdist.extractfile(member).read() for member in sdist if member.isfile()
        }
    assert not [
        name for name in contents if {"solutions", "tests", "variants.toml"} & {*Path(name).parts}
    ]
    everything = b"\n".join(contents.values())
    for project in all_projects():
        starter = starter_files(project)[project.main_file]
        assert starter in everything
        solution = REFERENCE.apply(project)[project.main_file]
        longest = max((line for line in solution.splitlines() if line not in starter), key=len)
        assert longest not in everything


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_starts_checks_and_grades(source, archives, repository, tmp_path):
    environment = tmp_path / "environment"
    succeed(sys.executable, "-m", "venv", "--without-pip", environment)
    wheel = archives[0]
    if source == "git":  # what `pip install git+...` does, with the build tools that are here
        options = ["--no-build-isolation", "--no-deps", "--no-index", "--wheel-dir", tmp_path]
        succeed(sys.executable, "-m", "pip", "wheel", *options, f"git+{repository.as_uri()}")
        [wheel] = tmp_path.glob("*.whl")
    [packages] = environment.glob("lib/*/site-packages")
    for installed in map(distribution, DEPENDENCIES):
        files = [file for file in installed.files if ".." not in file.parts]
        write(packages, {str(file): file.read_binary() for file in files if file.suffix != ".pyc"})
    pip = [sys.executable, "-m", "pip", "--python", environment / "bin/python"]
    succeed(*pip, "install", "--no-index", wheel)

    command = environment / "bin/autograder"
    succeed(command, "start", "degrees", "class/student-01/degrees", cwd=tmp_path)
    assert "not started" in run(command, "check", cwd=tmp_path / "class/student-01/degrees").stdout
    # The checks now lie inside the installation that the sandbox shows.
    assert (packages / "autograder/bundled/projects/degrees/checks.py").exists()
    blind = f"import os\nassert os.listdir({str(packages / 'autograder')!r}) == []"
    write(tmp_path / "class/student-02/degrees", edited("degrees", blind))
    results = json_lines(succeed(command, "grade", "class", "--json", cwd=tmp_path))
    assert [result["score"] for result in results] == [0, 12]
    assert "staff's checkout" in run(command, "verify", cwd=tmp_path).stderr
