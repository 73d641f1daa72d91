"""Classroom 50 runs this in the student's checkout. Any exit status but 0 is the grader's fault."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

PROJECT = "@PROJECT@"
BUNDLE = Path(__file__).resolve().parent


def run(*command: str | Path, check: bool = True) -> int:
    # Never in the checkout, where `python -m pip` would run a student's pip.py.
    return subprocess.run(command, cwd=BUNDLE / "grader", check=check).returncode


def main() -> int:
    if os.environ.get("RUNNER_ENVIRONMENT") == "github-hosted":  # a machine for this job alone
        allow_sandbox = "kernel.apparmor_restrict_unprivileged_userns=0"
        run("sh", "-c", f"sudo -n sysctl -w {allow_sandbox}", check=False)
    with TemporaryDirectory() as environment:
        python = Path(environment, "bin", "python")
        run(sys.executable, "-m", "venv", "--without-pip", environment)
        wanted = "-r", BUNDLE / "requirements.txt", "-c", BUNDLE / "constraints.txt"
        run(sys.executable, "-m", "pip", "--python", python, "install", "--quiet", *wanted)
        files = Path.cwd(), Path.cwd() / "result.json"
        return run(python, "-m", "autograder", "host", "classroom50", PROJECT, *files, check=False)


if __name__ == "__main__":
    sys.exit(main())
