"""Skip-gram from its loss alone: gradients come from nudging each weight in turn."""

from collections.abc import Sequence
from math import exp, log, prod

Matrix = list[list[float]]
Pairs = Sequence[Sequence[int]]
NUDGE = 1e-5


def chances(inputs: Matrix, outputs: Matrix, centre: int) -> list[float]:
    """Each is 1 over the sum of every word's odds against it."""
    scores = [sum(map(prod, zip(inputs[centre], row, strict=True))) for row in outputs]
    return [1 / sum(exp(min(other - score, 700)) for other in scores) for score in scores]


def loss(inputs: Matrix, outputs: Matrix, batch: Pairs) -> float:
    total = sum(log(chances(inputs, outputs, centre)[context]) for centre, context in batch)
    return -total / len(batch)


def slopes(inputs: Matrix, outputs: Matrix, batch: Pairs) -> list[Matrix]:
    def slope(row: list[float], column: int) -> float:
        weight = row[column]
        row[column] = weight + NUDGE
        above = loss(inputs, outputs, batch)
        row[column] = weight - NUDGE
        below = loss(inputs, outputs, batch)
        row[column] = weight
        return (above - below) / (2 * NUDGE)

    return [[[slope(row, j) for j in range(len(row))] for row in m] for m in (inputs, outputs)]


def descended(inputs: Matrix, outputs: Matrix, batches: list[Pairs], rate: float) -> list[Matrix]:
    def stepped(weights: Matrix, gradient: Matrix) -> Matrix:
        rows = zip(weights, gradient, strict=True)
        return [[w - rate * g for w, g in zip(*both, strict=True)] for both in rows]

    for batch in batches:
        inputs, outputs = map(stepped, (inputs, outputs), slopes(inputs, outputs, batch))
    return [inputs, outputs]
