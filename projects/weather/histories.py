"""Answers by brute force, from every sequence of states. A test holds them against pomegranate.

An observation that only one state can give reveals that day's state, and so cuts a history into
spells that are independent. A long history is then a row of short ones.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import inf, log, prod
from typing import NamedTuple

Distribution = dict[str, float]
Days = tuple[str, ...]


class Model(NamedTuple):
    start: Distribution
    transition: dict[str, Distribution]
    sensor: dict[str, Distribution]


class Truth(NamedTuple):
    filtered: list[Distribution]
    smoothed: list[Distribution]
    likeliest: list[str]


def moves(model: Model, path: Days) -> list[float]:
    """The chance of each day's state, given the day before."""
    rows = [model.start, *(model.transition[state] for state in path)]
    return [row[state] for row, state in zip(rows, path, strict=False)]


def factors(model: Model, path: Days, seen: Days) -> list[float]:
    return moves(model, path) + [model.sensor[s][sign] for s, sign in zip(path, seen, strict=True)]


def log_chance(model: Model, path: Days, seen: Days) -> float:
    return sum(log(p) if p else -inf for p in factors(model, path, seen))


def _paths(model: Model, seen: Days) -> dict[Days, float]:
    every = product(model.start, repeat=len(seen))
    return {path: prod(factors(model, path, seen)) for path in every}


def _marginal(model: Model, paths: dict[Days, float], day: int) -> Distribution:
    total = sum(paths.values())
    return {s: sum(p for path, p in paths.items() if path[day] == s) / total for s in model.start}


def after(model: Model, days: int) -> Distribution:
    """The distribution of the state, this many days after the first."""
    every = product(model.start, repeat=days + 1)
    return _marginal(model, {path: prod(moves(model, path)) for path in every}, days)


def _spells(model: Model, seen: Days) -> Iterator[tuple[str | None, Days]]:
    """Each spell's observations, with the state that is known to come before it."""
    before, first = None, 0
    for end, sign in enumerate(seen, 1):
        sources = [state for state in model.start if model.sensor[state][sign]]
        if len(sources) == 1 or end == len(seen):
            yield before, seen[first:end]
            before, first = sources[0], end


def solve(model: Model, seen: Days) -> Truth:
    @cache
    def spell(before: str | None, signs: Days) -> Truth:
        local = model._replace(start=model.transition[before]) if before else model
        so_far = [_paths(local, signs[: day + 1]) for day in range(len(signs))]
        whole = so_far[-1]
        return Truth(
            [_marginal(local, paths, day) for day, paths in enumerate(so_far)],
            [_marginal(local, whole, day) for day in range(len(signs))],
            list(max(whole, key=whole.__getitem__)),
        )

    parts = [spell(*each) for each in _spells(model, seen)]
    return Truth(
        [belief for part in parts for belief in part.filtered],
        [belief for part in parts for belief in part.smoothed],
        [state for part in parts for state in part.likeliest],
    )
