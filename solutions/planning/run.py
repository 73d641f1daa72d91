"""Solves the examples in problems.py with your functions, and draws two of them."""

import re
import sys
from itertools import product
from math import isqrt

import plots
from planning import busiest_plan, cheapest_plan, exam_problem, solve, sudoku_problem
from problems import DAYS, MACHINES, ORDERS, SUDOKU, SUPPLIES, TIMETABLES, Plan

USAGE = """Usage: python run.py [factory | exams | sudoku [CELLS]]
CELLS is the 81 (or 16) cells in reading order, with . or 0 for a blank."""


def described(plan: Plan | None) -> str:
    if plan is None:
        return "there is none"
    cost = sum(MACHINES[name].cost * plan[name] for name in plan)
    return ", ".join(f"{name} {plan[name]:zg} h" for name in plan) + f", costing {cost:g}"


def factory() -> None:
    plan = cheapest_plan(MACHINES, SUPPLIES, ORDERS)
    print("Cheapest plan:", described(plan))
    if plan is not None and len(MACHINES) == 2:
        plots.draw_region(MACHINES, SUPPLIES, ORDERS, plan, "region.png")
        print("Saved region.png")
    for good in ORDERS:
        print(f"Most {good}:", described(busiest_plan(MACHINES, SUPPLIES, good)))


def exams() -> None:
    domains, neighbours = exam_problem(TIMETABLES, DAYS)
    if (schedule := solve(domains, neighbours)) is None:
        print(f"The exams do not fit into {len(DAYS)} days.")
        return
    for day in DAYS:
        print(f"{day}:", *(course for course in schedule if schedule[course] == day))
    plots.draw_schedule(neighbours, schedule, DAYS, "exams.png")
    print("Saved exams.png")


def sudoku(text: str = SUDOKU) -> None:
    cells = "".join(text.split()).replace(".", "0")
    if not re.fullmatch("[0-9]{81}|[0-4]{16}", cells):
        sys.exit(USAGE)
    size = isqrt(len(cells))
    grid = [[int(cells[r * size + c]) for c in range(size)] for r in range(size)]
    if (digits := solve(*sudoku_problem(grid))) is None:
        print("This Sudoku has no solution.")
        return
    for r, c in product(range(size), repeat=2):
        print(digits[r, c], end="\n" if c == size - 1 else " ")


def main() -> None:
    match sys.argv[1:]:
        case []:
            factory()
            exams()
            sudoku()
        case ["factory"]:
            factory()
        case ["exams"]:
            exams()
        case ["sudoku", *rows]:
            sudoku("".join(rows) or SUDOKU)
        case _:
            sys.exit(USAGE)


if __name__ == "__main__":
    main()
