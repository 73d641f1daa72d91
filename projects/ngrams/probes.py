"""Runs beside the student's ngrams.py. Libraries are imported late, as the judge has none."""

import os
import sys
from collections.abc import Sequence
from random import Random
from typing import Annotated, Any, NamedTuple

os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"  # it searches every kernel at an operation's first use

BATCH, STEPS_A_ROUND, ROUNDS = 32, 25, 60
LEARNT = 0.97  # training stops once a model knows this share of its windows, two rounds running

Gram = tuple[str, ...]
Chain = dict[Gram, dict[str, float]]
Tokens = Sequence[Annotated[str, "A token"]]
Key = Annotated[object, "A key"]  # a tuple of any length, which the checks compare with theirs


class Windows(NamedTuple):
    inputs: Annotated[Sequence[Sequence[int]], "The first of the pair"]
    targets: Annotated[Sequence[int], "The second of the pair"]


class Network(NamedTuple):
    layers: list[str]
    recurrent: bool
    shape: list[int]  # of the output
    outputs: list[Annotated[float, "An output"]]  # the first window's


class Exam(NamedTuple):
    guesses: list[int]
    steps: int


def prepare() -> None:
    if "keras" in sys.modules:
        sys.modules["keras"].utils.set_random_seed(0)


def tokenise(lab: Any, text: str) -> Tokens:
    """tokenise(text)"""
    return lab.tokenise(text)


def count_ngrams(lab: Any, tokens: list[str], n: int) -> dict[Key, int]:
    """count_ngrams(tokens, n)"""
    return lab.count_ngrams(tokens, n)


def markov_chain(lab: Any, counts: dict[Gram, int]) -> dict[Key, dict[str, float]]:
    """markov_chain(counts)"""
    return lab.markov_chain(counts)


def generate(lab: Any, chain: Chain, start: Gram, length: int, seeds: list[int]) -> list[Tokens]:
    """generate(chain, start, length, Random(seeds[0]))"""
    return [lab.generate(chain, start, length, Random(seed)) for seed in seeds]


def sample(lab: Any, chain: Chain, start: Gram, length: int, seeds: list[int]) -> list[Tokens]:
    """Counter(tuple(generate(chain, start, length, Random(seed))) for seed in seeds)"""
    return generate(lab, chain, start, length, seeds)


def windows(lab: Any, numbers: list[int], width: int) -> Windows:
    """windows(numbers, width)"""
    pair = lab.windows(numbers, width)
    if not isinstance(pair, tuple | list):
        return pair
    parts: Any = tuple(part.tolist() if hasattr(part, "tolist") else part for part in pair)
    return parts


def _model(lab: Any, vocabulary: int, width: int) -> Any:
    import keras

    model = lab.recurrent_model(vocabulary, width)
    if not isinstance(model, keras.Model):
        raise TypeError(f"recurrent_model must return a Keras model, not {type(model).__name__}")
    if not model.compiled:
        raise ValueError("the model has not been compiled")
    return model


def _parts(layer: Any) -> list[Any]:
    inner = getattr(layer, "layers", [])
    return [leaf for each in inner for leaf in _parts(each)] if inner else [layer]


def network(lab: Any, vocabulary: int, width: int, inputs: list[list[int]]) -> Network:
    """recurrent_model(vocabulary, width)(inputs)"""
    import keras
    import numpy as np

    model = _model(lab, vocabulary, width)
    outputs, layers = np.asarray(model(np.array(inputs), training=False)), _parts(model)
    return Network(
        [type(layer).__name__ for layer in layers],
        any(isinstance(layer, keras.layers.RNN | keras.layers.Bidirectional) for layer in layers),
        list(outputs.shape),
        outputs[0].ravel().tolist(),
    )


def short_run(
    lab: Any, vocabulary: int, windows: list[list[int]], answers: list[int], unseen: list[list[int]]
) -> Exam:
    """recurrent_model(vocabulary, width).fit(inputs, targets, epochs=20, validation_split=0.2)"""
    import numpy as np

    inputs, targets = np.array(windows), np.array(answers)
    model = _model(lab, vocabulary, inputs.shape[1])

    def guess(rows: Any) -> Any:
        return np.asarray(model(rows, training=False)).argmax(axis=1)

    random, known = np.random.default_rng(0), [0.0]
    while len(known) <= ROUNDS and min(known[-2:]) < LEARNT:
        for rows in random.integers(len(inputs), size=(STEPS_A_ROUND, BATCH)):
            model.train_on_batch(inputs[rows], targets[rows])
        rows = random.integers(len(inputs), size=4 * BATCH)
        known.append(np.mean(guess(inputs[rows]) == targets[rows]))
    return Exam(guess(np.array(unseen)).tolist(), STEPS_A_ROUND * (len(known) - 1))
