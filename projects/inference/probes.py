"""Runs beside the student's inference.py. Sentences arrive as Python, and go back as trees."""

from collections.abc import Collection, Sequence
from importlib import import_module
from typing import Annotated, Any, NamedTuple

Clause = Annotated[Collection[str], "A clause"]


class Node(NamedTuple):
    kind: str  # the name of a class in logic.py
    labels: list[str]
    parts: list["Node"]


def _build(code: str) -> Any:
    return eval(code, dict(vars(import_module("logic"))))


def _tree(sentence: Any) -> Node:
    if not isinstance(sentence, import_module("logic").Sentence):
        raise TypeError(f"the result should be a sentence, but is {sentence!r}")
    parts = [_tree(part) for part in sentence.parts]
    return Node(type(sentence).__name__, list(sentence.labels()), parts)


def counterexample(inference: Any, knowledge: str, query: str) -> dict[str, bool] | None:
    """counterexample(knowledge, query)"""
    return inference.counterexample(_build(knowledge), _build(query))


def eliminate_arrows(inference: Any, sentence: str) -> Node:
    """eliminate_arrows(sentence)"""
    return _tree(inference.eliminate_arrows(_build(sentence)))


def push_negations(inference: Any, sentence: str) -> Node:
    """push_negations(sentence)"""
    return _tree(inference.push_negations(_build(sentence)))


def distribute(inference: Any, sentence: str) -> Collection[Clause]:
    """distribute(sentence)"""
    return inference.distribute(_build(sentence))


def resolve(inference: Any, a: list[str], b: list[str]) -> Collection[str] | None:
    """resolve(a, b)"""
    return inference.resolve(frozenset(a), frozenset(b))


def refute(inference: Any, clauses: list[list[str]]) -> Sequence[Sequence[Clause]] | None:
    """refute(clauses)"""
    return inference.refute(set(map(frozenset, clauses)))


def ground(inference: Any, sentence: str, domain: list[str]) -> Node:
    """ground(sentence, domain)"""
    return _tree(inference.ground(_build(sentence), domain))


def exactly(inference: Any, k: int, sentences: list[str]) -> Node:
    """exactly(k, sentences)"""
    return _tree(inference.exactly(k, [_build(code) for code in sentences]))
