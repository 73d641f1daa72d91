"""What a word means: a vector learnt from its neighbours, or a place in WordNet."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]
Numbers = NDArray[np.integer]  # words, as their positions in the vocabulary
Vectors = dict[str, Array]  # each word, and its vector
Senses = dict[str, list[str]]  # each word, and the senses that it can have
Hypernyms = dict[str, list[str]]  # each sense, and the senses just above it


def one_hot(vocabulary: list[str]) -> Vectors:
    """For each word, a vector with 1 at the word's own position and 0 elsewhere."""
    raise NotImplementedError


def cosine(u: Array, v: Array) -> float:
    """The cosine of the angle between two vectors, or 0 if either is all zeros."""
    raise NotImplementedError


def nearest(word: str, vectors: Vectors, k: int) -> list[str]:
    """The k other words that are most like this one, the most alike first."""
    raise NotImplementedError


def analogy(a: str, b: str, c: str, vectors: Vectors) -> str:
    """a is to b as c is to which other word?"""
    raise NotImplementedError


def context_pairs(sentence: list[str], window: int) -> list[tuple[str, str]]:
    """A (centre, context) pair for every two positions that are at most `window` apart."""
    raise NotImplementedError


def predict(inputs: Array, outputs: Array, centres: Numbers) -> Array:
    """A row for each centre: the probability of each word of the vocabulary being its context."""
    raise NotImplementedError


def gradients(
    inputs: Array, outputs: Array, centres: Numbers, contexts: Numbers, predicted: Array
) -> tuple[Array, Array]:
    """The gradients of a batch's mean loss, with respect to `inputs` and to `outputs`."""
    raise NotImplementedError


def train(
    inputs: Array, outputs: Array, pairs: Numbers, rate: float, batch_size: int, epochs: int
) -> tuple[Array, Array]:
    """`inputs` and `outputs` after gradient descent on the pairs, in the order given."""
    raise NotImplementedError


def related(word: str, senses: Senses, hypernyms: Hypernyms) -> tuple[set[str], set[str], set[str]]:
    """The other words with the same sense, with one just above, and with one just below."""
    raise NotImplementedError


def path_similarity(first: str, second: str, senses: Senses, hypernyms: Hypernyms) -> float:
    """1 / (1 + the fewest steps up from two words' senses to one that they share), or 0."""
    raise NotImplementedError
