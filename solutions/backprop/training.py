"""Puts your functions together: to learn, to predict, and to test one against another."""

from typing import NamedTuple

import backprop
import numpy as np
from backprop import Array, Network


class Recipe(NamedTuple):
    units: int
    epochs: int
    batch_size: int
    rate: float  # of the first step. It then falls steadily to 0


def fit(x: Array, labels: Array, recipe: Recipe, seed: int) -> Network:
    """A new network, trained to give each row of x its label."""
    random = np.random.default_rng(seed)
    start = backprop.initialise(x.shape[1], recipe.units, int(labels.max()) + 1, random)
    # Products are about twice as fast in single precision, but only if both sides have it.
    network = Network(*(parameter.astype(x.dtype) for parameter in start))
    epochs = (backprop.batches(len(x), recipe.batch_size, random) for _ in range(recipe.epochs))
    plan = [rows for epoch in epochs for rows in epoch]
    steps = [(rows, recipe.rate * (1 - done / len(plan))) for done, rows in enumerate(plan)]
    return Network(*backprop.train(network, x, labels, steps))


def predict(network: Network, x: Array) -> Array:
    """The likeliest class for each row of x."""
    labels: Array = backprop.forward(network, x)[1].argmax(axis=1)
    return labels


def gradient_gaps() -> dict[str, float]:
    """For each parameter of a small network, how far backward is from numerical_gradient."""
    random = np.random.default_rng(0)
    network = Network(*backprop.initialise(4, 5, 3, random))
    x, labels = random.normal(size=(6, 4)), random.integers(3, size=6)

    def loss() -> float:
        return backprop.cross_entropy(backprop.forward(network, x)[1], labels)

    gradients = backprop.backward(network, x, *backprop.forward(network, x), labels)
    return {
        name: float(abs(gradient - backprop.numerical_gradient(loss, parameter)).max())
        for name, parameter, gradient in zip(Network._fields, network, gradients, strict=True)
    }
