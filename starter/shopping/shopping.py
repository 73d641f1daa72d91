"""Predicts whether a visit to an online shop will end in a purchase.

Usage: python shopping.py FILE
"""

import csv
import sys
from collections.abc import Sequence
from pathlib import Path

from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

TEST_SIZE = 0.4  # the share of the visits that is kept back from training

Evidence = list[list[float]]  # a row of 17 numbers for each visit


def load_data(filename: str) -> tuple[Evidence, list[int]]:
    """Each visit in the CSV file as a row of numbers, and its label: 1 for a purchase, else 0."""
    raise NotImplementedError


def train_model(evidence: Evidence, labels: list[int]) -> KNeighborsClassifier:
    """A classifier that gives any visit the label of the one nearest to it in the evidence."""
    raise NotImplementedError


def evaluate(labels: list[int], predictions: Sequence[int]) -> tuple[float, float]:
    """(sensitivity, specificity): the shares of the 1s and of the 0s that were predicted right."""
    raise NotImplementedError


def main() -> None:
    """Train on some of the visits, chosen at random, and report how the rest are predicted."""
    if len(sys.argv) != 2:
        sys.exit("Usage: python shopping.py FILE")
    if not Path(sys.argv[1]).is_file():
        sys.exit(f"There is no file called {sys.argv[1]}.")
    evidence, labels = load_data(sys.argv[1])
    if min(list(labels).count(0), list(labels).count(1)) < 3:
        sys.exit("To train and test, at least three labels must be 0, and three must be 1.")

    # Stratifying gives both parts the same share of buyers.
    train_evidence, test_evidence, train_labels, test_labels = train_test_split(
        evidence, labels, test_size=TEST_SIZE, stratify=labels
    )
    predictions = train_model(train_evidence, train_labels).predict(test_evidence)
    sensitivity, specificity = evaluate(test_labels, predictions)
    print(f"Correct: {(predictions == test_labels).sum()}")
    print(f"Incorrect: {(predictions != test_labels).sum()}")
    print(f"True Positive Rate: {sensitivity:.2%}")
    print(f"True Negative Rate: {specificity:.2%}")


if __name__ == "__main__":
    main()
