"""Runs beside the student's generate.py. Each case gets a new crossword and a new creator."""

import sys
from collections.abc import Collection, Sequence
from typing import Annotated, Any

Slot = tuple[int, int, str, int]
Puzzle = tuple[list[str], list[str], dict[Slot, list[str]]]  # rows, words, domains to put in place
Pairs = list[tuple[Slot, str]]

Answer = Annotated[bool | None, "What it returned"]  # None passes for False
Domains = list[Annotated[Collection[str], "A domain, after the call,"]]  # in the order of the slots


def _start(generate: Any, puzzle: Puzzle) -> tuple[Any, dict[Slot, Any]]:
    """A creator, and its variables."""
    rows, words, domains = puzzle
    crossword = sys.modules["crossword"].Crossword.from_lists(rows, words)
    variables = {(v.i, v.j, v.direction, v.length): v for v in crossword.variables}
    creator = generate.CrosswordCreator(crossword)
    for slot, domain in domains.items():
        creator.domains[variables[slot]] = set(domain)
    return creator, variables


def _assign(variables: dict[Slot, Any], assignment: Pairs) -> dict[Any, str]:
    return {variables[slot]: word for slot, word in assignment}


def _domains(creator: Any, variables: dict[Slot, Any]) -> Any:
    domains = (creator.domains.get(variables[slot]) for slot in sorted(variables))
    return [list(domain) if type(domain) is set else domain for domain in domains]


def _plain(value: Any) -> object:
    """A Variable cannot travel, so its repr does."""
    return repr(value) if isinstance(value, sys.modules["crossword"].Variable) else value


def _fill(result: Any) -> object:
    return {_plain(k): v for k, v in result.items()} if isinstance(result, dict) else result


def node_consistency(generate: Any, puzzle: Puzzle) -> Domains:
    """
    creator.enforce_node_consistency()
    creator.domains
    """
    creator, variables = _start(generate, puzzle)
    creator.enforce_node_consistency()
    return _domains(creator, variables)


def revise(generate: Any, puzzle: Puzzle, x: Slot, y: Slot) -> tuple[Answer, Domains]:
    """
    creator.revise(x, y)
    creator.domains
    """
    creator, variables = _start(generate, puzzle)
    return creator.revise(variables[x], variables[y]), _domains(creator, variables)


def ac3(generate: Any, puzzle: Puzzle) -> tuple[Answer, Domains]:
    """
    creator.ac3()
    creator.domains
    """
    creator, variables = _start(generate, puzzle)
    return creator.ac3(), _domains(creator, variables)


def ac3_from(
    generate: Any, puzzle: Puzzle, arcs: list[tuple[Slot, Slot]]
) -> tuple[Answer, Domains]:
    """
    creator.ac3(arcs)
    creator.domains
    """
    creator, variables = _start(generate, puzzle)
    answer = creator.ac3([(variables[x], variables[y]) for x, y in arcs])
    return answer, _domains(creator, variables)


def complete(generate: Any, puzzle: Puzzle, assignment: Pairs) -> Answer:
    """creator.assignment_complete(assignment)"""
    creator, variables = _start(generate, puzzle)
    return creator.assignment_complete(_assign(variables, assignment))


def consistent(generate: Any, puzzle: Puzzle, assignment: Pairs) -> Answer:
    """creator.consistent(assignment)"""
    creator, variables = _start(generate, puzzle)
    return creator.consistent(_assign(variables, assignment))


def order(generate: Any, puzzle: Puzzle, assignment: Pairs, var: Slot) -> Sequence[str]:
    """creator.order_domain_values(var, assignment)"""
    creator, variables = _start(generate, puzzle)
    return creator.order_domain_values(variables[var], _assign(variables, assignment))


def select(generate: Any, puzzle: Puzzle, assignment: Pairs) -> object:
    """creator.select_unassigned_variable(assignment)"""
    creator, variables = _start(generate, puzzle)
    return _plain(creator.select_unassigned_variable(_assign(variables, assignment)))


def backtrack(generate: Any, puzzle: Puzzle, assignment: Pairs) -> object:
    """creator.backtrack(assignment)"""
    creator, variables = _start(generate, puzzle)
    return _fill(creator.backtrack(_assign(variables, assignment)))


def solve(generate: Any, puzzle: Puzzle) -> object:
    """creator.solve()"""
    return _fill(_start(generate, puzzle)[0].solve())


def revise_apart(generate: Any, puzzle: Puzzle, x: Slot, y: Slot) -> bool | None:
    """creator.revise(x, y)"""
    try:
        return bool(revise(generate, puzzle, x, y)[0])
    except Exception:
        return None  # this earns advice, and costs nothing


def consistent_short(generate: Any, puzzle: Puzzle, assignment: Pairs) -> bool | None:
    """creator.consistent(assignment)"""
    try:
        return bool(consistent(generate, puzzle, assignment))
    except Exception:
        return None  # likewise
