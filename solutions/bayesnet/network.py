"""A Bayesian network as plain Python, and two small tools for distributions."""

import random
from typing import NamedTuple

Distribution = dict[str, float]  # value: probability
Assignment = dict[str, str]  # variable's name: value. One that covers every variable is a world


class Variable(NamedTuple):
    values: tuple[str, ...]
    parents: tuple[str, ...]
    table: dict[tuple[str, ...], Distribution]  # by the parents' values, in the order of `parents`


Network = dict[str, Variable]  # by name, with parents before their children


def draw(distribution: Distribution) -> str:
    """A value at random, each with its own probability."""
    return random.choices(list(distribution), list(distribution.values()))[0]


def normalize(totals: dict[str, float]) -> Distribution | None:
    """The totals, scaled so that they sum to 1. None if they are all 0."""
    whole = sum(totals.values())
    return {value: total / whole for value, total in totals.items()} if whole else None
