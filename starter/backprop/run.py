"""Tests your gradients, trains your network on handwritten digits, and draws what it learnt.

python run.py [mnist/mnist.npz]
"""

import argparse
import sys
from time import process_time
from zipfile import BadZipFile

import digits
from training import gradient_gaps

PICTURE = "backprop.png"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("mnist", nargs="?", help="in place of scikit-learn's small digits")
    path = parser.parse_args().mnist

    gaps = gradient_gaps()
    print("Largest gaps between backward and numerical_gradient:")
    print("  " + ", ".join(f"{name} {gap:.0e}" for name, gap in gaps.items()))
    if not all(gap < 1e-6 for gap in gaps.values()):
        sys.exit("Each should be below 1e-06. Mend that before you train.")

    try:
        training, test = digits.mnist(path) if path else digits.small_digits()
    except (OSError, EOFError, KeyError, TypeError, ValueError, BadZipFile):
        sys.exit(f"Cannot read MNIST from {path}. `autograder data` downloads it.")
    start = process_time()
    if path:
        reader = digits.learn(digits.with_shifts(training), digits.MNIST)
    else:
        reader = digits.learn(training, digits.SMALL)
    print(f"Trained on {len(training.labels)} images in {process_time() - start:.2f} CPU seconds.")

    guesses = reader.read(test.images)
    print(f"Right on {(guesses == test.labels).mean():.2%} of {len(guesses)} unseen images.")

    from plots import draw  # slow to import, so it waits until there is something to draw

    draw(reader, test, guesses, PICTURE)
    print(f"Saved {PICTURE}")


if __name__ == "__main__":
    main()
