"""Diamonds to learn from: weights in carats, and prices in thousands of dollars."""

import csv

import numpy as np
from diamonds import Vector

FEWEST = 20


def load(path: str) -> tuple[Vector, Vector]:
    """The stones in a CSV file with the columns carat and price, which is in dollars."""
    with open(path, newline="", encoding="utf-8-sig") as file:
        reader = csv.DictReader(file, restval="")
        if not {"carat", "price"} <= set(reader.fieldnames or []):
            raise ValueError("it needs columns called carat and price")
        table = np.array([(float(row["carat"]), float(row["price"]) / 1000) for row in reader])
    if len(table) < FEWEST or not np.isfinite(table).all() or not np.ptp(table, axis=0).all():
        raise ValueError(f"it needs at least {FEWEST} stones, whose weights and prices vary")
    return table[:, 0], table[:, 1]


def made_up(count: int = 200) -> tuple[Vector, Vector]:
    """Large stones are rarer, and cost more for each carat."""
    random = np.random.default_rng(0)
    carats = random.triangular(0.2, 0.3, 2.2, count).round(2)
    return carats, (5 * carats**1.6 * random.lognormal(0, 0.2, count)).round(3)
