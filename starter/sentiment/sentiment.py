"""Reading without grammar: opinions by naive Bayes, and facts by templates."""

import math
import re
from collections import Counter
from itertools import product

Bag = dict[str, int]  # each word, and how often it occurs
Distribution = dict[str, float]  # each word or label, and its probability
Example = tuple[Bag, str]  # a text's words, and its label
Pair = tuple[str, str]  # a fact, such as ("paris", "france")


def bag_of_words(text: str) -> Bag:
    """How often each word occurs in the text, in lower case."""
    raise NotImplementedError


def priors(examples: list[Example]) -> Distribution:
    """P(label), for each label."""
    raise NotImplementedError


def likelihoods(examples: list[Example], alpha: float) -> dict[str, Distribution]:
    """For each label, P(word | label) for every word of the vocabulary, smoothed by alpha."""
    raise NotImplementedError


def posterior(bag: Bag, prior: Distribution, likelihood: dict[str, Distribution]) -> Distribution:
    """P(label | bag), for each label. Words outside the vocabulary are ignored."""
    raise NotImplementedError


def classify(labelled: list[tuple[str, str]], texts: list[str], alpha: float) -> list[str]:
    """Learn from (text, label) pairs, and return the most probable label for each new text."""
    raise NotImplementedError


def find_templates(sentences: list[str], known: set[Pair], max_gap: int, support: int) -> set[str]:
    """The templates, such as "X is in Y", that at least `support` of the known pairs fill."""
    raise NotImplementedError


def extract(sentences: list[str], templates: set[str]) -> set[Pair]:
    """Every (x, y) that fills one of the templates somewhere in the sentences."""
    raise NotImplementedError
