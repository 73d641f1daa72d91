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
    # BEGIN SOLUTION
    w1 = random.normal(0, inputs**-0.5, (inputs, units))
    w2 = random.normal(0, units**-0.5, (units, classes))
    return Network(w1, np.zeros(units), w2, np.zeros(classes))
    # END SOLUTION


def softmax(scores: Array) -> Array:
    """Each row of scores as a row of probabilities."""
    # BEGIN SOLUTION
    powers: Array = np.exp(scores - scores.max(axis=1, keepdims=True))  # so that none overflows
    totals: Array = powers.sum(axis=1, keepdims=True)
    return powers / totals
    # END SOLUTION


def forward(network: Network, x: Array) -> tuple[Array, Array]:
    """The hidden units' activations and the classes' probabilities: a row for each row of x."""
    # BEGIN SOLUTION
    hidden = np.maximum(x @ network.w1 + network.b1, 0)
    return hidden, softmax(hidden @ network.w2 + network.b2)
    # END SOLUTION


def cross_entropy(probabilities: Array, labels: Array) -> float:
    """The mean of -ln(the probability given to the right class)."""
    # BEGIN SOLUTION
    right = probabilities[np.arange(len(labels)), labels]
    return float(-np.log(right).mean())
    # END SOLUTION


def numerical_gradient(loss: Callable[[], float], array: Array, h: float = 1e-5) -> Array:
    """The slope of loss() in each entry of the array, found by moving that entry by h each way."""
    # BEGIN SOLUTION
    slopes = np.zeros(array.shape)
    for index, value in np.ndenumerate(array):
        array[index] = value + h
        above = loss()
        array[index] = value - h
        below = loss()
        array[index] = value
        slopes[index] = (above - below) / (2 * h)
    return slopes
    # END SOLUTION


def backward(
    network: Network, x: Array, hidden: Array, probabilities: Array, labels: Array
) -> Network:
    """The gradient of the cross-entropy for every parameter, given what forward returned."""
    # BEGIN SOLUTION
    output_error = probabilities.copy()
    output_error[np.arange(len(labels)), labels] -= 1
    output_error /= len(labels)
    hidden_error = (output_error @ network.w2.T) * (hidden > 0)
    return Network(
        w1=x.T @ hidden_error,
        b1=hidden_error.sum(axis=0),
        w2=hidden.T @ output_error,
        b2=output_error.sum(axis=0),
    )
    # END SOLUTION


def batches(count: int, size: int, random: Generator) -> list[Array]:
    """The numbers below count, shuffled and cut into batches. Only the last may be short."""
    # BEGIN SOLUTION
    order = random.permutation(count)
    return [order[start : start + size] for start in range(0, count, size)]
    # END SOLUTION


def train(network: Network, x: Array, labels: Array, steps: list[tuple[Array, float]]) -> Network:
    """The network after gradient descent. A step is the rows of x to learn from, and a rate."""
    # BEGIN SOLUTION
    for rows, rate in steps:
        batch = x[rows]
        gradients = backward(network, batch, *forward(network, batch), labels[rows])
        for parameter, gradient in zip(network, gradients, strict=True):
            gradient *= rate  # in place, like the next line: a new array would cost more
            parameter -= gradient
    return network
    # END SOLUTION
