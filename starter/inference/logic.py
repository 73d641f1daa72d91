"""Sentences of logic, and the clauses that they can be turned into."""

from collections.abc import Callable, Mapping
from copy import copy

Model = Mapping[str, bool]  # each symbol's name, and whether it is true
Clause = frozenset[str]  # literals joined by "or", such as frozenset({"P", "~Q"})
Step = tuple[Clause, Clause, Clause]  # two clauses, and their resolvent


class Sentence:
    """A tree that never changes. `parts` are the sentences that it is built from."""

    def __init__(self, *parts: "Sentence") -> None:
        for part in parts:
            if not isinstance(part, Sentence):
                advice = "To pass the items of a list, put * before it."
                raise TypeError(f"{type(self).__name__} takes sentences, not {part!r}. {advice}")
        self.parts = parts

    def evaluate(self, model: Model) -> bool:
        """Whether this sentence is true in the model."""
        raise TypeError(f"{self!r} has no truth value until it is grounded.")

    def symbols(self) -> set[str]:
        """The names of the symbols in this sentence."""
        return set().union(*(part.symbols() for part in self.parts))

    def map(self, function: Callable[["Sentence"], "Sentence"]) -> "Sentence":
        """The same kind of sentence, with the function applied to each part."""
        mapped = copy(self)
        Sentence.__init__(mapped, *map(function, self.parts))
        return mapped

    def labels(self) -> tuple[str, ...]:
        """The strings that it was made with."""
        return ()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({repr([*self.labels(), *self.parts])[1:-1]})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sentence) and repr(other) == repr(self)

    def __hash__(self) -> int:
        return hash((self.labels(), self.parts))


class Symbol(Sentence):
    __match_args__ = ("name",)

    def __init__(self, name: str) -> None:
        if not isinstance(name, str):
            raise TypeError(f"A symbol's name is a string, not {name!r}.")
        super().__init__()
        self.name = name

    def labels(self) -> tuple[str, ...]:
        return (self.name,)

    def symbols(self) -> set[str]:
        return set(self.labels())

    def evaluate(self, model: Model) -> bool:
        return model[self.name]


class Not(Sentence):
    __match_args__ = ("operand",)

    def __init__(self, operand: Sentence) -> None:
        super().__init__(operand)

    @property
    def operand(self) -> Sentence:
        return self.parts[0]

    def evaluate(self, model: Model) -> bool:
        return not self.operand.evaluate(model)


class And(Sentence):
    """With no parts, it is true."""

    __match_args__ = ("parts",)

    def evaluate(self, model: Model) -> bool:
        return all(part.evaluate(model) for part in self.parts)


class Or(Sentence):
    """With no parts, it is false."""

    __match_args__ = ("parts",)

    def evaluate(self, model: Model) -> bool:
        return any(part.evaluate(model) for part in self.parts)


class Arrow(Sentence):
    __match_args__ = ("left", "right")

    def __init__(self, left: Sentence, right: Sentence) -> None:
        super().__init__(left, right)

    @property
    def left(self) -> Sentence:
        return self.parts[0]

    @property
    def right(self) -> Sentence:
        return self.parts[1]


class Implication(Arrow):
    def evaluate(self, model: Model) -> bool:
        return self.left.evaluate(model) <= self.right.evaluate(model)


class Biconditional(Arrow):
    def evaluate(self, model: Model) -> bool:
        return self.left.evaluate(model) == self.right.evaluate(model)


class Predicate(Sentence):
    """A statement about objects or variables, such as Predicate("Opens", "x", "gate")."""

    __match_args__ = ("name", "terms")

    def __init__(self, name: str, *terms: str) -> None:
        super().__init__()
        self.name, self.terms = name, terms

    def labels(self) -> tuple[str, ...]:
        return self.name, *self.terms


class Quantifier(Sentence):
    __match_args__ = ("variable", "body")

    def __init__(self, variable: str, body: Sentence) -> None:
        super().__init__(body)
        self.variable = variable

    @property
    def body(self) -> Sentence:
        return self.parts[0]

    def labels(self) -> tuple[str, ...]:
        return (self.variable,)


class ForAll(Quantifier):
    """Its body is true whichever object the variable stands for."""


class Exists(Quantifier):
    """Its body is true for at least one object."""


def fact(name: str, *objects: str) -> Symbol:
    """The symbol which says that a predicate is true of these objects."""
    return Symbol(f"{name}({', '.join(objects)})")


def negate(literal: str) -> str:
    """The opposite literal: ~P for P, and P for ~P."""
    return literal[1:] if literal.startswith("~") else "~" + literal


def is_tautology(clause: Clause) -> bool:
    """Whether the clause holds a literal and its negation, and so is always true."""
    return any(negate(literal) in clause for literal in clause)
