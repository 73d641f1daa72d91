"""A network of three layers, trained by backpropagation. Try it with `python run.py`."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

Array = np.ndarray[Any, Any]


class Network(NamedTuple):
    """The parameters of a network, or the gradient of the loss for each of them."""

    w1: Array  # (inputs, units)
    b1: Array  # (units,)
    w2: Array  # (units, classes)
    b2: Array  # (classes,)


def initialise(inputs: int, units: int, classes: int, random: Generator) -> Network:
    """Biases of 0, and normal weights with a deviation of 1 / sqrt(the layer's inputs)."""
    raise NotImplementedError


def softmax(scores: Array) -> Array:
    """Each row of scores as a row of probabilities."""
    raise NotImplementedError


def forward(network: Network, x: Array) -> tuple[Array, Array]:
    """The hidden units' activations and the classes' probabilities: a row for each row of x."""
    raise NotImplementedError


def cross_entropy(probabilities: Array, labels: Array) -> float:
    """The mean of -ln(the probability given to the right class)."""
    raise NotImplementedError


def numerical_gradient(loss: Callable[[], float], array: Array, h: float = 1e-5) -> Array:
    """The slope of loss() in each entry of the array, found by moving that entry by h each way."""
    raise NotImplementedError


def backward(
    network: Network, x: Array, hidden: Array, probabilities: Array, labels: Array
) -> Network:
    """The gradient of the cross-entropy for every parameter, given what forward returned."""
    raise NotImplementedError


def batches(count: int, size: int, random: Generator) -> list[Array]:
    """The numbers below count, shuffled and cut into batches. Only the last may be short."""
    raise NotImplementedError


def train(network: Network, x: Array, labels: Array, steps: list[tuple[Array, float]]) -> Network:
    """The network after gradient descent. A step is the rows of x to learn from, and a rate."""
    raise NotImplementedError
