"""What a sentence means: the rows of a truth table in which it is true, as bits of an integer."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache

from .probes import Node


@cache
def _columns(count: int) -> list[int]:
    return [sum(1 << row for row in range(2**count) if row >> n & 1) for n in range(count)]


class Table:
    """In row r, the nth symbol is true if bit n of r is set."""

    def __init__(self, names: Sequence[str], domain: Sequence[str] = ()) -> None:
        self.columns = dict(zip(names, _columns(len(names)), strict=True))
        self.domain = domain
        self.everywhere: int = (1 << 2 ** len(names)) - 1

    def row(self, model: Mapping[str, bool]) -> int:
        return 1 << sum(model[name] << n for n, name in enumerate(self.columns))

    def first_model(self, rows: int) -> dict[str, bool]:
        return {name: bool(rows & -rows & column) for name, column in self.columns.items()}

    def counts(self, columns: Sequence[int]) -> list[int]:
        """For each k from 0 up, the rows in which just k of these columns are true."""
        rows = [self.everywhere]
        for true in columns:
            rows = [a & ~true | b & true for a, b in zip([*rows, 0], [0, *rows], strict=True)]
        return rows

    def rows(self, sentence: Node, scope: tuple[tuple[str, str], ...] = ()) -> int:
        """`scope` pairs variables with objects, outermost first."""
        kind, labels, parts = sentence
        if kind == "Symbol":
            return self.columns[labels[0]]
        if kind == "Predicate":
            objects = ", ".join(dict(scope).get(term, term) for term in labels[1:])
            return self.columns[f"{labels[0]}({objects})"]
        scopes = [(*scope, (labels[0], each)) for each in self.domain] if labels else [scope]
        values = [self.rows(part, inner) for part in parts for inner in scopes]
        all_true, all_false = self.everywhere, self.everywhere
        for value in values:
            all_true, all_false = all_true & value, all_false & ~value
        match kind:
            case "Not":
                return all_false
            case "And" | "ForAll":
                return all_true
            case "Or" | "Exists":
                return self.everywhere ^ all_false
            case "Implication":
                return all_false | values[1]
        return all_true | all_false


def resolvent(a: Collection[str], b: Collection[str]) -> frozenset[str] | None:
    """With a clause as a vector of signs, resolution is addition."""
    names = sorted({literal.removeprefix("~") for literal in [*a, *b]})
    u, v = ({n: (n in clause) - (f"~{n}" in clause) for n in names} for clause in (a, b))
    if [u[n] * v[n] for n in names].count(-1) != 1:
        return None
    return frozenset(n if u[n] + v[n] > 0 else f"~{n}" for n in names if u[n] + v[n])
