"""Compares the methods in banknotes.py, on made-up notes or on a file of real ones."""

import argparse

import banknotes
import notes
import numpy as np
import plots
from banknotes import Labels, Method, Rows, Split

TEST_SHARE, FOLDS, EPOCHS = 0.4, 5, 20

METHODS: dict[str, Method] = {
    "nearest neighbour": banknotes.nearest_neighbours,
    "perceptron": banknotes.perceptron,
    "SVM": banknotes.support_vector_machine,
    "naive Bayes": banknotes.naive_bayes,
}


def neural_network(rows: Rows, labels: Labels, unseen: Rows) -> Labels:
    """For each unseen row, the label that a trained network thinks likelier."""
    model = banknotes.network()
    model.fit(np.array(rows), np.array(labels), epochs=EPOCHS, verbose=0)
    return [int(chance >= 0.5) for [chance] in model(np.array(unseen)).numpy()]


def examine(method: Method, rows: Rows, labels: Labels, split: Split) -> tuple[Labels, Labels]:
    """The true labels of the split's test rows, and the method's predictions for them."""
    train, test = split
    lesson = [rows[i] for i in train], [labels[i] for i in train]
    return [labels[i] for i in test], method(*lesson, [rows[i] for i in test])


def scores(labels: Labels, predictions: Labels) -> str:
    p, r = banknotes.precision(labels, predictions), banknotes.recall(labels, predictions)
    figures = banknotes.accuracy(labels, predictions), p, r, banknotes.f1(p, r)
    return "".join(f"{figure:11.1%}" for figure in figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", help="a CSV file: four measurements, then 0 or 1")
    parser.add_argument("--network", action="store_true", help="train the Keras network too")
    arguments = parser.parse_args()
    try:
        rows, labels = notes.load(arguments.file) if arguments.file else notes.made_up()
    except (OSError, ValueError) as error:
        parser.error(f"cannot use {arguments.file}: {error}")

    split, folds = banknotes.holdout(len(rows), TEST_SHARE), banknotes.k_fold(len(rows), FOLDS)
    print(f"Training on {len(split[0])} notes, and testing on {len(split[1])}.")
    headings = "accuracy", "precision", "recall", "F1", f"{FOLDS}-fold"
    print(f"{'':17}" + "".join(f"{heading:>11}" for heading in headings))
    for name, method in METHODS.items():
        folded = banknotes.accuracy(labels, banknotes.cross_predict(method, rows, labels, folds))
        print(f"{name:17}{scores(*examine(method, rows, labels, split))}{folded:11.1%}")
    if arguments.network:
        print(f"{'network':17}{scores(*examine(neural_network, rows, labels, split))}")
    plots.boundaries(METHODS, rows, labels).savefig("boundaries.png")
    print("Drew boundaries.png.")


if __name__ == "__main__":
    main()
