"""Measures the reference solution to handwriting on real data.

    python benchmarks/handwriting_accuracy.py FOLDER... [--epochs N] [--seed N]

A folder holds one data set, as `autograder data handwriting` leaves it. Each network is trained as
run.py trains it, and meets the test images once, after the last epoch.
"""

import argparse
import sys
import time
from contextlib import redirect_stdout
from pathlib import Path

import keras

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "solutions" / "handwriting"))
data, handwriting = map(__import__, ["data", "handwriting"])

NETWORKS = {
    "convolutional": handwriting.convolutional_model,
    "dense": lambda shape, classes: handwriting.dense_model(shape, classes, 256, 0.001),
}


def measure(folder: str, network: str, epochs: int, seed: int) -> str:
    *parts, test, names = data.load(folder)
    examples = [(images, handwriting.one_hot(labels, len(names))) for images, labels in parts]
    keras.utils.set_random_seed(seed)
    start = time.process_time()
    model = NETWORKS[network](test.images.shape[1:], len(names))
    with redirect_stdout(sys.stderr):
        handwriting.train(model, *examples, epochs)
    seconds = time.process_time() - start
    counts = handwriting.confusion_matrix(test.labels, model.predict(test.images, verbose=0))
    return (
        f"{folder}, {network}: {counts.trace() / counts.sum():.2%} of {counts.sum():,} test images;"
        f" {model.count_params():,} parameters; {epochs} epochs in {seconds:.0f} CPU s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for network in NETWORKS:
        for folder in arguments.folders:
            print(measure(folder, network, arguments.epochs, arguments.seed), flush=True)


if __name__ == "__main__":
    main()
