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
    # BEGIN SOLUTION
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*|[.,;:!?]", text.lower())
    # END SOLUTION


def count_ngrams(tokens: list[str], n: int) -> dict[Gram, int]:
    """How often each run of n tokens occurs."""
    # BEGIN SOLUTION
    return Counter(tuple(tokens[start : start + n]) for start in range(len(tokens) - n + 1))
    # END SOLUTION


def markov_chain(counts: dict[Gram, int]) -> Chain:
    """For the first n - 1 tokens of each n-gram, the probability of each token that follows."""
    # BEGIN SOLUTION
    followers: dict[Gram, Counter[str]] = defaultdict(Counter)
    for gram, count in counts.items():
        followers[gram[:-1]][gram[-1]] = count
    return {context: shares(seen) for context, seen in followers.items()}
    # END SOLUTION


# BEGIN HELPERS
def shares(counts: Counter[str]) -> dict[str, float]:
    """Each count as a fraction of them all."""
    total = counts.total()
    return {token: count / total for token, count in counts.items()}


# END HELPERS
def generate(chain: Chain, start: Gram, length: int, random: Random) -> list[str]:
    """The start, then tokens drawn from the chain, up to this length in all or a dead end."""
    # BEGIN SOLUTION
    tokens, context = list(start), start
    while len(tokens) < length and context in chain:
        chances = chain[context]
        [token] = random.choices(list(chances), list(chances.values()))
        tokens.append(token)
        context = (*context, token)[1:]
    return tokens
    # END SOLUTION


def windows(numbers: list[int], width: int) -> tuple[Array, Array]:
    """Every run of this width that something follows, and the number that follows each."""
    # BEGIN SOLUTION
    runs = [numbers[start : start + width] for start in range(len(numbers) - width)]
    return np.array(runs), np.array(numbers[width:])
    # END SOLUTION


def recurrent_model(vocabulary: int, width: int) -> keras.Model:
    """A new, compiled network that reads a window and gives each token's chance of being next."""
    # BEGIN SOLUTION
    model = keras.Sequential(
        [
            keras.Input((width,), dtype="int32"),
            layers.Embedding(vocabulary, 32),
            layers.GRU(64),
            layers.Dropout(0.3),
            layers.Dense(vocabulary, activation="softmax"),
        ]
    )
    model.compile(keras.optimizers.Adam(0.005), "sparse_categorical_crossentropy")
    return model
    # END SOLUTION
