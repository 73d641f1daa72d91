"""Measures how often right work would fail backprop's `learns` check by bad luck.

    python benchmarks/backprop_luck.py [--tasks N]

The check takes the best of three starts. Its bound holds if one start fails under 1 time in 200.
"""

import argparse
import sys
from pathlib import Path
from random import Random

from projects.backprop import cases, checks, probes

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "solutions" / "backprop"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tasks", type=int, default=300, help="each has three starts")
    count = parser.parse_args().tasks
    if count < 1:
        parser.error("--tasks must be at least 1")
    reference = __import__("backprop")
    scores = [
        checks.accuracy(predictions, task.test.labels)
        for seed in range(count)
        for task in cases.tasks(Random(seed))
        for predictions in probes.learn(
            reference, task.training.x, task.training.labels, task.test.x, cases.RECIPE, task.seeds
        )
    ]
    failed = sum(score < checks.PASS_MARK for score in scores)
    print(f"{failed} of {len(scores)} starts failed. The worst got {min(scores):.1%} right.")


if __name__ == "__main__":
    main()
