"""Runs beside the student's weather.py."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

Tables = tuple[Any, Any, Any]
Belief = Annotated[dict[str, Annotated[float, "A probability"]], "A belief"]


def prepare() -> None:
    """The work is by hand, so pomegranate's models, if it was imported, cannot be built."""

    def refuse(*_: object, **__: object) -> None:
        raise RuntimeError("weather.py may not use pomegranate. Write these functions by hand.")

    for module, kind in [("hmm._base", "_BaseHMM"), ("markov_chain", "MarkovChain")]:
        if found := getattr(sys.modules.get(f"pomegranate.{module}"), kind, None):
            found.__init__ = refuse


def _model(tables: Tables) -> Any:
    return import_module("model").Model(*tables)


def _listed(answer: Any) -> Any:
    return answer.tolist() if hasattr(answer, "tolist") else answer


def chain_probability(weather: Any, tables: Tables, states: list[str]) -> float:
    """chain_probability(model, states)"""
    return weather.chain_probability(_model(tables), states)


def predict(weather: Any, tables: Tables, belief: Belief, days: int) -> Belief:
    """predict(model, belief, days)"""
    return weather.predict(_model(tables), belief, days)


def filtering(weather: Any, tables: Tables, observations: list[str]) -> Sequence[Belief]:
    """filtering(model, observations)"""
    model, theirs = _model(tables), weather.predict

    def tomorrow(*arguments: Any, **options: Any) -> Belief:
        """Stands in for their predict, so that a mistake there is paid for once."""
        match [*arguments, *options.items()]:
            case [asked, dict(belief), 1 | ("days", 1)] if asked is model:
                rows = tables[1]
                return {to: sum(p * rows[s][to] for s, p in belief.items()) for to in rows}
        return theirs(*arguments, **options)

    weather.predict = tomorrow
    try:
        return weather.filtering(model, observations)
    finally:
        weather.predict = theirs


def smoothing(weather: Any, tables: Tables, *days: object) -> Sequence[Belief]:
    """smoothing(model, observations, filtered)"""
    return weather.smoothing(_model(tables), *days)


def viterbi(weather: Any, tables: Tables, observations: list[str]) -> Sequence[str]:
    """viterbi(model, observations)"""
    return _listed(weather.viterbi(_model(tables), observations))
