"""Sentences of propositional logic, and entailment by model checking."""

from collections.abc import Mapping, Sequence
from itertools import product

Model = Mapping[str, bool]  # one possible world: each symbol's name, and whether it is true


class Sentence:
    """Something that is true or false in every model."""

    def parts(self) -> Sequence["Sentence"]:
        """The sentences that this one is built from."""
        return []

    def evaluate(self, model: Model) -> bool:
        """Whether this sentence is true in the model."""
        raise NotImplementedError

    def formula(self) -> str:
        """This sentence in the notation of logic."""
        raise NotImplementedError

    def symbols(self) -> set[str]:
        """The names of all the symbols in this sentence."""
        return {name for part in self.parts() for name in part.symbols()}

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.parts()))})"

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    @classmethod
    def validate(cls, sentence: object) -> None:
        """Raise TypeError for anything that is not a sentence."""
        if not isinstance(sentence, Sentence):
            raise TypeError(f"{sentence!r} is not a sentence of logic")

    @classmethod
    def parenthesize(cls, formula: str) -> str:
        """The formula in brackets, unless it is a single word."""
        return formula if not formula or formula.isalpha() else f"({formula})"

    def joined_by(self, connective: str) -> str:
        return f" {connective} ".join(self.parenthesize(part.formula()) for part in self.parts())


class Symbol(Sentence):
    """A plain fact, such as "it is raining"."""

    def __init__(self, name: str) -> None:
        self.name = name

    def evaluate(self, model: Model) -> bool:
        return bool(model[self.name])

    def formula(self) -> str:
        return self.name

    def symbols(self) -> set[str]:
        return {self.name}

    def __repr__(self) -> str:
        return self.name


class Not(Sentence):
    """True when its operand is false."""

    def __init__(self, operand: Sentence) -> None:
        self.validate(operand)
        self.operand = operand

    def parts(self) -> Sequence[Sentence]:
        return [self.operand]

    def evaluate(self, model: Model) -> bool:
        return not self.operand.evaluate(model)

    def formula(self) -> str:
        return "¬" + self.parenthesize(self.operand.formula())


class And(Sentence):
    """True when all of its conjuncts are."""

    def __init__(self, *conjuncts: Sentence) -> None:
        self.conjuncts: list[Sentence] = []
        for conjunct in conjuncts:
            self.add(conjunct)

    def add(self, conjunct: Sentence) -> None:
        self.validate(conjunct)
        self.conjuncts.append(conjunct)

    def parts(self) -> Sequence[Sentence]:
        return self.conjuncts

    def evaluate(self, model: Model) -> bool:
        return all(conjunct.evaluate(model) for conjunct in self.conjuncts)

    def formula(self) -> str:
        return self.joined_by("\N{LOGICAL AND}")


class Or(Sentence):
    """True when at least one of its disjuncts is."""

    def __init__(self, *disjuncts: Sentence) -> None:
        for disjunct in disjuncts:
            self.validate(disjunct)
        self.disjuncts = list(disjuncts)

    def parts(self) -> Sequence[Sentence]:
        return self.disjuncts

    def evaluate(self, model: Model) -> bool:
        return any(disjunct.evaluate(model) for disjunct in self.disjuncts)

    def formula(self) -> str:
        return self.joined_by("\N{LOGICAL OR}")


class Implication(Sentence):
    """False only when its antecedent is true and its consequent is false."""

    def __init__(self, antecedent: Sentence, consequent: Sentence) -> None:
        self.validate(antecedent)
        self.validate(consequent)
        self.antecedent, self.consequent = antecedent, consequent

    def parts(self) -> Sequence[Sentence]:
        return [self.antecedent, self.consequent]

    def evaluate(self, model: Model) -> bool:
        return not self.antecedent.evaluate(model) or self.consequent.evaluate(model)

    def formula(self) -> str:
        return self.joined_by("→")


class Biconditional(Sentence):
    """True when its two sides are both true or both false."""

    def __init__(self, left: Sentence, right: Sentence) -> None:
        self.validate(left)
        self.validate(right)
        self.left, self.right = left, right

    def parts(self) -> Sequence[Sentence]:
        return [self.left, self.right]

    def evaluate(self, model: Model) -> bool:
        return self.left.evaluate(model) == self.right.evaluate(model)

    def formula(self) -> str:
        return self.joined_by("↔")


def model_check(knowledge: Sentence, query: Sentence) -> bool:
    """Whether the knowledge entails the query: it holds in every model where the knowledge does."""
    names = sorted(knowledge.symbols() | query.symbols())
    rows = product([True, False], repeat=len(names))
    models = (dict(zip(names, row, strict=True)) for row in rows)
    return all(query.evaluate(model) for model in models if knowledge.evaluate(model))
