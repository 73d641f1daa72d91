"""How the benchmarks run commands, and make classes out of real submissions."""

import compileall
import json
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any

from autograder.spec.catalog import COURSE, PACKAGE
from autograder.spec.project import Project

AUTOGRADER, CHECK50, PYTEST = map(
    Path(sys.executable).with_name, ["autograder", "check50", "pytest"]
)
LIMIT_REACHED = re.compile("CPU time ran out|MB of memory|sat waiting")

# A child's peak memory starts at its parent's, so a small process starts the command.
_METER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)
"""

Command = Sequence[object]
Results = dict[Path, dict[str, Any]]  # by the submission's folder


def compile_the_grader() -> None:
    for folder in (PACKAGE, COURSE / "projects"):
        compileall.compile_dir(folder, quiet=1)


def run(
    command: Command, folder: Path | None = None, patience: float | None = None
) -> tuple[float, str]:
    """Wall seconds and output."""
    start = time.perf_counter()
    try:
        done = subprocess.run(
            [*map(str, command)], cwd=folder, capture_output=True, text=True, timeout=patience
        )
    except subprocess.TimeoutExpired as expired:
        return expired.timeout, ""
    if done.returncode not in (0, 1) or not done.stdout:
        sys.exit(f"{command} in {folder} failed:\n{done.stdout}{done.stderr}")
    return time.perf_counter() - start, done.stdout


def command_costs(name: str, *options: object) -> dict[str, float]:
    command = map(str, [AUTOGRADER, name, *options])
    figures = map(float, subprocess.check_output([sys.executable, "-c", _METER, *command]).split())
    return dict(zip([f"{name}, s", f"{name}, CPU s", f"{name}, peak MB"], figures, strict=True))


def jail(scratch: Path, check50_workers: int = 1) -> list[object]:
    """The start of a command line, for what runs real submissions without a sandbox of its own."""
    words: list[object] = ["bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/", "/"]
    words += ["--dev", "/dev", "--proc", "/proc", "--tmpfs", scratch, "--clearenv"]
    variables = {"HOME": scratch, "TMPDIR": scratch, "CHECK50_WORKERS": check50_workers}
    for name, value in {**variables, "PATH": "/usr/bin"}.items():
        words += ["--setenv", name, value]
    return words


def grade(root: Path, project: Project, seed: int = 1, quick: bool = True) -> tuple[float, Results]:
    options = ["--project", project.name, "--json", "--seed", seed, *["--quick"] * quick]
    seconds, lines = run([AUTOGRADER, "grade", root, *options])
    results = map(json.loads, lines.splitlines())
    return seconds, {root / result["student"] / project.name: result for result in results}


def within_limits(results: Results) -> list[Path]:
    return [folder for folder in results if not LIMIT_REACHED.search(json.dumps(results[folder]))]


def distinct_copies(folders: list[Path], project: Project, root: Path) -> list[Path]:
    made: list[Path] = []
    for folder in folders:
        made.append(root / f"student-{len(made):04}" / project.name)
        shutil.copytree(folder, made[-1])
        touch_up(made[-1] / project.main_file, len(made))
    return made


def touch_up(path: Path, number: int) -> None:
    with path.open("a") as file:
        file.write(f"\n# {number}\n")  # identical files would be graded once


def recheck_seconds(prefix: Command, project: Project, folder: Path, saves: int = 3) -> float:
    """From a save to the end of its result, in `check --watch --quick`."""
    command = map(str, [*prefix, AUTOGRADER, "check", project.name, "--watch", "--quick", "--json"])
    pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    times = []
    with subprocess.Popen([*command], cwd=folder, **pipes) as watcher:
        assert watcher.stdout
        watcher.stdout.readline()
        for number in range(saves):
            time.sleep(0.2)
            start = time.perf_counter()
            touch_up(folder / project.main_file, number)
            if not watcher.stdout.readline():
                sys.exit(f"--watch ended in {folder}.")
            times.append(time.perf_counter() - start)
        watcher.terminate()
    return median(times)
