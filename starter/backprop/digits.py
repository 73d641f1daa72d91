"""Handwritten digits: where they come from, and how they become a network's inputs."""

from typing import NamedTuple

import numpy as np
from backprop import Array, Network
from training import Recipe, fit, predict

SMALL = Recipe(units=64, epochs=30, batch_size=32, rate=0.5)
# Chosen on 10,000 images held out of MNIST's training set. It expects `with_shifts`.
MNIST = Recipe(units=256, epochs=1, batch_size=128, rate=1.5)
FAINT = 2  # a pixel whose mean is below this is nearly always blank, and not worth its weights


class Digits(NamedTuple):
    images: Array  # (count, height, width), from 0 for paper to 255 for ink
    labels: Array


def small_digits() -> tuple[Digits, Digits]:
    """The 8 x 8 digits that come with scikit-learn: two thirds to train on, and a third to test."""
    from sklearn.datasets import load_digits  # slow to import, and MNIST does without it

    data = load_digits()
    images, labels = data.images * 255 / 16, data.target
    test = np.arange(len(labels)) % 3 == 0
    return Digits(images[~test], labels[~test]), Digits(images[test], labels[test])


def mnist(path: str) -> tuple[Digits, Digits]:
    """The training set and the test set, from a file in Keras's layout."""
    with np.load(path) as data:
        return Digits(data["x_train"], data["y_train"]), Digits(data["x_test"], data["y_test"])


def with_shifts(digits: Digits) -> Digits:
    """Five times as many: each image as it is, and moved a pixel up, down, left and right."""
    moved = [np.roll(digits.images, by, axis) for by in (-1, 1) for axis in (1, 2)]
    return Digits(np.concatenate([digits.images, *moved]), np.tile(digits.labels, 5))


def inputs(images: Array, average: Array) -> Array:
    """A row for each image: how its pixels differ from the average's, less the faint ones."""
    used = np.flatnonzero(average >= FAINT)
    x = images.reshape(len(images), -1).take(used, axis=1).astype(np.float32)
    x -= average.take(used)
    x /= 255
    return x


class Reader(NamedTuple):
    network: Network
    average: Array  # of the training images

    def read(self, images: Array) -> Array:
        return predict(self.network, inputs(images, self.average))


def learn(digits: Digits, recipe: Recipe, seed: int = 0) -> Reader:
    average = digits.images.mean(axis=0, dtype=np.float32)
    return Reader(fit(inputs(digits.images, average), digits.labels, recipe, seed), average)
