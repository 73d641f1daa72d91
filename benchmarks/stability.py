"""Shows whether real submissions keep their verdicts on other seeds, and on a loaded machine.

    python benchmarks/stability.py CLASS_DIR [PROJECT...]

A verdict is whether a submission has full marks. The exit status is 1 if any verdict moves. Faulty
work may lose different checks on different cases, so moving scores are listed too.
"""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tabulate import tabulate

from autograder.judge.parallel import available_cores
from autograder.spec.catalog import chosen_projects
from autograder.spec.project import Project
from benchmarks.running import Results, grade

BUSY_LOOPS_PER_CORE = 2


@contextmanager
def load() -> Iterator[None]:
    count = BUSY_LOOPS_PER_CORE * available_cores()
    loops = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(count)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


def lost(results: Results, folder: Path) -> set[str]:
    return {check["name"] for check in results[folder]["checks"] if check["status"] != "passed"}


def measure(root: Path, project: Project, seeds: int, quick: bool) -> dict[str, int]:
    runs = [grade(root, project, seed, quick)[1] for seed in range(1, seeds + 1)]
    with load():
        loaded = grade(root, project, 1, quick)[1]
    row = {"submissions": len(loaded), "seeds": seeds}
    row |= dict.fromkeys(["verdict moves", "score moves", "moves under load"], 0)
    for folder in loaded:
        losses = [lost(results, folder) for results in runs]
        moving = set.union(*losses) - set.intersection(*losses)
        for name in moving:
            failing = [seed for seed, names in enumerate(losses, start=1) if name in names]
            print(f"{folder} loses {name} only on seeds {failing}", file=sys.stderr)
        row["verdict moves"] += any(losses) and not all(losses)
        row["score moves"] += bool(moving)
        row["moves under load"] += lost(loaded, folder) != losses[0]
    return row


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("class_dir", type=Path)
    parser.add_argument("projects", nargs="*")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--training-seeds", type=int, default=5)
    arguments = parser.parse_args()
    root, rows = arguments.class_dir, {}
    for project in chosen_projects(arguments.projects):
        if any(root.glob(f"*/{project.name}")):
            rows[project.name] = measure(root, project, arguments.seeds, quick=True)
            if project.trains and arguments.training_seeds:
                trained = measure(root, project, arguments.training_seeds, quick=False)
                rows[f"{project.name}, training"] = trained
    print(tabulate([{"": name, **row} for name, row in rows.items()], "keys", tablefmt="github"))
    return any(row["verdict moves"] or row["moves under load"] for row in rows.values())


if __name__ == "__main__":
    sys.exit(main())
