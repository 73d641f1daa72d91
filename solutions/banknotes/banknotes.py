"""Is this banknote forged? Five ways to learn the answer, and how to tell which is best."""

import math
import random
from collections.abc import Callable
from typing import Any

# BEGIN HELPERS
from sklearn.naive_bayes import GaussianNB
from sklearn.svm import SVC

# END HELPERS
Row = list[float]  # the measurements of one note
Rows = list[Row]
Labels = list[int]  # 1 for forged, 0 for genuine
Weights = list[float]  # the bias, then one weight for each measurement
Split = tuple[list[int], list[int]]  # the indexes of the rows to train on, and to test on
Method = Callable[[Rows, Labels, Rows], Labels]  # learns from rows and labels; labels unseen rows


def nearest_neighbours(rows: Rows, labels: Labels, unseen: Rows, k: int = 1) -> Labels:
    """For each unseen row, the commonest label among the k rows nearest to it."""

    # BEGIN SOLUTION
    def vote(note: Row) -> int:
        nearest = sorted(range(len(rows)), key=lambda i: math.dist(rows[i], note))[:k]
        return max((0, 1), key=[labels[i] for i in nearest].count)

    return [vote(note) for note in unseen]
    # END SOLUTION


def threshold(weights: Weights, row: Row) -> int:
    """1 if the bias plus the weighted sum of the row is at least 0, and otherwise 0."""
    # BEGIN SOLUTION
    return int(sum(w * x for w, x in zip(weights, [1, *row], strict=True)) >= 0)
    # END SOLUTION


def train_perceptron(rows: Rows, labels: Labels, rate: float, epochs: int) -> Weights:
    """The weights that the perceptron rule reaches from zero, taking the rows in order."""
    # BEGIN SOLUTION
    weights = [0.0] * (1 + len(rows[0]))
    for _ in range(epochs):
        for row, label in zip(rows, labels, strict=True):
            error = label - threshold(weights, row)
            weights = [w + rate * error * x for w, x in zip(weights, [1, *row], strict=True)]
    return weights
    # END SOLUTION


def perceptron(rows: Rows, labels: Labels, unseen: Rows) -> Labels:
    """For each unseen row, the label that a trained perceptron gives it."""
    order = random.sample(range(len(rows)), len(rows))  # or it favours the kind that comes last
    weights = train_perceptron([rows[i] for i in order], [labels[i] for i in order], 0.1, epochs=30)
    return [threshold(weights, row) for row in unseen]


def support_vector_machine(rows: Rows, labels: Labels, unseen: Rows) -> Labels:
    """For each unseen row, the label from a support vector machine whose boundary can curve."""
    # BEGIN SOLUTION
    return list(SVC().fit(rows, labels).predict(unseen))
    # END SOLUTION


def naive_bayes(rows: Rows, labels: Labels, unseen: Rows) -> Labels:
    """For each unseen row, the likelier label according to Gaussian naive Bayes."""
    # BEGIN SOLUTION
    return list(GaussianNB().fit(rows, labels).predict(unseen))
    # END SOLUTION


def holdout(n: int, share: float) -> Split:
    """The indexes below n, divided at random so that this share of them is for testing."""
    # BEGIN SOLUTION
    order, size = random.sample(range(n), n), round(n * share)
    return order[size:], order[:size]
    # END SOLUTION


def k_fold(n: int, k: int) -> list[Split]:
    """k splits of the indexes below n. Each tests on one of k random folds of near-equal size."""
    # BEGIN SOLUTION
    order = random.sample(range(n), n)
    folds = [order[start::k] for start in range(k)]
    return [(sorted(set(order) - set(fold)), fold) for fold in folds]
    # END SOLUTION


def cross_predict(method: Method, rows: Rows, labels: Labels, splits: list[Split]) -> Labels:
    """For each row in order, the label that the method gives it in the split that tests on it."""
    # BEGIN SOLUTION
    predicted: dict[int, int] = {}
    for train, test in splits:
        lesson = [rows[i] for i in train], [labels[i] for i in train]
        predicted.update(zip(test, method(*lesson, [rows[i] for i in test]), strict=True))
    return [predicted[i] for i in range(len(rows))]
    # END SOLUTION


def accuracy(labels: Labels, predictions: Labels) -> float:
    """The share of all notes that were labelled correctly."""
    # BEGIN SOLUTION
    return proportion([a == b for a, b in zip(labels, predictions, strict=True)])
    # END SOLUTION


def precision(labels: Labels, predictions: Labels) -> float:
    """Of the notes called forged, the share that were. 0 if none was called forged."""
    # BEGIN SOLUTION
    return proportion([real == 1 for real, said in zip(labels, predictions, strict=True) if said])
    # END SOLUTION


def recall(labels: Labels, predictions: Labels) -> float:
    """Of the forged notes, the share that were caught. 0 if none was forged."""
    # BEGIN SOLUTION
    return proportion([said == 1 for real, said in zip(labels, predictions, strict=True) if real])
    # END SOLUTION


# BEGIN HELPERS
def proportion(facts: list[bool]) -> float:
    """The share of these that are true, or 0 if there are none."""
    return sum(facts) / len(facts) if facts else 0


# END HELPERS
def f1(p: float, r: float) -> float:
    """The harmonic mean of a precision and a recall. 0 if both are 0."""
    # BEGIN SOLUTION
    return 2 * p * r / (p + r) if p + r else 0
    # END SOLUTION


def network() -> Any:
    """A new, compiled Keras model, from four measurements to the probability of a forgery."""
    # BEGIN SOLUTION
    import keras  # here, since it takes seconds and nothing else needs it

    model = keras.Sequential(
        [
            keras.Input((4,)),
            keras.layers.Dense(8, activation="relu"),
            keras.layers.Dense(1, activation="sigmoid"),
        ]
    )
    model.compile(optimizer="adam", loss="binary_crossentropy")
    return model
    # END SOLUTION
