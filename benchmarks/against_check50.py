"""Times `grade` and a cold `check` beside check50, on the same submissions and cores.

    python benchmarks/against_check50.py CLASS_DIR PEER_CHECKS [PROJECT...]

CLASS_DIR holds <student>/<project>/. PEER_CHECKS holds a folder of check50 checks for each project.
Submissions that reach a time limit are left out: check50 waits a minute for each, which would
flatter us. check50 and `check` have no sandbox of their own, so both run inside bubblewrap.
"""

import argparse
import compileall
import json
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory
from typing import Any

from tabulate import tabulate

from autograder.judge.parallel import available_cores
from autograder.spec.catalog import COURSE, PACKAGE, chosen_projects
from autograder.spec.project import Project

AUTOGRADER, CHECK50 = (Path(sys.executable).with_name(name) for name in ("autograder", "check50"))
COLD_SAMPLE = 5
PATIENCE = 20  # seconds for one submission
LIMIT_REACHED = re.compile("CPU time ran out|MB of memory|sat waiting")


def run(
    command: list[object], folder: Path | None = None, patience: float | None = None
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


def confined(command: list[object], folder: Path, scratch: Path, workers: int) -> float:
    jail: list[object] = ["bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/", "/"]
    jail += ["--dev", "/dev", "--proc", "/proc", "--tmpfs", scratch, "--clearenv"]
    for name, value in {"HOME": scratch, "TMPDIR": scratch, "CHECK50_WORKERS": workers}.items():
        jail += ["--setenv", name, value]
    return run([*jail, "--setenv", "PATH", "/usr/bin", *command], folder, PATIENCE)[0]


def grade(root: Path, project: Project) -> tuple[float, list[dict[str, Any]]]:
    options = ["--project", project.name, "--json", "--quick", "--seed", 1]
    seconds, lines = run([AUTOGRADER, "grade", root, *options])
    return seconds, [json.loads(line) for line in lines.splitlines()]


def distinct_copies(folders: list[Path], project: Project, copies: int, root: Path) -> list[Path]:
    made: list[Path] = []
    for folder in folders * copies:
        made.append(root / f"student-{len(made):04}" / project.name)
        shutil.copytree(folder, made[-1])
        with open(made[-1] / project.main_file, "a") as file:
            file.write(f"\n# {len(made)}\n")  # identical files would be graded once
    return made


def measure(project: Project, arguments: argparse.Namespace, work: Path) -> list[float]:
    results = {
        arguments.class_dir / result["student"] / project.name: result
        for result in grade(arguments.class_dir, project)[1]
    }
    kept = [folder for folder in results if not LIMIT_REACHED.search(json.dumps(results[folder]))]
    scratch, cores = work / "scratch", available_cores()
    scratch.mkdir()
    peer: list[object] = [CHECK50, "--dev", arguments.peer.resolve() / project.name, "-o", "json"]

    while True:  # again if any submission hangs under the peer's checks alone
        root = work / f"class-of-{len(kept)}"
        folders = distinct_copies(kept, project, arguments.copies, root)
        # One check50 for each core, with one worker each, is its fastest way through a class.
        start = time.perf_counter()
        with ThreadPoolExecutor(cores) as pool:
            times = list(pool.map(lambda folder: confined(peer, folder, scratch, 1), folders))
        their_class = time.perf_counter() - start
        ended = [each for each, took in zip(kept, times, strict=False) if took < PATIENCE]
        if ended == kept:
            break
        kept = ended
    our_class = median(grade(root, project)[0] for _ in range(3))

    right = [each for each in kept if results[each]["score"] == results[each]["max_score"]]
    own: list[object] = [AUTOGRADER, "check", project.name, "--quick"]
    their_cold, our_cold = (
        median(confined(command, folder, scratch, cores) for folder in right[:COLD_SAMPLE])
        for command in (peer, own)
    )
    return [
        len(folders),
        *(their_class, our_class, their_class / our_class),
        *(their_cold, our_cold, their_cold / our_cold),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("class_dir", type=Path)
    parser.add_argument("peer", type=Path)
    parser.add_argument("projects", nargs="*")
    parser.add_argument("--copies", type=int, default=1, help="make the class this much larger")
    arguments = parser.parse_args()
    for folder in (PACKAGE, COURSE / "projects"):
        compileall.compile_dir(folder, quiet=1)
    rows = {}
    for project in chosen_projects(arguments.projects):
        with TemporaryDirectory() as work:
            rows[project.name] = measure(project, arguments, Path(work))
        print(project.name, *(f"{n:.2f}" for n in rows[project.name]), file=sys.stderr)
    class_ratio, cold_ratio = (geometric_mean(row[n] for row in rows.values()) for n in (3, 6))
    table: list[list[object]] = [[name, *row] for name, row in rows.items()]
    table.append(["geometric mean", None, None, None, class_ratio, None, None, cold_ratio])
    headers = ["project", "class", "check50 s", "grade s", "ratio", "check50 s", "check s", "ratio"]
    print(tabulate(table, headers, tablefmt="github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
