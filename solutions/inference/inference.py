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
    # BEGIN SOLUTION
    names = sorted(knowledge.symbols() | query.symbols())
    for values in product([False, True], repeat=len(names)):
        model = dict(zip(names, values, strict=True))
        if knowledge.evaluate(model) and not query.evaluate(model):
            return model
    return None
    # END SOLUTION


def eliminate_arrows(sentence: Sentence) -> Sentence:
    """An equivalent sentence with no Implication and no Biconditional."""
    # BEGIN SOLUTION
    match simpler := sentence.map(eliminate_arrows):
        case Implication(p, q):
            return Or(Not(p), q)
        case Biconditional(p, q):
            return And(Or(Not(p), q), Or(Not(q), p))
    return simpler
    # END SOLUTION


def push_negations(sentence: Sentence) -> Sentence:
    """For a sentence without arrows, an equivalent one in which only symbols are negated."""
    # BEGIN SOLUTION
    match sentence:
        case Not(Not(p)):
            return push_negations(p)
        case Not(And(parts)):
            return push_negations(Or(*map(Not, parts)))
        case Not(Or(parts)):
            return push_negations(And(*map(Not, parts)))
    return sentence.map(push_negations)
    # END SOLUTION


def distribute(sentence: Sentence) -> set[Clause]:
    """For a sentence such as push_negations returns, clauses that together say the same."""
    # BEGIN SOLUTION
    match sentence:
        case Symbol(name):
            return {Clause([name])}
        case Not(Symbol(name)):
            return {Clause([negate(name)])}
        case And(parts):
            return {clause for part in parts for clause in distribute(part)}
    return {Clause().union(*chosen) for chosen in product(*map(distribute, sentence.parts))}
    # END SOLUTION


def resolve(a: Clause, b: Clause) -> Clause | None:
    """The resolvent of two clauses that clash on exactly one symbol, and otherwise None."""
    # BEGIN SOLUTION
    clashing = {literal for literal in a if negate(literal) in b}
    if len(clashing) != 1:
        return None
    return (a | b) - clashing - set(map(negate, clashing))
    # END SOLUTION


def refute(clauses: set[Clause]) -> list[Step] | None:
    """Steps of resolution that reach the empty clause, or None if it cannot be reached."""
    # BEGIN SOLUTION
    known, waiting = set(clauses), set(clauses)
    steps: list[Step] = []
    while waiting and Clause() not in known:
        a = min(waiting, key=len)  # short clauses are nearest to the empty one
        waiting.remove(a)
        for b in known - waiting:
            resolvent = resolve(a, b)
            if resolvent is not None and not any(old <= resolvent for old in known):
                steps.append((a, b, resolvent))
                known.add(resolvent)
                waiting.add(resolvent)
    return steps if Clause() in known else None
    # END SOLUTION


def ground(sentence: Sentence, domain: Sequence[str]) -> Sentence:
    """A sentence without quantifiers or predicates that says the same of these objects."""
    # BEGIN SOLUTION

    def expand(sentence: Sentence, meaning: dict[str, str]) -> Sentence:
        match sentence:
            case Predicate(name, terms):
                return fact(name, *(meaning.get(term, term) for term in terms))
            case ForAll(variable, body):
                return And(*(expand(body, meaning | {variable: thing}) for thing in domain))
            case Exists(variable, body):
                return Or(*(expand(body, meaning | {variable: thing}) for thing in domain))
        return sentence.map(lambda part: expand(part, meaning))

    return expand(sentence, {})
    # END SOLUTION


def exactly(k: int, sentences: Sequence[Sentence]) -> Sentence:
    """A sentence that is true when exactly k of these are."""
    # BEGIN SOLUTION

    def at_least(n: int) -> Sentence:
        return Or(*(And(*chosen) for chosen in combinations(sentences, n)))

    return And(at_least(k), Not(at_least(k + 1)))
    # END SOLUTION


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
