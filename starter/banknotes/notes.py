"""Banknotes to learn from: read from a file, or made up."""

import csv
import math
from random import Random

MEASUREMENTS = ["variance", "skewness", "kurtosis", "entropy"]

Notes = tuple[list[list[float]], list[int]]


def load(path: str) -> Notes:
    """The rows and labels in a CSV file, which may begin with a line of headings."""
    with open(path, newline="", encoding="utf-8-sig") as file:
        lines = [(number, cells) for number, cells in enumerate(csv.reader(file), 1) if cells]
    if lines and lines[0][1][0].strip().isalpha():
        del lines[0]
    rows, labels = [], []
    for number, cells in lines:
        try:
            *row, label = map(float, cells)
        except ValueError:
            row, label = [], 0
        if len(row) != 4 or label not in (0, 1) or not all(map(math.isfinite, row)):
            raise ValueError(f"line {number} is not four numbers and then a 0 or a 1")
        rows.append(row)
        labels.append(int(label))
    if min(labels.count(0), labels.count(1)) < 20:
        raise ValueError("it needs at least 20 notes of each kind")
    return rows, labels


def made_up(count: int = 1000) -> Notes:
    """Two interlocking crescents, which no straight line quite separates."""
    random = Random(0)
    labels = sorted(int(random.random() < 0.45) for _ in range(count))
    rows = []
    for label in labels:
        angle, side = random.uniform(0, math.pi), 1 - 2 * label
        x, y = side * (4 * math.cos(angle) + 2), side * (6 * math.sin(angle) - 1)
        rows.append([random.gauss(centre, 1) for centre in (x, y, -y / 2, x / 4)])
    return rows, labels
