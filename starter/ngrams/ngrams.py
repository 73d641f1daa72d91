"""Two ways to guess the next word: count what came next before, or train a network."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from random import Random
from typing import Any

import keras
import numpy as np
from keras import layers
from numpy.typing import NDArray

Array = NDArray[Any]
Gram = tuple[str, ...]  # tokens in a row
Chain = Mapping[Gram, dict[str, float]]  # for each context, the chance of each next token


def tokenise(text: str) -> list[str]:
    """The text's words, in lower case, and its marks . , ; : ! ? in order."""
    raise NotImplementedError


def count_ngrams(tokens: list[str], n: int) -> dict[Gram, int]:
    """How often each run of n tokens occurs."""
    raise NotImplementedError


def markov_chain(counts: dict[Gram, int]) -> Chain:
    """For the first n - 1 tokens of each n-gram, the probability of each token that follows."""
    raise NotImplementedError


def generate(chain: Chain, start: Gram, length: int, random: Random) -> list[str]:
    """The start, then tokens drawn from the chain, up to this length in all or a dead end."""
    raise NotImplementedError


def windows(numbers: list[int], width: int) -> tuple[Array, Array]:
    """Every run of this width that something follows, and the number that follows each."""
    raise NotImplementedError


def recurrent_model(vocabulary: int, width: int) -> keras.Model:
    """A new, compiled network that reads a window and gives each token's chance of being next."""
    raise NotImplementedError
