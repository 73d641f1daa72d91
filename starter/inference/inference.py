"""Two ways to tell what follows from what you know: model checking, and resolution."""

from collections.abc import Sequence
from itertools import combinations, product

from logic import (
    And,
    Biconditional,
    Clause,
    Exists,
    ForAll,
    Implication,
    Model,
    Not,
    Or,
    Predicate,
    Sentence,
    Step,
    Symbol,
    fact,
    is_tautology,
    negate,
)


def counterexample(knowledge: Sentence, query: Sentence) -> Model | None:
    """A model in which the knowledge is true and the query false, or None if there is none."""
    raise NotImplementedError


def eliminate_arrows(sentence: Sentence) -> Sentence:
    """An equivalent sentence with no Implication and no Biconditional."""
    raise NotImplementedError


def push_negations(sentence: Sentence) -> Sentence:
    """For a sentence without arrows, an equivalent one in which only symbols are negated."""
    raise NotImplementedError


def distribute(sentence: Sentence) -> set[Clause]:
    """For a sentence such as push_negations returns, clauses that together say the same."""
    raise NotImplementedError


def resolve(a: Clause, b: Clause) -> Clause | None:
    """The resolvent of two clauses that clash on exactly one symbol, and otherwise None."""
    raise NotImplementedError


def refute(clauses: set[Clause]) -> list[Step] | None:
    """Steps of resolution that reach the empty clause, or None if it cannot be reached."""
    raise NotImplementedError


def ground(sentence: Sentence, domain: Sequence[str]) -> Sentence:
    """A sentence without quantifiers or predicates that says the same of these objects."""
    raise NotImplementedError


def exactly(k: int, sentences: Sequence[Sentence]) -> Sentence:
    """A sentence that is true when exactly k of these are."""
    raise NotImplementedError


def model_check(knowledge: Sentence, query: Sentence) -> bool:
    """Whether the knowledge entails the query."""
    return counterexample(knowledge, query) is None


def to_cnf(sentence: Sentence) -> set[Clause]:
    """The sentence in conjunctive normal form, less the clauses that say nothing."""
    clauses = map(Clause, distribute(push_negations(eliminate_arrows(sentence))))
    return {clause for clause in clauses if not is_tautology(clause)}


def prove(knowledge: Sentence, query: Sentence) -> list[Step] | None:
    """A proof by contradiction that the knowledge entails the query, or None if it does not."""
    return refute(to_cnf(And(knowledge, Not(query))))
