"""What should this diamond cost? Fit a curve to past sales: by formula, then by going downhill."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

EPSILON = 1e-8  # keeps a division from being by zero

Vector = NDArray[Any]  # one dimension, of floats
Gradient = Callable[[Vector, Vector, Vector], Vector]  # from weights, xs and ys


def predict(weights: Vector, xs: Vector | float) -> Vector:
    """weights[0] + weights[1] * x + weights[2] * x**2 + ..., for each x."""
    return np.polyval(weights[::-1], xs)


def covariance(xs: Vector, ys: Vector) -> float:
    """The sample covariance: how far xs and ys stray from their means together."""
    # BEGIN SOLUTION
    return float((xs - xs.mean()) @ (ys - ys.mean()) / (len(xs) - 1))
    # END SOLUTION


def correlation(xs: Vector, ys: Vector) -> float:
    """The covariance without its units: from -1 to 1."""
    # BEGIN SOLUTION
    return float(covariance(xs, ys) / np.sqrt(covariance(xs, xs) * covariance(ys, ys)))
    # END SOLUTION


def least_squares(xs: Vector, ys: Vector) -> Vector:
    """The weights [intercept, slope] of the line with the least L2 loss."""
    # BEGIN SOLUTION
    slope = covariance(xs, ys) / covariance(xs, xs)
    return np.array([ys.mean() - slope * xs.mean(), slope])
    # END SOLUTION


def l1_loss(actual: Vector, predicted: Vector) -> float:
    """The mean absolute error."""
    # BEGIN SOLUTION
    return float(np.mean(abs(actual - predicted)))
    # END SOLUTION


def l2_loss(actual: Vector, predicted: Vector) -> float:
    """The mean squared error."""
    # BEGIN SOLUTION
    return float(np.mean((actual - predicted) ** 2))
    # END SOLUTION


def cost(weights: Vector, xs: Vector, ys: Vector, strength: float = 0) -> float:
    """The L2 loss, plus strength times the sum of the squares of all weights but the intercept."""
    # BEGIN SOLUTION
    return l2_loss(ys, predict(weights, xs)) + strength * float(np.sum(weights[1:] ** 2))
    # END SOLUTION


def gradient(weights: Vector, xs: Vector, ys: Vector, strength: float = 0) -> Vector:
    """How fast the cost rises with each weight."""
    # BEGIN SOLUTION
    errors = predict(weights, xs) - ys
    of_loss: Vector = np.array([2 * np.mean(errors * xs**power) for power in range(len(weights))])
    of_penalty: Vector = 2 * strength * np.append(0, weights[1:])
    return of_loss + of_penalty
    # END SOLUTION


class Optimiser(Protocol):
    def step(self, weights: Vector, slope: Vector) -> Vector:
        """New weights, given the gradient at these. The arguments are left as they were."""


@dataclass
class SGD:
    rate: float

    def step(self, weights: Vector, slope: Vector) -> Vector:
        """New weights, straight downhill from these."""
        # BEGIN SOLUTION
        return weights - self.rate * slope
        # END SOLUTION


@dataclass
class Momentum:
    rate: float
    beta: float = 0.9
    velocity: Vector | float = 0.0

    def step(self, weights: Vector, slope: Vector) -> Vector:
        """New weights, after rolling on with some of the speed of earlier steps."""
        # BEGIN SOLUTION
        self.velocity = self.beta * self.velocity - self.rate * slope
        return weights + self.velocity
        # END SOLUTION


@dataclass
class AdaGrad:
    rate: float
    squares: Vector | float = 0.0

    def step(self, weights: Vector, slope: Vector) -> Vector:
        """New weights. Those whose slopes have been steep move more cautiously."""
        # BEGIN SOLUTION
        self.squares = self.squares + slope**2
        caution: Vector = np.sqrt(self.squares) + EPSILON
        return weights - self.rate * slope / caution
        # END SOLUTION


@dataclass
class Adam:
    rate: float
    beta1: float = 0.9
    beta2: float = 0.999
    mean: Vector | float = 0.0
    mean_square: Vector | float = 0.0
    steps: int = 0

    def step(self, weights: Vector, slope: Vector) -> Vector:
        """New weights, moved against each one's recent slope, as a share of its recent size."""
        # BEGIN SOLUTION
        self.steps += 1
        self.mean = self.beta1 * self.mean + (1 - self.beta1) * slope
        self.mean_square = self.beta2 * self.mean_square + (1 - self.beta2) * slope**2
        trend = self.mean / (1 - self.beta1**self.steps)
        size: Vector = np.sqrt(self.mean_square / (1 - self.beta2**self.steps))
        return weights - self.rate * trend / (size + EPSILON)
        # END SOLUTION


def descend(
    slope_of: Gradient,
    optimiser: Optimiser,
    weights: Vector,
    xs: Vector,
    ys: Vector,
    epochs: int,
    batch_size: int,
) -> list[Vector]:
    """The weights at the start and after each epoch, which takes one step for each random batch."""
    # BEGIN SOLUTION
    path = [weights]
    for _ in range(epochs):
        order = np.random.permutation(len(xs))
        for start in range(0, len(xs), batch_size):
            batch = order[start : start + batch_size]
            weights = optimiser.step(weights, slope_of(weights, xs[batch], ys[batch]))
        path.append(weights)
    return path
    # END SOLUTION
