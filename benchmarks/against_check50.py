"""Times `grade`, a cold `check` and `--watch` beside check50, on the same submissions and cores.

    python benchmarks/against_check50.py CLASS_DIR PEER_CHECKS [PROJECT...]

CLASS_DIR holds <student>/<project>/. PEER_CHECKS holds a folder of check50 checks for each project.
Submissions that reach a time limit are left out: check50 waits a minute for each, which would
flatter us. check50 and `check` have no sandbox of their own, so both run inside bubblewrap.
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory

from tabulate import tabulate

from autograder.judge.parallel import available_cores
from autograder.spec.catalog import chosen_projects
from autograder.spec.project import Project
from benchmarks import running
from benchmarks.made_up_term import CORE
from benchmarks.running import AUTOGRADER, CHECK50, Command, distinct_copies, grade, jail, run

COLD_SAMPLE = 5
PATIENCE = 20  # seconds for one submission
NOISY_BELOW = 10  # seconds for a class; check50 is timed only once on a slower one
RATIOS = "class ratio", "cold ratio", "watch ratio"


def measure(project: Project, arguments: argparse.Namespace, work: Path) -> dict[str, float]:
    results = grade(arguments.class_dir, project)[1]
    kept = running.within_limits(results)
    scratch, cores = work / "scratch", available_cores()
    scratch.mkdir()
    peer: Command = [CHECK50, "--dev", arguments.peer.resolve() / project.name, "-o", "json"]

    def seconds(folder: Path, command: Command = peer, workers: int = 1) -> float:
        return run([*jail(scratch, workers), *command], folder, PATIENCE)[0]

    def their_class_times(folders: list[Path]) -> tuple[float, list[float]]:
        # One check50 for each core, with one worker each, is its fastest way through a class.
        start = time.perf_counter()
        with ThreadPoolExecutor(cores) as pool:
            times = list(pool.map(seconds, folders))
        return time.perf_counter() - start, times

    while True:  # again if any submission hangs under the peer's checks alone
        root = work / f"class-of-{len(kept)}"
        folders = distinct_copies(kept * arguments.copies, project, root)
        first, times = their_class_times(folders)
        ended = [each for each, took in zip(kept, times, strict=False) if took < PATIENCE]
        if ended == kept:
            break
        kept = ended
    theirs, ours = [first], [grade(root, project)[0]]
    for _ in range(2):  # in turn, so that a slow spell of the machine falls on both
        theirs += [their_class_times(folders)[0]] if first < NOISY_BELOW else []
        ours.append(grade(root, project)[0])
    their_class, our_class = median(theirs), median(ours)

    right = [
        copy
        for each, copy in zip(kept, folders, strict=False)
        if results[each]["score"] == results[each]["max_score"]
    ][:COLD_SAMPLE]
    own: Command = [AUTOGRADER, "check", project.name, "--quick"]
    if "FAIL" in (said := run([*jail(scratch), *own], right[0])[1]):
        sys.exit(f"A failure would be timed in place of a whole check:\n{said}")
    their_cold, our_cold = (
        median(seconds(folder, command, cores) for folder in right) for command in (peer, own)
    )
    watch = median(running.recheck_seconds(jail(scratch), project, folder) for folder in right[:3])
    return {
        "class": len(folders),
        "check50 s": their_class,
        "grade s": our_class,
        "class ratio": their_class / our_class,
        "one check50 s": their_cold,
        "check s": our_cold,
        "cold ratio": their_cold / our_cold,
        "watch s": watch,
        "watch ratio": their_cold / watch,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("class_dir", type=Path)
    parser.add_argument("peer", type=Path)
    parser.add_argument("projects", nargs="*")
    parser.add_argument("--copies", type=int, default=1, help="make the class this much larger")
    arguments = parser.parse_args()
    running.compile_the_grader()
    rows = {}
    for project in [each for each in chosen_projects(arguments.projects) if not each.lab]:
        with TemporaryDirectory() as work:
            rows[project.name] = measure(project, arguments, Path(work))
        print(project.name, *(f"{n:.2f}" for n in rows[project.name].values()), file=sys.stderr)
    groups = {"all": [*rows], **({"core eight": CORE} if rows.keys() > {*CORE} else {})}
    for group, names in groups.items():
        means = {key: geometric_mean(rows[name][key] for name in names) for key in RATIOS}
        rows[f"geometric mean, {group}"] = means
    table = [{"project": name, **row} for name, row in rows.items()]
    print(tabulate(table, "keys", tablefmt="github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
