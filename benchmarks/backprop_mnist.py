"""Measures the reference solution to backprop on MNIST, against the lecture's recipe.

    python benchmarks/backprop_mnist.py MNIST.npz [--runs N] [--validate] [--reference-only]

The lecture's recipe is 784-200-10 with sigmoids, a rate of 0.2, one sample a step and 7 epochs.
The reference does what `python run.py MNIST.npz` does: one pass, in batches and in single
precision, over the images and four shifted copies of each, without the nearly blank pixels.

Both get one BLAS thread. A time is the CPU time from raw images in memory to a trained network,
so it includes all preparation. Tune only with --validate, which holds out a sixth of the training
images and scores on those in place of the test set.
"""

import os

# BLAS reads these when NumPy is imported.
for library in ("OMP", "OPENBLAS", "MKL"):
    os.environ[f"{library}_NUM_THREADS"] = "1"

import argparse  # noqa: E402
import sys  # noqa: E402
from collections.abc import Callable  # noqa: E402
from pathlib import Path  # noqa: E402
from statistics import median  # noqa: E402
from time import process_time  # noqa: E402
from typing import Any  # noqa: E402

import numpy as np  # noqa: E402

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "solutions" / "backprop"))
digits = __import__("digits")

Read = Callable[[Any], Any]  # from images to labels


def sigmoid(z: Any) -> Any:
    return 1 / (1 + np.exp(-z))


def lecture(training: Any, seed: int, epochs: int = 7, rate: float = 0.2) -> Read:
    """Inputs and targets keep clear of 0 and 1, and errors go back in proportion to the weights."""

    def scaled(images: Any) -> Any:
        return images.reshape(len(images), -1) / 255 * 0.99 + 0.01

    random = np.random.default_rng(seed)
    x, targets = scaled(training.images), np.eye(10)[training.labels] * 0.98 + 0.01
    w1 = random.normal(0, x.shape[1] ** -0.5, (200, x.shape[1]))
    w2 = random.normal(0, 200**-0.5, (10, 200))
    for _ in range(epochs):
        for sample, target in zip(x, targets, strict=True):
            hidden = sigmoid(w1 @ sample)
            output = sigmoid(w2 @ hidden)
            error = target - output
            hidden_error = w2.T @ error
            # The rate scales a vector, which costs far less than scaling the outer product.
            w2 += np.outer(rate * error * output * (1 - output), hidden)
            w1 += np.outer(rate * hidden_error * hidden * (1 - hidden), sample)
    return lambda images: (sigmoid(scaled(images) @ w1.T) @ w2.T).argmax(axis=1)


def reference(training: Any, seed: int) -> Read:
    read: Read = digits.learn(digits.with_shifts(training), digits.MNIST, seed).read
    return read


def held_out(training: Any) -> list[Any]:
    """The training set as five sixths and one sixth."""
    order = np.random.default_rng(0).permutation(len(training.labels))
    parts = np.split(order, [len(order) * 5 // 6])
    return [digits.Digits(training.images[rows], training.labels[rows]) for rows in parts]


def measure(learn: Callable[[Any, int], Read], training: Any, test: Any, seed: int) -> float:
    """Prints the accuracy and the time, and returns the time."""
    start = process_time()
    read = learn(training, seed)
    seconds = process_time() - start
    accuracy = np.mean(read(test.images) == test.labels)
    print(f"{learn.__name__}, seed {seed}: {accuracy:.2%} in {seconds:.2f} CPU seconds", flush=True)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("mnist", help="a file with x_train, y_train, x_test and y_test")
    parser.add_argument("--runs", type=int, default=5, help="seeds for the reference")
    parser.add_argument("--validate", action="store_true", help="leave the test set alone")
    parser.add_argument("--reference-only", action="store_true", help="leave out the slow recipe")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    training, test = digits.mnist(options.mnist)
    if options.validate:
        training, test = held_out(training)
    times = [measure(reference, training, test, seed) for seed in range(options.runs)]
    if not options.reference_only:
        slow = measure(lecture, training, test, 0)
        typical, least = slow / median(times), slow / max(times)
        print(f"The reference is {typical:.1f} times as fast at the median, {least:.1f} at worst.")


if __name__ == "__main__":
    main()
