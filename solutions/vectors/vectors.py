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
    # BEGIN SOLUTION
    return dict(zip(vocabulary, np.eye(len(vocabulary)), strict=True))
    # END SOLUTION


def cosine(u: Array, v: Array) -> float:
    """The cosine of the angle between two vectors, or 0 if either is all zeros."""
    # BEGIN SOLUTION
    lengths = np.linalg.norm(u) * np.linalg.norm(v)
    return float(u @ v / lengths) if lengths else 0
    # END SOLUTION


def nearest(word: str, vectors: Vectors, k: int) -> list[str]:
    """The k other words that are most like this one, the most alike first."""
    # BEGIN SOLUTION
    return ranked(vectors[word], vectors, {word})[:k]
    # END SOLUTION


def analogy(a: str, b: str, c: str, vectors: Vectors) -> str:
    """a is to b as c is to which other word?"""
    # BEGIN SOLUTION
    return ranked(vectors[b] - vectors[a] + vectors[c], vectors, {a, b, c})[0]
    # END SOLUTION


# BEGIN HELPERS
def ranked(target: Array, vectors: Vectors, excluded: set[str]) -> list[str]:
    """All other words, from the most like the target to the least."""
    others = [word for word in vectors if word not in excluded]
    return sorted(others, key=lambda word: cosine(target, vectors[word]), reverse=True)


# END HELPERS
def context_pairs(sentence: list[str], window: int) -> list[tuple[str, str]]:
    """A (centre, context) pair for every two positions that are at most `window` apart."""
    # BEGIN SOLUTION
    return [
        (centre, context)
        for i, centre in enumerate(sentence)
        for context in sentence[max(0, i - window) : i] + sentence[i + 1 : i + 1 + window]
    ]
    # END SOLUTION


def predict(inputs: Array, outputs: Array, centres: Numbers) -> Array:
    """A row for each centre: the probability of each word of the vocabulary being its context."""
    # BEGIN SOLUTION
    scores = inputs[centres] @ outputs.T
    weights: Array = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights
    # END SOLUTION


def gradients(
    inputs: Array, outputs: Array, centres: Numbers, contexts: Numbers, predicted: Array
) -> tuple[Array, Array]:
    """The gradients of a batch's mean loss, with respect to `inputs` and to `outputs`."""
    # BEGIN SOLUTION
    errors = predicted.copy()
    errors[np.arange(len(contexts)), contexts] -= 1
    errors /= len(contexts)
    by_inputs = np.zeros_like(inputs)
    np.add.at(by_inputs, centres, errors @ outputs)
    return by_inputs, errors.T @ inputs[centres]
    # END SOLUTION


def train(
    inputs: Array, outputs: Array, pairs: Numbers, rate: float, batch_size: int, epochs: int
) -> tuple[Array, Array]:
    """`inputs` and `outputs` after gradient descent on the pairs, in the order given."""
    # BEGIN SOLUTION
    for _ in range(epochs):
        for start in range(0, len(pairs), batch_size):
            centres, contexts = pairs[start : start + batch_size].T
            predicted = predict(inputs, outputs, centres)
            by_inputs, by_outputs = gradients(inputs, outputs, centres, contexts, predicted)
            inputs, outputs = inputs - rate * by_inputs, outputs - rate * by_outputs
    return inputs, outputs
    # END SOLUTION


def related(word: str, senses: Senses, hypernyms: Hypernyms) -> tuple[set[str], set[str], set[str]]:
    """The other words with the same sense, with one just above, and with one just below."""
    # BEGIN SOLUTION
    same = set(senses.get(word, []))
    above = {parent for sense in same for parent in hypernyms[sense]}
    below = {sense for sense in hypernyms if same.intersection(hypernyms[sense])}

    def words_for(wanted: set[str]) -> set[str]:
        return {other for other in senses if wanted.intersection(senses[other])} - {word}

    return words_for(same), words_for(above), words_for(below)
    # END SOLUTION


# BEGIN HELPERS
def steps_up(starts: list[str], hypernyms: Hypernyms) -> dict[str, int]:
    """The fewest steps to each sense at or above these, by breadth-first search."""
    steps, queue = dict.fromkeys(starts, 0), list(starts)
    for sense in queue:
        for parent in hypernyms[sense]:
            if parent not in steps:
                steps[parent] = steps[sense] + 1
                queue.append(parent)
    return steps


# END HELPERS
def path_similarity(first: str, second: str, senses: Senses, hypernyms: Hypernyms) -> float:
    """1 / (1 + the fewest steps up from two words' senses to one that they share), or 0."""
    # BEGIN SOLUTION
    left, right = (steps_up(senses.get(word, []), hypernyms) for word in (first, second))
    return max(
        (1 / (1 + left[sense] + right[sense]) for sense in left if sense in right), default=0
    )
    # END SOLUTION
