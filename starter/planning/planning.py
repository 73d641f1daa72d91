"""State a problem in a standard form, and a general solver does the rest."""

from itertools import permutations, product

from problems import Amounts, Assignment, Domains, Machines, Neighbours, Plan
from scipy.optimize import linprog


def cheapest_plan(machines: Machines, supplies: Amounts, orders: Amounts) -> Plan | None:
    """The hours that fill the orders from the supplies at least cost, or None if none do."""
    raise NotImplementedError


def busiest_plan(machines: Machines, supplies: Amounts, good: str) -> Plan | None:
    """The hours that make as much of this good as the supplies allow, whatever the cost."""
    raise NotImplementedError


def exam_problem(timetables: list[list[str]], days: list[str]) -> tuple[Domains, Neighbours]:
    """Each course's exam needs a day, and no student can sit two in a day."""
    raise NotImplementedError


def sudoku_problem(grid: list[list[int]]) -> tuple[Domains, Neighbours]:
    """Each (row, column) needs a digit that no other cell in its row, column or box has."""
    raise NotImplementedError


def propagate(domains: Domains, neighbours: Neighbours) -> Domains | None:
    """New domains that are arc consistent, or None if some variable has no value left."""
    raise NotImplementedError


def solve(domains: Domains, neighbours: Neighbours) -> Assignment | None:
    """A value for every variable, unlike those of its neighbours, or None if there is no way."""
    raise NotImplementedError
