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
    raise NotImplementedError


def correlation(xs: Vector, ys: Vector) -> float:
    """The covariance without its units: from -1 to 1."""
    raise NotImplementedError


def least_squares(xs: Vector, ys: Vector) -> Vector:
    """The weights [intercept, slope] of the line with the least L2 loss."""
    raise NotImplementedError


def l1_loss(actual: Vector, predicted: Vector) -> float:
    """The mean absolute error."""
    raise NotImplementedError


def l2_loss(actual: Vector, predicted: Vector) -> float:
    """The mean squared error."""
    raise NotImplementedError


def cost(weights: Vector, xs: Vector, ys: Vector, strength: float = 0) -> float:
    """The L2 loss, plus strength times the sum of the squares of all weights but the intercept."""
    raise NotImplementedError


def gradient(weights: Vector, xs: Vector, ys: Vector, strength: float = 0) -> Vector:
    """How fast the cost rises with each weight."""
    raise NotImplementedError


class Optimiser(Protocol):
    def step(self, weights: Vector, slope: Vector) -> Vector:
        """New weights, given the gradient at these. The arguments are left as they were."""


@dataclass
class SGD:
    rate: float

    def step(self, weights: Vector, slope: Vector) -> Vector:
        """New weights, straight downhill from these."""
        raise NotImplementedError


@dataclass
class Momentum:
    rate: float
    beta: float = 0.9
    velocity: Vector | float = 0.0

    def step(self, weights: Vector, slope: Vector) -> Vector:
        """New weights, after rolling on with some of the speed of earlier steps."""
        raise NotImplementedError


@dataclass
class AdaGrad:
    rate: float
    squares: Vector | float = 0.0

    def step(self, weights: Vector, slope: Vector) -> Vector:
        """New weights. Those whose slopes have been steep move more cautiously."""
        raise NotImplementedError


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
        raise NotImplementedError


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
    raise NotImplementedError
