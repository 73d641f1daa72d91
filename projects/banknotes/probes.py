"""Runs beside the student's banknotes.py."""

import os
import sys
from collections.abc import Callable, Collection, Sequence
from types import FrameType
from typing import Annotated, Any, NamedTuple

# A server loads this file before TensorFlow. oneDNN is slow to start, and no help at this size.
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"

BATCH, STEPS_A_ROUND, ROUNDS, ATTEMPTS = 32, 500, 8, 3
LEARNT = 0.98  # training stops once a network knows this share of its own rows

Rows = list[list[float]]
Label = Annotated[float | bool, "A label"]
Indexes = Annotated[Collection[int], "One side of a split"]
Split = tuple[Indexes, Indexes]
Borrowed = set[str]  # the parts of scikit-learn that ran, such as sklearn.svm


class Call(NamedTuple):
    rows: Sequence[Sequence[float]]
    labels: Sequence[Label]
    unseen: Sequence[Sequence[float]]


class Exam(NamedTuple):
    chances: list[Annotated[float, "The trained network's output"]]
    steps: int


def prepare() -> None:
    if keras := sys.modules.get("keras"):
        keras.utils.set_random_seed(0)


def _plain(value: Any) -> Any:
    """Arrays, ranges and tuples become lists."""
    if isinstance(value, list | tuple | range):
        return [_plain(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


def _watched(work: Callable[[], Any]) -> tuple[Any, Borrowed]:
    modules: set[str] = set()

    def note(frame: FrameType, _event: str, _argument: object) -> None:
        modules.add(frame.f_globals.get("__name__", ""))

    before = sys.gettrace()
    sys.settrace(note)
    try:
        result = work()
    finally:
        sys.settrace(before)
    parts = {".".join(name.split(".")[:2]) for name in modules if name.startswith("sklearn.")}
    return _plain(result), parts


def neighbours(
    lab: Any, rows: Rows, labels: list[int], unseen: Rows, k: int
) -> tuple[Annotated[list[Label], "The result"], Borrowed]:
    """nearest_neighbours(rows, labels, unseen, k)"""
    return _watched(lambda: lab.nearest_neighbours(rows, labels, unseen, k))


def threshold(lab: Any, weights: list[float], row: list[float]) -> float | bool:
    """threshold(weights, row)"""
    return lab.threshold(weights, row)


def train_perceptron(
    lab: Any, rows: Rows, labels: list[int], rate: float, epochs: int
) -> tuple[Annotated[list[float], "The result"], Borrowed]:
    """train_perceptron(rows, labels, rate, epochs)"""
    return _watched(lambda: lab.train_perceptron(rows, labels, rate, epochs))


def svm(
    lab: Any, rows: Rows, labels: list[int], unseen: Rows
) -> tuple[Annotated[list[Label], "The result"], Borrowed]:
    """support_vector_machine(rows, labels, unseen)"""
    return _watched(lambda: lab.support_vector_machine(rows, labels, unseen))


def bayes(lab: Any, rows: Rows, labels: list[int], unseen: Rows) -> list[Label]:
    """naive_bayes(rows, labels, unseen)"""
    return _plain(lab.naive_bayes(rows, labels, unseen))


def _pair(split: Any) -> Any:
    return tuple(split) if isinstance(split, list) else split


def holdout(
    lab: Any, n: int, share: float, times: int
) -> tuple[list[Annotated[Split, "The result"]], Borrowed]:
    """holdout(n, share)"""
    splits, borrowed = _watched(lambda: [lab.holdout(n, share) for _ in range(times)])
    return list(map(_pair, splits)), borrowed


def k_fold(
    lab: Any, n: int, k: int, times: int
) -> tuple[list[list[Annotated[Split, "A split"]]], Borrowed]:
    """k_fold(n, k)"""
    runs, borrowed = _watched(lambda: [list(lab.k_fold(n, k)) for _ in range(times)])
    return [list(map(_pair, splits)) for splits in runs], borrowed


def cross_predict(
    lab: Any, rows: Rows, labels: list[int], splits: list[Split]
) -> tuple[Annotated[list[Label], "The result"], list[Annotated[Call, "What method was given"]]]:
    """cross_predict(method, rows, labels, splits)"""
    calls = []

    def method(rows: Rows, labels: list[int], unseen: Rows) -> list[int]:
        calls.append(Call(*_plain([rows, labels, unseen])))
        return [int(row[1]) for row in unseen]

    return _plain(lab.cross_predict(method, rows, labels, splits)), calls


Score = tuple[Annotated[float, "The result"], Borrowed]


def accuracy(lab: Any, labels: list[int], predictions: list[int]) -> Score:
    """accuracy(labels, predictions)"""
    return _watched(lambda: lab.accuracy(labels, predictions))


def precision(lab: Any, labels: list[int], predictions: list[int]) -> Score:
    """precision(labels, predictions)"""
    return _watched(lambda: lab.precision(labels, predictions))


def recall(lab: Any, labels: list[int], predictions: list[int]) -> Score:
    """recall(labels, predictions)"""
    return _watched(lambda: lab.recall(labels, predictions))


def f1(lab: Any, p: float, r: float) -> float:
    """f1(p, r)"""
    return lab.f1(p, r)


def _model(lab: Any) -> Any:
    model = lab.network()
    keras = sys.modules.get("keras")  # if nothing has imported it, nothing has made a model
    if not (keras and isinstance(model, keras.Model)):
        raise TypeError(f"network must return a Keras model, not {type(model).__name__}")
    return model


def outputs(lab: Any, rows: Rows) -> tuple[list[int], list[Annotated[float, "An output"]], bool]:
    """network()(numpy.array(rows))"""
    import numpy as np

    model = _model(lab)
    chances = np.asarray(model(np.array(rows, np.float32)))
    return list(chances.shape), chances.ravel().tolist(), model.compiled


def _study(model: Any, rows: Any, labels: Any) -> tuple[float, int]:
    """Trains the model. Returns the share of its rows that it then knows, and the steps taken."""
    import tensorflow as tf

    def step(number: Any) -> list[Any]:
        batch = (number * BATCH + tf.range(BATCH)) % len(rows)
        model.train_step((tf.gather(rows, batch), tf.gather(labels, batch)))
        return [number + 1]

    def loop() -> Any:
        return tf.while_loop(lambda number: number < STEPS_A_ROUND, step, [0])

    # The steps that `fit` takes, in one graph: returning to Python after each costs far more.
    a_round = tf.function(loop, autograph=False)
    known, steps = 0.0, 0
    while known < LEARNT and steps < ROUNDS * STEPS_A_ROUND:
        a_round()
        known = ((model(rows).numpy() >= 0.5) == labels).mean()
        steps += STEPS_A_ROUND
    return known, steps


def trained(lab: Any, rows: Rows, labels: list[int], unseen: Rows) -> Exam:
    """
    (model := network()).fit(rows, labels, epochs=50, verbose=0)
    model(unseen)
    """
    import numpy as np

    x, y = np.array(rows, np.float32), np.array(labels, np.float32)[:, None]
    best: tuple[float, list[float]] = -1, []
    steps = 0
    for _ in range(ATTEMPTS):  # so that unlucky starting weights cost nothing
        model = _model(lab)
        model(x)  # builds it
        known, taken = _study(model, x, y)
        steps += taken
        if known > best[0]:
            best = known, model(np.array(unseen, np.float32)).numpy().ravel().tolist()
        if known >= LEARNT:
            break
    return Exam(best[1], steps)
