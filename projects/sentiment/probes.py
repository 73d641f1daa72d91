"""Runs beside the student's sentiment.py."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any

Bag = dict[str, int]
Distribution = dict[str, Annotated[float, "A probability"]]
Examples = list[tuple[Bag, str]]


def bag_of_words(lab: Any, text: str) -> dict[str, Annotated[int, "A count"]]:
    """bag_of_words(text)"""
    return lab.bag_of_words(text)


def priors(lab: Any, examples: Examples) -> Distribution:
    """priors(examples)"""
    return lab.priors(examples)


def likelihoods(lab: Any, examples: Examples, alpha: float) -> dict[str, Distribution]:
    """likelihoods(examples, alpha)"""
    return lab.likelihoods(examples, alpha)


def posterior(
    lab: Any, bag: Bag, prior: Distribution, likelihood: dict[str, Distribution]
) -> Distribution:
    """posterior(bag, prior, likelihood)"""
    return lab.posterior(bag, prior, likelihood)


def classify(
    lab: Any, labelled: list[tuple[str, str]], texts: list[str], alpha: float
) -> Sequence[Annotated[str, "A label"]]:
    """classify(labelled, texts, alpha)"""
    return lab.classify(labelled, texts, alpha)


def find_templates(
    lab: Any, sentences: list[str], known: set[tuple[str, str]], max_gap: int, support: int
) -> Collection[Annotated[str, "A template"]]:
    """find_templates(sentences, known, max_gap, support)"""
    return lab.find_templates(sentences, known, max_gap, support)


def extract(
    lab: Any, sentences: list[str], templates: set[str]
) -> Collection[Annotated[Sequence[str], "A pair"]]:
    """extract(sentences, templates)"""
    return lab.extract(sentences, templates)
