"""Runs beside the student's pagerank.py."""

import random
import sys
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

Corpus = dict[str, set[str]]
Model = dict[str, dict[str, float]]


class Answer(NamedTuple):
    values: Annotated[dict[str, Annotated[float, "A value in the result"]], "The result"]
    corpus_changed: bool


def _copy(corpus: Corpus) -> Corpus:
    return {page: set(links) for page, links in corpus.items()}


def _answer(function: Callable[..., Any], corpus: Corpus, *rest: object) -> Answer:
    theirs = _copy(corpus)
    return Answer(function(theirs, *rest), theirs != corpus)


def _agrees(function: Callable[..., Any], corpus: Corpus, damping: float, model: Model) -> bool:
    try:
        rows = ((function(_copy(corpus), page, damping), model[page]) for page in corpus)
        return all(abs(got[to] - row[to]) <= 0.001 for got, row in rows for to in row)
    except Exception:  # the checks on transition_model report it
        return False


def transition(pagerank: Any, corpus: Corpus, page: str, damping: float) -> Answer:
    """transition_model(corpus, page, damping_factor)"""
    return _answer(pagerank.transition_model, corpus, page, damping)


def sample(
    pagerank: Any, corpus: Corpus, damping: float, n: int, seed: int, model: Model
) -> Answer:
    """sample_pagerank(corpus, damping_factor, n)"""
    theirs: Any = getattr(pagerank, "transition_model", None)

    def stand_in(corpus: Corpus, page: str, damping_factor: float) -> Any:
        known = damping_factor == damping and page in model
        return dict(model[page]) if known else theirs(corpus, page, damping_factor)

    # A right transition_model stays, since the sampler may rely on the order of its keys.
    if not _agrees(theirs, corpus, damping, model):
        pagerank.transition_model = stand_in
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed)
    try:
        return _answer(pagerank.sample_pagerank, corpus, damping, n)
    finally:
        pagerank.transition_model = theirs


def iterate(pagerank: Any, corpus: Corpus, damping: float) -> Answer:
    """iterate_pagerank(corpus, damping_factor)"""
    return _answer(pagerank.iterate_pagerank, corpus, damping)
