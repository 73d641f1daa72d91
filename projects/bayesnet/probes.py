"""Runs beside the student's bayesnet.py."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from itertools import product
from types import ModuleType
from typing import Annotated, Any, NamedTuple

# Most of pomegranate's import time goes to apricot, which only its k-means uses. A server loads
# this file first, under this name; the judge's process is left alone.
if __name__ == "probes":
    sys.modules["apricot"] = apricot = ModuleType("apricot")
    vars(apricot).update(FacilityLocationSelection=None, FeatureBasedSelection=None)

Given = dict[str, Any]
Answer = Annotated[dict[str, Annotated[float, "A probability"]] | None, "The answer"]
World = Annotated[dict[str, str], "A sample's world"]
Weighted = Annotated[tuple[World, Annotated[float, "A sample's weight"]], "A weighted sample"]


class Model(NamedTuple):
    sizes: list[int]  # how many values each variable has
    arrows: list[tuple[int, int]]
    probabilities: Sequence[float]  # of every world, the last variable varying fastest


@contextmanager
def _by_hand(tables: Given) -> Iterator[Given]:
    """Yields the network as the student knows it. Meanwhile pomegranate builds nothing."""

    def refuse(*_: object, **__: object) -> None:
        raise RuntimeError("Only commute may use pomegranate. Write this function by hand.")

    network = {name: import_module("network").Variable(*parts) for name, parts in tables.items()}
    if not (library := sys.modules.get("pomegranate.bayesian_network")):
        yield network
        return
    kind = library.BayesianNetwork
    build, kind.__init__ = kind.__init__, refuse
    try:
        yield network
    finally:
        kind.__init__ = build


def _tally(draw: Callable[[], Any], n: int) -> list[tuple[Any, int]]:
    samples = [draw() for _ in range(n)]
    texts = list(map(repr, samples))
    example = dict(zip(texts, samples, strict=True))
    return [(example[text], count) for text, count in Counter(texts).items()]


def commute(bayesnet: Any) -> Model | None:
    """
    commute()
    dict(zip(worlds, commute().probability(worlds).tolist()))
    """
    model = bayesnet.commute()
    if not isinstance(model, import_module("pomegranate.bayesian_network").BayesianNetwork):
        return None
    nodes = list(model.distributions)
    sizes = [node.probs[0].shape[-1] for node in nodes]
    arrows = [(nodes.index(parent), nodes.index(child)) for parent, child in model.edges]
    try:
        probabilities = model.probability(list(product(*map(range, sizes)))).tolist()
    except (IndexError, ValueError, RuntimeError):  # the tables do not fit the arrows
        probabilities = []
    return Model(sizes, arrows, probabilities)


def joint(bayesnet: Any, tables: Given, given: Given) -> float:
    """joint(network, world)"""
    with _by_hand(tables) as network:
        return bayesnet.joint(network, given["world"])


def enumeration(bayesnet: Any, tables: Given, given: Given) -> tuple[Answer, object]:
    """enumeration(network, query, evidence)"""
    theirs = bayesnet.joint

    def look_up(*arguments: Any, **options: Any) -> float:
        """Stands in for their joint, so that a mistake there is paid for once."""
        match arguments:
            case (asked, dict(world)) if asked is network and world.keys() == network.keys():
                return given["joints"][tuple(world[name] for name in network)]
        return theirs(*arguments, **options)

    bayesnet.joint = look_up
    try:
        with _by_hand(tables) as network:
            answer = bayesnet.enumeration(network, given["query"], given["evidence"])
            return answer, given["evidence"]
    finally:
        bayesnet.joint = theirs


def sample(bayesnet: Any, tables: Given, given: Given) -> list[tuple[World, int]]:
    """
    sample(network)
    Counter(map(str, [sample(network) for _ in range(n)]))
    """
    with _by_hand(tables) as network:
        return _tally(lambda: bayesnet.sample(network), given["n"])


def rejection_sampling(bayesnet: Any, tables: Given, given: Given) -> Answer:
    """rejection_sampling(network, query, evidence, samples)"""
    with _by_hand(tables) as network:
        return bayesnet.rejection_sampling(network, *given.values())


def weighted_sample(bayesnet: Any, tables: Given, given: Given) -> list[tuple[Weighted, int]]:
    """
    weighted_sample(network, evidence)
    Counter(map(str, [weighted_sample(network, evidence) for _ in range(n)]))
    """
    with _by_hand(tables) as network:
        tally = _tally(lambda: bayesnet.weighted_sample(network, given["evidence"]), given["n"])
    return [(tuple(pair) if isinstance(pair, list) else pair, count) for pair, count in tally]


def likelihood_weighting(bayesnet: Any, tables: Given, given: Given) -> Answer:
    """likelihood_weighting(network, query, samples)"""
    with _by_hand(tables) as network:
        return bayesnet.likelihood_weighting(network, *given.values())
