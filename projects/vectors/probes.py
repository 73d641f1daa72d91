"""Runs beside the student's vectors.py. Arrays travel as lists."""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Annotated, Any

Vector = Sequence[Annotated[float, "An entry"]]
Matrix = Sequence[Annotated[Vector, "A row"]]
Links = dict[str, list[str]]
Word = Annotated[str, "A word"]


def _array(values: object) -> Any:
    import numpy as np

    return np.array(values)


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    return value.tolist() if hasattr(value, "tolist") else value


def by_the_law_of_cosines(u: Vector, v: Vector) -> float:
    """From the three sides of the triangle that the vectors make."""
    a, b, c = math.hypot(*u), math.hypot(*v), math.dist(u, v)
    return (a * a + b * b - c * c) / (2 * a * b) if a * b else 0


@contextmanager
def _with_a_right_cosine(lab: Any, vectors: dict[str, Vector]) -> Iterator[dict[str, Any]]:
    """Yields the vectors as arrays. A right cosine stays, since it may do more than ours."""
    theirs: Any = getattr(lab, "cosine", None)
    lab.cosine = by_the_law_of_cosines
    with suppress(Exception):  # the check on cosine reports it
        pairs = ((u, v) for u in vectors.values() for v in vectors.values())
        errors = (theirs(_array(u), _array(v)) - by_the_law_of_cosines(u, v) for u, v in pairs)
        if all(abs(error) < 1e-5 for error in errors):
            lab.cosine = theirs
    try:
        yield {word: _array(vector) for word, vector in vectors.items()}
    finally:
        lab.cosine = theirs


def one_hot(lab: Any, vocabulary: list[str]) -> dict[str, Vector]:
    """one_hot(vocabulary)"""
    return _plain(lab.one_hot(vocabulary))


def cosine(lab: Any, u: Vector, v: Vector) -> float:
    """cosine(u, v)"""
    return _plain(lab.cosine(_array(u), _array(v)))


def nearest(lab: Any, word: str, vectors: dict[str, Vector], k: int) -> Sequence[Word]:
    """nearest(word, vectors, k)"""
    with _with_a_right_cosine(lab, vectors) as arrays:
        return _plain(lab.nearest(word, arrays, k))


def analogy(lab: Any, a: str, b: str, c: str, vectors: dict[str, Vector]) -> str:
    """analogy(a, b, c, vectors)"""
    with _with_a_right_cosine(lab, vectors) as arrays:
        return lab.analogy(a, b, c, arrays)


def context_pairs(
    lab: Any, sentence: list[str], window: int
) -> Collection[Annotated[Sequence[Word], "A pair"]]:
    """context_pairs(sentence, window)"""
    return _plain(lab.context_pairs(sentence, window))


def predict(lab: Any, inputs: Matrix, outputs: Matrix, centres: list[int]) -> Matrix:
    """predict(inputs, outputs, centres)"""
    return _plain(lab.predict(_array(inputs), _array(outputs), _array(centres)))


def gradients(
    lab: Any,
    inputs: Matrix,
    outputs: Matrix,
    centres: list[int],
    contexts: list[int],
    predicted: Matrix,
) -> Sequence[Annotated[Matrix, "A gradient"]]:
    """gradients(inputs, outputs, centres, contexts, predicted)"""
    return _plain(lab.gradients(*map(_array, [inputs, outputs, centres, contexts, predicted])))


def train(
    lab: Any,
    inputs: Matrix,
    outputs: Matrix,
    pairs: list[list[int]],
    rate: float,
    batch_size: int,
    epochs: int,
) -> Sequence[Annotated[Matrix, "A matrix"]]:
    """train(inputs, outputs, pairs, rate, batch_size, epochs)"""
    return _plain(lab.train(*map(_array, [inputs, outputs, pairs]), rate, batch_size, epochs))


def related(
    lab: Any, word: str, senses: Links, hypernyms: Links
) -> Sequence[Annotated[Collection[Word], "A group of words"]]:
    """related(word, senses, hypernyms)"""
    return lab.related(word, senses, hypernyms)


def path_similarity(lab: Any, first: str, second: str, senses: Links, hypernyms: Links) -> float:
    """path_similarity(first, second, senses, hypernyms)"""
    return lab.path_similarity(first, second, senses, hypernyms)
