"""State a problem in a standard form, and a general solver does the rest."""

from itertools import permutations, product

from problems import Amounts, Assignment, Domains, Machines, Neighbours, Plan
from scipy.optimize import linprog


def cheapest_plan(machines: Machines, supplies: Amounts, orders: Amounts) -> Plan | None:
    """The hours that fill the orders from the supplies at least cost, or None if none do."""
    # BEGIN SOLUTION
    return minimise([machine.cost for machine in machines.values()], machines, supplies, orders)
    # END SOLUTION


def busiest_plan(machines: Machines, supplies: Amounts, good: str) -> Plan | None:
    """The hours that make as much of this good as the supplies allow, whatever the cost."""
    # BEGIN SOLUTION
    rates = [machine.makes.get(good, 0) for machine in machines.values()]
    return minimise([-rate for rate in rates], machines, supplies, {})
    # END SOLUTION


# BEGIN HELPERS
def minimise(c: list[float], machines: Machines, supplies: Amounts, orders: Amounts) -> Plan | None:
    """The feasible hours for which c · hours is least."""
    used = [[m.uses.get(resource, 0) for m in machines.values()] for resource in supplies]
    made = [[-m.makes.get(good, 0) for m in machines.values()] for good in orders]
    limits = [*supplies.values(), *(-amount for amount in orders.values())]
    result = linprog(c, A_ub=used + made, b_ub=limits)
    return dict(zip(machines, result.x, strict=True)) if result.success else None


# END HELPERS
def exam_problem(timetables: list[list[str]], days: list[str]) -> tuple[Domains, Neighbours]:
    """Each course's exam needs a day, and no student can sit two in a day."""
    # BEGIN SOLUTION
    domains: Domains = {course: set(days) for courses in timetables for course in courses}
    neighbours: Neighbours = {course: set() for course in domains}
    for courses in timetables:
        for course, other in permutations(courses, 2):
            neighbours[course].add(other)
    return domains, neighbours
    # END SOLUTION


def sudoku_problem(grid: list[list[int]]) -> tuple[Domains, Neighbours]:
    """Each (row, column) needs a digit that no other cell in its row, column or box has."""
    # BEGIN SOLUTION
    size = len(grid)
    side = round(size**0.5)
    cells = list(product(range(size), range(size)))
    units = {(r, c): {("row", r), ("column", c), ("box", r // side, c // side)} for r, c in cells}
    return (
        {(r, c): {grid[r][c]} if grid[r][c] else set(range(1, size + 1)) for r, c in cells},
        {a: {b for b in cells if b != a and units[a] & units[b]} for a in cells},
    )
    # END SOLUTION


def propagate(domains: Domains, neighbours: Neighbours) -> Domains | None:
    """New domains that are arc consistent, or None if some variable has no value left."""
    # BEGIN SOLUTION
    domains = dict(domains)
    settled = [variable for variable in domains if len(domains[variable]) == 1]
    while settled:
        variable = settled.pop()
        for other in neighbours[variable]:
            if domains[other] & domains[variable]:
                domains[other] = domains[other] - domains[variable]
                if len(domains[other]) == 1:
                    settled.append(other)
    return domains if all(domains.values()) else None
    # END SOLUTION


def solve(domains: Domains, neighbours: Neighbours) -> Assignment | None:
    """A value for every variable, unlike those of its neighbours, or None if there is no way."""
    # BEGIN SOLUTION
    left = propagate(domains, neighbours)
    if left is None:
        return None
    undecided = [variable for variable in left if len(left[variable]) > 1]
    if not undecided:
        return {variable: value for variable, [value] in left.items()}
    variable = min(undecided, key=lambda each: len(left[each]))
    for value in left[variable]:
        if assignment := solve(left | {variable: {value}}, neighbours):
            return assignment
    return None
    # END SOLUTION
