"""The right figures, reached by other roads than those that a student would take."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any

from .cases import Journey
from .probes import Numbers


def cost(weights: Sequence[Any], xs: Numbers, ys: Numbers, strength: float) -> Fraction:
    """Exact, so that a difference of two costs loses nothing."""

    def height(x: Fraction) -> Fraction:
        return reduce(lambda total, w: total * x + Fraction(w), weights[::-1], Fraction())

    misses = [height(Fraction(x)) - Fraction(y) for x, y in zip(xs, ys, strict=True)]
    terms = [miss**2 / len(xs) for miss in misses]
    terms += [Fraction(strength) * Fraction(w) ** 2 for w in weights[1:]]
    return sum(terms, Fraction())


def slopes(weights: Numbers, xs: Numbers, ys: Numbers, strength: float) -> Numbers:
    """The cost is a parabola in each weight, so a central difference is exact."""

    def nudged(index: int, by: int) -> Fraction:
        moved = [Fraction(w) + by * (i == index) for i, w in enumerate(weights)]
        return cost(moved, xs, ys, strength)

    return [float(nudged(i, 1) - nudged(i, -1)) / 2 for i in range(len(weights))]


def _pull(kind: str, settings: dict[str, float], past: Sequence[float]) -> float:
    """One weight's step at a rate of 1, from its whole history of slopes, latest first."""

    def fading(beta: str, power: int) -> float:
        return sum(settings[beta] ** age * slope**power for age, slope in enumerate(past))

    match kind:
        case "Momentum":
            return fading("beta", 1)
        case "AdaGrad":
            return past[0] / (math.hypot(*past) or 1)
        case "Adam":
            size = math.sqrt(fading("beta2", 2) / fading("beta2", 0))
            return fading("beta1", 1) / fading("beta1", 0) / (size or 1)
    return past[0]


def path(journey: Journey) -> Iterator[Numbers]:
    """The weights after each step."""
    kind, settings, weights, history = journey
    for step in range(len(history)):
        pulls = [_pull(kind, settings, past) for past in zip(*history[step::-1], strict=True)]
        weights = [w - settings["rate"] * pull for w, pull in zip(weights, pulls, strict=True)]
        yield weights
