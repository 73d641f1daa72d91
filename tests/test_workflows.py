"""The workflows' own steps, run by act on this machine, with no network.

The actions that they take from GitHub are replaced by local stand-ins, and so is uv.
"""

import os
import re
import shutil
import sys

import pytest
import yaml
from classroom import KNIGHTS, Classroom, git
from support import ROOT, autograder, edited, run, variant, write

ACT = ROOT / ".venv/tools/bin/act"

UV = f"""#!/bin/bash
echo "$@" >> "$STORE/uv.log"
[ "$1" != venv ] || ln -sfn {sys.prefix} "${{@: -1}}"
"""
STAND_INS = {
    "astral-sh/setup-uv": 'echo "$STORE/bin" >> "$GITHUB_PATH"',
    "actions/upload-artifact": 'cp -r "${{ inputs.path }}" "$STORE/artifact-${{ inputs.name }}"',
    "actions/download-artifact": 'for one in "$STORE"/artifact-${{ inputs.pattern }}; do '
    'mkdir -p "${{ inputs.path }}"; [ ! -d "$one" ] || cp -r "$one"/. "${{ inputs.path }}"; done',
    "actions/create-github-app-token": "false",
}


def act(repository, event, workflow, store, *options):
    assert ACT.exists(), "Run `make test`, which installs act."
    write(store, {"bin/uv": UV.encode()}).joinpath("bin/uv").chmod(0o755)
    sources = "".join(path.read_text() for path in (ROOT / ".github").rglob("*.yml"))
    for name, script in STAND_INS.items():
        action = {"runs": {"using": "composite", "steps": [{"shell": "bash", "run": script}]}}
        action["inputs"] = {key: {"default": ""} for key in ("name", "path", "pattern")}
        folder = write(store / name, {"action.yml": yaml.dump(action).encode()})
        [pinned] = set(re.findall(rf"{name}@\w+", sources))
        options += ("--local-repository", f"{store.parent}/{pinned}={folder}")
    variables = {"STORE": store, "GITHUB_SERVER_URL": store.parent, "GITHUB_REPOSITORY": "staff"}
    done = run(
        *["bwrap", "--unshare-net", "--dev-bind", "/", "/"],
        *[ACT, event, "--workflows", f".github/workflows/{workflow}", "--no-cache-server"],
        *["--platform", "ubuntu-24.04=-self-hosted", "--secret", "GITHUB_TOKEN=dummy", *options],
        *(f"--env={name}={value}" for name, value in variables.items()),
        cwd=repository,
        env={"PATH": os.environ["PATH"], "HOME": str(store), "ACT_DISABLE_VERSION_CHECK": "1"},
    )
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize("gpu_runner", ["", "never-comes"])
def test_record_takes_pushes_to_the_ledger_branch(tmp_path, gpu_runner):
    room = Classroom(tmp_path, 2, f"{tmp_path}/remote/{{student}}")
    room.configure("[projects.knights]\n[projects.traffic]")
    shutil.copytree(ROOT / ".github", room.folder / ".github")
    for command in (
        ["init"],
        ["add", "."],
        ["commit", "-m", "Course"],
        ["init", "--bare", "../staff"],
    ):
        git(room.folder, *command)
    room.push("student-01", edited("knights"))
    room.push("student-02", variant("knights", "c_ignored"))
    room.push("student-01", {"traffic.py": b"("}, KNIGHTS.replace("knights", "traffic"))

    settings = "--var", "AUTOGRADER_ENABLED=true", "--var", f"GPU_RUNNER={gpu_runner}"
    status, log = act(room.folder, "workflow_dispatch", "record.yml", tmp_path / "store", *settings)
    assert status == 0, log
    git(room.folder, "clone", "--branch", "ledger", tmp_path / "staff", "ledger")
    assert [row["grade"] for row in room.grades().values()] == [100, 70]
    # act passes over a runner that it does not have, where GitHub would wait for it.
    assert room.grades("traffic")["student-01"]["status"] == (
        "incomplete" if gpu_runner else "graded"
    )


def test_feedback_runs_on_what_submit_pushes(tmp_path):
    room = Classroom(tmp_path, 1)
    room.configure(f'release = "{room.remote("student-01")}"')
    work = write(tmp_path / "work", variant("knights", "c_ignored"))
    autograder("submit", "--student", "student-01", "--course", room.folder, cwd=work)
    git(tmp_path, "clone", "--branch", KNIGHTS, room.remote("student-01"), "clone")

    status, log = act(tmp_path / "clone", "push", "feedback.yml", tmp_path / "store")
    assert status == 1
    assert "::error file=puzzle.py,line=" in log, log
    assert "knights: 7/10" in log
    assert (tmp_path / "store/uv.log").read_text().endswith("./course[knights]\n")


def test_the_job_that_runs_student_code_can_write_nothing_and_knows_no_secret():
    job = yaml.safe_load((ROOT / ".github/workflows/record-batch.yml").read_text())["jobs"]["grade"]
    assert job["permissions"] == {"contents": "read"}
    assert "secrets." not in str(job)


def test_the_student_commands_that_ci_runs_on_other_systems():
    path = f"{sys.prefix}/bin{os.pathsep}{os.environ['PATH']}"
    done = run(ROOT / ".ci/student-commands", env=os.environ | {"PATH": path})
    assert done.returncode == 0, done.stdout + done.stderr
