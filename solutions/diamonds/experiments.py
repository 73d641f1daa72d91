"""What run.py tries with your functions."""

import diamonds
import numpy as np
from diamonds import SGD, AdaGrad, Adam, Momentum, Optimiser, Vector

EPOCHS, BATCH_SIZE, DEGREE = 40, 20, 6
STRENGTHS = [0, 0.1, 100]
PACES = {"crawls": 0.005, "converges": 0.6, "overshoots": 0.95, "diverges": 1.02}

Paths = dict[str, list[Vector]]


def largest_rate(xs: Vector) -> float:
    """Above this rate, each step across the valley ends higher up than it began."""
    powers = np.vander(xs, 2)
    return float(1 / np.linalg.eigvalsh(powers.T @ powers / len(xs)).max())


def from_zero(optimiser: Optimiser, xs: Vector, ys: Vector, batch_size: int) -> list[Vector]:
    return diamonds.descend(diamonds.gradient, optimiser, np.zeros(2), xs, ys, EPOCHS, batch_size)


def learning_rates(xs: Vector, ys: Vector) -> Paths:
    """Plain descent at four rates, with every stone in every step."""
    rates = {pace: share * largest_rate(xs) for pace, share in PACES.items()}
    return {
        f"rate {rate:.2g} {pace}": from_zero(SGD(rate), xs, ys, len(xs))
        for pace, rate in rates.items()
    }


def optimisers(xs: Vector, ys: Vector) -> Paths:
    """Each optimiser, on small batches."""
    rate = largest_rate(xs) / 50
    field: list[SGD | Momentum | AdaGrad | Adam] = [
        SGD(rate),
        Momentum(rate),
        AdaGrad(1),
        Adam(0.1),
    ]
    return {
        f"{type(each).__name__}, rate {each.rate:.2g}": from_zero(each, xs, ys, BATCH_SIZE)
        for each in field
    }


def best_curve(xs: Vector, ys: Vector, strength: float) -> Vector:
    """Where the gradient is zero. It is linear in the weights, so we can solve for that."""
    at_zero = diamonds.gradient(np.zeros(DEGREE + 1), xs, ys, strength)
    at_units = np.array([diamonds.gradient(unit, xs, ys, strength) for unit in np.eye(DEGREE + 1)])
    return np.asarray(np.linalg.lstsq(at_units - at_zero, np.negative(at_zero), rcond=1e-15)[0])
