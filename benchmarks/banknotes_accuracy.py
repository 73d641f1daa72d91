"""Compares the reference solution to banknotes with the lecture's four accuracies, on real notes.

    python benchmarks/banknotes_accuracy.py BANKNOTES.csv [--splits N] [--networks N]

Each of the lecture's figures comes from one random split, with 40% held out. So it has a 95%
interval of its own (Clopper-Pearson), in which the reference's mean over many splits should lie.
The middle 95% of the reference's single splits is shown too. Exits with 1 if a mean lies outside.
"""

import argparse
import random
import sys
from pathlib import Path
from typing import Any

import numpy as np
from scipy.stats import binomtest

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "solutions" / "banknotes"))
banknotes, notes, run = map(__import__, ["banknotes", "notes", "run"])

LECTURE = {"perceptron": 0.987, "SVM": 0.995, "nearest neighbour": 1.0, "naive Bayes": 0.85}


def accuracies(method: Any, rows: Any, labels: Any, count: int) -> list[float]:
    """Every method meets the same splits."""
    random.seed(0)
    splits = [banknotes.holdout(len(rows), run.TEST_SHARE) for _ in range(count)]
    return [banknotes.accuracy(*run.examine(method, rows, labels, split)) for split in splits]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("csv")
    parser.add_argument("--splits", type=int, default=100)
    parser.add_argument("--networks", type=int, default=0, help="Keras networks to train as well")
    arguments = parser.parse_args()
    if arguments.splits < 1:
        parser.error("--splits must be at least 1")
    try:
        rows, labels = notes.load(arguments.csv)
    except (OSError, ValueError) as error:
        parser.error(f"cannot use {arguments.csv}: {error}")
    tested = round(len(rows) * run.TEST_SHARE)
    print(f"{len(rows):,} notes, {tested} held out, {arguments.splits} splits")
    print("| Method | Lecture | Its 95% interval | Our mean | 95% of our splits | Within |")
    print("|---|---|---|---|---|---|")
    within = []
    for name, figure in LECTURE.items():
        low, high = binomtest(round(figure * tested), tested).proportion_ci()
        ours = accuracies(run.METHODS[name], rows, labels, arguments.splits)
        mean, (least, most) = np.mean(ours), np.quantile(ours, [0.025, 0.975])
        within.append(low <= mean <= high)
        print(
            f"| {name} | {figure:.1%} | {low:.1%} to {high:.1%} | {mean:.2%} "
            f"| {least:.1%} to {most:.1%} | {'yes' if within[-1] else 'NO'} |"
        )
    if arguments.networks > 0:
        import keras

        keras.utils.set_random_seed(0)
        ours = accuracies(run.neural_network, rows, labels, arguments.networks)
        print(f"Network: mean {np.mean(ours):.1%}, from {min(ours):.1%} to {max(ours):.1%}")
    sys.exit(0 if all(within) else 1)


if __name__ == "__main__":
    main()
