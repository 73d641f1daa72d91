"""Runs beside the student's planning.py."""

import sys
import warnings
from collections.abc import Collection, Sequence
from importlib import import_module
from typing import Annotated, Any

Name = str | int | tuple[int, int]  # of a variable or a value
Sets = dict[Name, Collection[Name]]
Problem = Sequence[Annotated[Sets, "domains or neighbours"]]
Plan = dict[str, Annotated[float, "A machine's hours"]]


def prepare() -> None:
    """SciPy's solver sizes its pool of threads at first use, by default at half the machine's
    cores. On a large machine that is more threads than a check may start."""
    if optimize := sys.modules.get("scipy.optimize"):
        with warnings.catch_warnings(action="ignore"):  # that the option is passed on unread
            optimize.linprog([1], options={"threads": 1})


def _machines(rows: dict[str, Any]) -> dict[str, Any]:
    return {name: import_module("problems").Machine(*row) for name, row in rows.items()}


def _sets(lists: Sets) -> dict[Name, set[Name]]:
    return {variable: set(items) for variable, items in lists.items()}


def cheapest_plan(planning: Any, machines: Any, supplies: object, orders: object) -> Plan | None:
    """cheapest_plan(machines, supplies, orders)"""
    return planning.cheapest_plan(_machines(machines), supplies, orders)


def busiest_plan(planning: Any, machines: Any, supplies: object, good: str) -> Plan:
    """busiest_plan(machines, supplies, good)"""
    return planning.busiest_plan(_machines(machines), supplies, good)


def exam_problem(planning: Any, timetables: object, days: object) -> Problem:
    """exam_problem(timetables, days)"""
    return planning.exam_problem(timetables, days)


def sudoku_problem(planning: Any, grid: object) -> Problem:
    """sudoku_problem(grid)"""
    return planning.sudoku_problem(grid)


def propagate(
    planning: Any, domains: Sets, neighbours: Sets
) -> tuple[Annotated[Sets | None, "What propagate returned"], object, object]:
    """propagate(domains, neighbours)"""
    problem = _sets(domains), _sets(neighbours)
    return planning.propagate(*problem), *problem


def solve(planning: Any, domains: Sets, neighbours: Sets) -> dict[Name, Name] | None:
    """solve(domains, neighbours)"""
    return planning.solve(_sets(domains), _sets(neighbours))
