"""A network worked one number at a time. Its gradients come from its loss, with no calculus."""

from math import exp, log
from typing import NamedTuple

Matrix = list[list[float]]
# A layer has a row of weights for each input, and then a row of biases.
Layers = tuple[Matrix, Matrix]
NUDGE = 1e-6


class Batch(NamedTuple):
    x: Matrix
    labels: list[int]


def weighted(inputs: list[float], layer: Matrix) -> list[float]:
    units = zip(*layer, strict=True)
    return [sum(a * w for a, w in zip([*inputs, 1], unit, strict=True)) for unit in units]


def chances(scores: list[float]) -> list[float]:
    """From the odds of every class against each one. Beyond e ** 700, a float would overflow."""
    return [1 / sum(exp(min(other - score, 700)) for other in scores) for score in scores]


def activations(layers: Layers, x: Matrix) -> tuple[Matrix, Matrix]:
    hidden = [[max(total, 0.0) for total in weighted(row, layers[0])] for row in x]
    return hidden, [chances(weighted(row, layers[1])) for row in hidden]


def surprise(probabilities: Matrix, labels: list[int]) -> float:
    pairs = zip(probabilities, labels, strict=True)
    return sum(-log(row[label]) for row, label in pairs) / len(labels)


def gradients(layers: Layers, batch: Batch) -> Layers:
    def loss(layer: int, row: int, column: int, by: float) -> float:
        first, second = moved = [[list(row) for row in each] for each in layers]
        moved[layer][row][column] += by
        return surprise(activations((first, second), batch.x)[1], batch.labels)

    def slope(*entry: int) -> float:
        layer, row, column = entry
        return (loss(layer, row, column, NUDGE) - loss(layer, row, column, -NUDGE)) / (2 * NUDGE)

    first, second = (
        [[slope(k, i, j) for j in range(len(row))] for i, row in enumerate(layer)]
        for k, layer in enumerate(layers)
    )
    return first, second


def stepped(layers: Layers, batch: Batch, rate: float) -> Layers:
    first, second = (
        [[w - rate * g for w, g in zip(*rows, strict=True)] for rows in zip(*pair, strict=True)]
        for pair in zip(layers, gradients(layers, batch), strict=True)
    )
    return first, second


def telling(layers: Layers, batch: Batch) -> bool:
    """Whether some units are on and some off, and none is so near its kink as to blur a slope."""
    totals = [total for row in batch.x for total in weighted(row, layers[0])]
    return min(totals) < 0 < max(totals) and min(map(abs, totals)) > 0.01


def parameters(layers: Layers) -> dict[str, Matrix | list[float]]:
    (*w1, b1), (*w2, b2) = layers
    return {"w1": w1, "b1": b1, "w2": w2, "b2": b2}
