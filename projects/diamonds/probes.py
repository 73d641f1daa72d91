"""Runs beside the student's diamonds.py."""

import sys
from collections.abc import Sequence
from types import FrameType, SimpleNamespace
from typing import Annotated, Any, NamedTuple

READY_MADE = {"cov", "corrcoef", "polyfit", "lstsq"}
READY_MADE |= {"covariance", "correlation", "linear_regression"}

Numbers = list[float]
Weights = Annotated[Sequence[float], "A vector of weights"]
Figure = tuple[Annotated[float, "The result"], set[str]]  # with the ready-made functions that ran


class Step(NamedTuple):
    weights: Weights
    arguments_changed: bool


class Batch(NamedTuple):
    weights: Weights
    xs: Annotated[Sequence[float], "A batch's xs"]
    ys: Annotated[Sequence[float], "A batch's ys"]


def _arrays(*lists: Numbers) -> list[Any]:
    import numpy as np

    return [np.array(numbers, float) for numbers in lists]


def _listed(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def _by_hand(function: Any, xs: Numbers, ys: Numbers) -> tuple[Any, set[str]]:
    borrowed = set()

    def spot(frame: FrameType, *_: object) -> None:
        library = frame.f_globals.get("__name__", "").partition(".")[0]
        if library in ("numpy", "statistics") and frame.f_code.co_name in READY_MADE:
            borrowed.add(f"{library}'s {frame.f_code.co_name}")

    arrays, tracer = _arrays(xs, ys), sys.gettrace()
    sys.settrace(spot)
    try:
        return _listed(function(*arrays)), borrowed
    finally:
        sys.settrace(tracer)


def covariance(lab: Any, xs: Numbers, ys: Numbers) -> Figure:
    """covariance(xs, ys)"""
    return _by_hand(lab.covariance, xs, ys)


def correlation(lab: Any, xs: Numbers, ys: Numbers) -> Figure:
    """correlation(xs, ys)"""
    return _by_hand(lab.correlation, xs, ys)


def least_squares(lab: Any, xs: Numbers, ys: Numbers) -> tuple[Weights, set[str]]:
    """least_squares(xs, ys)"""
    return _by_hand(lab.least_squares, xs, ys)


def l1_loss(lab: Any, actual: Numbers, predicted: Numbers) -> float:
    """l1_loss(actual, predicted)"""
    return lab.l1_loss(*_arrays(actual, predicted))


def l2_loss(lab: Any, actual: Numbers, predicted: Numbers) -> float:
    """l2_loss(actual, predicted)"""
    return lab.l2_loss(*_arrays(actual, predicted))


def cost(lab: Any, weights: Numbers, xs: Numbers, ys: Numbers, strength: float) -> float:
    """cost(weights, xs, ys, strength)"""
    return lab.cost(*_arrays(weights, xs, ys), strength)


def gradient(
    lab: Any, weights: Numbers, xs: Numbers, ys: Numbers, strength: float
) -> Sequence[float]:
    """gradient(weights, xs, ys, strength)"""
    return _listed(lab.gradient(*_arrays(weights, xs, ys), strength))


def steps(
    lab: Any, kind: str, settings: dict[str, float], start: Numbers, slopes: list[Numbers]
) -> list[Step]:
    """[weights := optimiser.step(weights, slope) for slope in slopes]"""
    optimiser, taken = getattr(lab, kind)(**settings), []
    for slope in slopes:
        given = _arrays(start, slope)
        after = _listed(optimiser.step(*given))
        taken.append(Step(after, list(map(_listed, given)) != [start, slope]))
        if not isinstance(after, list | tuple) or len(after) != len(start):
            break
        start = list(after)
    return taken


def descend(
    lab: Any, weights: Numbers, xs: Numbers, ys: Numbers, epochs: int, batch_size: int
) -> tuple[list[Weights], list[Batch]]:
    """descend(slope_of, optimiser, weights, xs, ys, epochs, batch_size)"""
    batches = []

    def slope_of(weights: Any, xs: Any, ys: Any) -> Any:
        batches.append(Batch(*map(_listed, (weights, xs, ys))))
        return _arrays([len(xs), sum(xs)])[0]

    optimiser = SimpleNamespace(step=lambda weights, slope: weights + 10 * slope)
    path = lab.descend(slope_of, optimiser, *_arrays(weights, xs, ys), epochs, batch_size)
    return list(map(_listed, path)), batches
