"""Shows that the training check of banknotes keeps its verdicts from seed to seed.

    python benchmarks/banknotes_seeds.py [--seeds N]

It runs that check alone, through one warm server, on the reference, the alternatives and the
mistakes that it should catch. A seed changes both the notes and the network's first weights.
"""

import argparse
import sys
from contextlib import closing

from autograder.authoring.variants import REFERENCE, Variant, load_variants
from autograder.judge.student import Setting
from autograder.judge.verdict import run_check
from autograder.runner.choice import open_launcher
from autograder.runner.launcher import Launcher
from autograder.spec.catalog import find_project
from autograder.spec.results import CheckResult

PROJECT = find_project("banknotes")
[TRAINING] = [check for check in PROJECT.checks() if check.trains]


def attempt(launcher: Launcher, variant: Variant, seed: int) -> CheckResult:
    reseeded = f"{variant.define}\nimport keras\nkeras.utils.set_random_seed({seed})"
    files = variant._replace(define=reseeded).apply(PROJECT)
    launcher.load(files, list(PROJECT.packages))
    setting = Setting(PROJECT, files, launcher, seed)
    try:
        return run_check(TRAINING, setting)
    finally:
        setting.stop_worker()
        launcher.unload()


def summary(results: list[CheckResult]) -> str:
    measured = [dict(result.measurements) for result in results]
    accuracies = [each.get("accuracy", 0) for each in measured]
    steps = [each.get("training steps", 0) for each in measured]
    return (
        f"accuracy {min(accuracies):.1%} to {max(accuracies):.1%}, "
        f"{min(steps):,.0f} to {max(steps):,.0f} steps"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    seeds = range(max(1, parser.parse_args().seeds))
    variants = [each for each in load_variants(PROJECT) if each.caught_by in ("", TRAINING.name)]
    steady = True
    with closing(open_launcher(PROJECT.folder / "probes.py", "none", ())) as launcher:
        for variant in [REFERENCE, *variants]:
            results = [attempt(launcher, variant, seed) for seed in seeds]
            wanted = "failed" if variant.caught_by else "passed"
            kept = sum(result.status == wanted for result in results)
            steady &= kept == len(seeds)
            print(f"{variant.name} {wanted} {kept} of {len(seeds)}: {summary(results)}", flush=True)
    sys.exit(0 if steady else 1)


if __name__ == "__main__":
    main()
