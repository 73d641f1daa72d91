"""Any plan that is feasible and as good as the best passes, and so does any valid assignment."""

from collections.abc import Collection

from autograder.spec import Student, Text, check, expect, fail

from . import factories, probes, puzzles
from .probes import Name, Plan, Sets

TOLERANCE = 1e-6


def at_most(amount: float, limit: float) -> bool:
    return amount <= limit + TOLERANCE * max(1, abs(limit))


def shown(plan: Plan) -> Text:
    return Text(", ".join(f"{name} {hours:.8g} h" for name, hours in plan.items()) or "no hours")


def expect_feasible(factory: factories.Factory, plan: Plan) -> None:
    got = shown(plan)
    for name, hours in plan.items():
        expect(name in factory.machines, f"There is no machine called {name!r}.", got=got)
        expect(at_most(0, hours), f"The {name} runs for less than no time.", got=got)
    for resource, supply in factory.supplies.items():
        used = factory.used(plan, resource)
        expect(at_most(used, supply), f"That uses {used:.8g} {resource}, of {supply}.", got=got)
    for good, order in factory.orders.items():
        made = factory.made(plan, good)
        expect(at_most(-made, -order), f"That makes {made:.8g} {good}, not {order}.", got=got)


def expect_best(case: factories.Production, plan: Plan | None) -> None:
    factory, best = case
    if best is None:
        expect(plan is None, "These orders cannot be filled.", expected=None, got=plan)
    elif plan is None:
        fail("These orders can be filled.", expected=shown(best), got=None)
    else:
        expect_feasible(factory, plan)
        theirs, ours = factory.loss(plan), factory.loss(best)
        verb = "makes" if factory.good else "costs"
        problem = f"That {verb} {abs(theirs):.8g}, but another plan {verb} {abs(ours):.8g}."
        expect(at_most(theirs, ours), problem, expected=shown(best), got=shown(plan))


def expect_keys(name: str, got: Collection[Name], variables: Collection[Name]) -> None:
    for variable in variables:
        expect(variable in got, f"{variable!r} is missing from {name}.")
    for key in got:
        expect(key in variables, f"{key!r} is in {name}, but is not a variable.")


def expect_sets(name: str, got: Sets, expected: puzzles.Lists) -> None:
    expect_keys(name, got, expected)
    for variable, items in expected.items():
        theirs, ours = set(got[variable]), set(items)
        expect(theirs == ours, f"{name}[{variable!r}] is wrong.", expected=ours, got=theirs)


def expect_stated(got: probes.Problem, problem: puzzles.Problem) -> None:
    expect(len(got) == 2, "Return two dictionaries: domains, then neighbours.", got=got)
    expect_sets("domains", got[0], problem.domains)
    expect_sets("neighbours", got[1], problem.neighbours)


def expect_solution(got: dict[Name, Name] | None, problem: puzzles.Problem) -> None:
    if got is None:
        fail("This problem has a solution.", got=None)
    expect_keys("the result", got, problem.domains)
    for variable, value in got.items():
        if value not in problem.domains[variable]:
            fail(f"{value!r} is not in the domain of {variable!r}.", got=got)
        for other in problem.neighbours[variable]:
            if got[other] == value:
                fail(f"The neighbours {variable!r} and {other!r} both have {value!r}.", got=got)


@check(points=4, hint="linprog knows only 'at most'. Do your rows and limits line up by name?")
def cheapest_plan(student: Student) -> None:
    """cheapest_plan fills the orders from the supplies at least cost"""
    for case, got in student.map(probes.cheapest_plan, factories.possible):
        expect_best(case, got)


@check(points=1, hint="What does linprog's result look like when the feasible region is empty?")
def impossible_orders(student: Student) -> None:
    """cheapest_plan returns None just when the orders cannot be filled"""
    for case, got in student.map(probes.cheapest_plan, factories.either):
        if got is None or case.best is None:
            expect_best(case, got)


@check(points=2, hint="linprog only minimises. What is least when the output is greatest?")
def busiest_plan(student: Student) -> None:
    """busiest_plan makes as much of the good as the supplies allow"""
    for case, got in student.map(probes.busiest_plan, factories.outputs):
        expect_best(case, got)


@check(points=2, hint="Which pairs does a student with three courses join? And one with just one?")
def exam_problem(student: Student) -> None:
    """exam_problem makes neighbours of courses that share a student"""
    for case, got in student.map(probes.exam_problem, puzzles.exams):
        expect_stated(got, case.problem)


@check(points=2, hint="A cell has 7 neighbours in a grid of 4 by 4, and 20 in one of 9 by 9.")
def sudoku_problem(student: Student) -> None:
    """sudoku_problem makes neighbours of cells in one row, column or box"""
    for case, got in student.map(probes.sudoku_problem, puzzles.grids):
        expect_stated(got, case.problem)


@check(
    points=3, hint="What follows when a domain shrinks to one value? Whose sets are you changing?"
)
def propagate(student: Student) -> None:
    """propagate removes just the values that arc consistency rules out"""
    for case, (got, *after) in student.map(probes.propagate, puzzles.to_narrow):
        before = [{v: set(lists[v]) for v in lists} for lists in case.problem[:2]]
        expect(after == before, "propagate changed its arguments.", expected=before, got=after)
        if case.answer is None:
            expect(got is None, "A domain becomes empty here.", expected=None, got=got)
        elif got is None:
            fail("No domain becomes empty here.", got=None)
        else:
            expect_sets("the result", got, case.answer)


@check(points=4, hint="When a guess fails, is the next one tried, and from the same domains?")
def solve(student: Student) -> None:
    """solve finds an assignment just when there is one"""
    for case, got in student.map(probes.solve, puzzles.to_solve):
        if case.answer is None:
            expect(got is None, "This problem has no solution.", expected=None, got=got)
        else:
            expect_solution(got, case.problem)


@check(
    points=2,
    hint="Do you propagate after every guess? Which variable do you guess at first?",
    cpu_seconds=10,
)
def solve_sudoku(student: Student) -> None:
    """solve is quick enough for Sudoku"""
    for problem, got in student.map(probes.solve, puzzles.sudokus):
        expect_solution(got, problem)
