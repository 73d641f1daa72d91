"""Is this banknote forged? Five ways to learn the answer, and how to tell which is best."""

import math
import random
from collections.abc import Callable
from typing import Any

Row = list[float]  # the measurements of one note
Rows = list[Row]
Labels = list[int]  # 1 for forged, 0 for genuine
Weights = list[float]  # the bias, then one weight for each measurement
Split = tuple[list[int], list[int]]  # the indexes of the rows to train on, and to test on
Method = Callable[[Rows, Labels, Rows], Labels]  # learns from rows and labels; labels unseen rows


def nearest_neighbours(rows: Rows, labels: Labels, unseen: Rows, k: int = 1) -> Labels:
    """For each unseen row, the commonest label among the k rows nearest to it."""

    raise NotImplementedError


def threshold(weights: Weights, row: Row) -> int:
    """1 if the bias plus the weighted sum of the row is at least 0, and otherwise 0."""
    raise NotImplementedError


def train_perceptron(rows: Rows, labels: Labels, rate: float, epochs: int) -> Weights:
    """The weights that the perceptron rule reaches from zero, taking the rows in order."""
    raise NotImplementedError


def perceptron(rows: Rows, labels: Labels, unseen: Rows) -> Labels:
    """For each unseen row, the label that a trained perceptron gives it."""
    order = random.sample(range(len(rows)), len(rows))  # or it favours the kind that comes last
    weights = train_perceptron([rows[i] for i in order], [labels[i] for i in order], 0.1, epochs=30)
    return [threshold(weights, row) for row in unseen]


def support_vector_machine(rows: Rows, labels: Labels, unseen: Rows) -> Labels:
    """For each unseen row, the label from a support vector machine whose boundary can curve."""
    raise NotImplementedError


def naive_bayes(rows: Rows, labels: Labels, unseen: Rows) -> Labels:
    """For each unseen row, the likelier label according to Gaussian naive Bayes."""
    raise NotImplementedError


def holdout(n: int, share: float) -> Split:
    """The indexes below n, divided at random so that this share of them is for testing."""
    raise NotImplementedError


def k_fold(n: int, k: int) -> list[Split]:
    """k splits of the indexes below n. Each tests on one of k random folds of near-equal size."""
    raise NotImplementedError


def cross_predict(method: Method, rows: Rows, labels: Labels, splits: list[Split]) -> Labels:
    """For each row in order, the label that the method gives it in the split that tests on it."""
    raise NotImplementedError


def accuracy(labels: Labels, predictions: Labels) -> float:
    """The share of all notes that were labelled correctly."""
    raise NotImplementedError


def precision(labels: Labels, predictions: Labels) -> float:
    """Of the notes called forged, the share that were. 0 if none was called forged."""
    raise NotImplementedError


def recall(labels: Labels, predictions: Labels) -> float:
    """Of the forged notes, the share that were caught. 0 if none was forged."""
    raise NotImplementedError


def f1(p: float, r: float) -> float:
    """The harmonic mean of a precision and a recall. 0 if both are 0."""
    raise NotImplementedError


def network() -> Any:
    """A new, compiled Keras model, from four measurements to the probability of a forgery."""
    raise NotImplementedError
