"""Runs beside the student's handwriting.py. Libraries are imported late, as the judge has none."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated, Any, NamedTuple

# A server loads this file before it imports the library that reads these.
os.environ["TF_FORCE_GPU_ALLOW_GROWTH"] = "true"  # or TensorFlow takes the whole card
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"  # it searches every kernel at an operation's first use

DIGITS = 10
BATCH, STEPS_A_ROUND, ROUNDS = 32, 20, 50
LEARNT = 0.9  # training stops once a model knows this share of its images, two rounds running
UNITS, LEARNING_RATE = 256, 0.002  # for the dense network. At 0.01, some lessons kill its units

Array = Any
Shape = tuple[int, int, int]
Space = dict[str, list[Any]]
Row = Sequence[Annotated[float | bool, "An entry"]]
Table = Sequence[Row]


class Network(NamedTuple):
    layers: list[str]
    parameters: list[int]  # of each layer that has any
    dropout: list[float]
    optimiser: str
    learning_rate: float
    outputs: Table  # for two images of noise
    loss: Annotated[float, "The loss"]  # for those outputs, if both images are of class 0
    figures: list[str]  # what training reports


class Trained(NamedTuple):
    history: Annotated[dict[str, Sequence[float]], "The history"]
    weights: Table
    biases: Row


class Fetched(NamedTuple):
    made: int  # calls of make
    returned: Row  # the biases of each model
    on_disk: Row | None


class Searched(NamedTuple):
    tried: list[dict[str, object]]
    best: Annotated[dict[str, object], "The result"]


class Exam(NamedTuple):
    guesses: list[int]
    steps: int


def prepare() -> None:
    if keras := sys.modules.get("keras"):
        keras.utils.set_random_seed(0)


def gpu_name() -> str | None:
    """The name of a GPU on which a convolution comes out right, if there is one."""
    try:
        import tensorflow as tf

        card = tf.config.list_physical_devices("GPU")[0]
        with tf.device("/GPU:0"):
            total = tf.nn.conv2d(tf.ones((1, 5, 5, 1)), tf.ones((5, 5, 1, 1)), 1, "VALID")
        works = "GPU" in total.device and total.numpy().item() == 5 * 5
        details = tf.config.experimental.get_device_details(card)
    except Exception:  # no card, no driver, no cuDNN: each means the CPU
        return None
    return details.get("device_name", "GPU") if works else None


def _plain(value: Any) -> Any:
    """Arrays and tensors become lists."""
    import numpy as np

    return np.asarray(value).tolist() if hasattr(value, "shape") else value


def one_hot(lab: Any, labels: list[int], classes: int) -> Table:
    """one_hot(labels, classes)"""
    import numpy as np

    rows = _plain(lab.one_hot(np.array(labels), classes))
    return [_plain(row) for row in rows] if isinstance(rows, list) else rows


def confusion(lab: Any, labels: list[int], probabilities: list[list[float]]) -> Table:
    """confusion_matrix(labels, probabilities)"""
    import numpy as np

    return _plain(lab.confusion_matrix(np.array(labels), np.array(probabilities)))


def _model(function: Callable[..., Any], *arguments: object) -> Any:
    import keras

    model = function(*arguments)
    if not isinstance(model, keras.Model):
        raise TypeError(f"expected a Keras model, not {type(model).__name__}")
    return model


def _leaves(layer: Any) -> Iterator[Any]:
    if not getattr(layer, "layers", None):
        yield layer
    for inner in getattr(layer, "layers", []):
        yield from _leaves(inner)


def _describe(model: Any, shape: Shape) -> Network:
    import keras
    import numpy as np

    if not model.compiled:
        raise ValueError("the model has not been compiled")
    images = keras.ops.convert_to_tensor(np.random.default_rng(0).random((2, *shape), np.float32))
    outputs = model(images, training=False)
    labels = keras.ops.one_hot([0, 0], outputs.shape[-1])
    loss = model.compute_loss(images, labels, outputs)
    figures = model.compute_metrics(images, labels, outputs)
    layers = list(_leaves(model))
    return Network(
        [type(layer).__name__ for layer in layers],
        [layer.count_params() for layer in layers if layer.weights],
        [float(getattr(layer, "rate", 0)) for layer in layers if "Dropout" in type(layer).__name__],
        type(model.optimizer).__name__,
        float(model.optimizer.learning_rate),
        _plain(outputs),
        float(loss),
        list(figures),
    )


def dense(lab: Any, shape: Shape, classes: int, units: int, learning_rate: float) -> Network:
    """dense_model(shape, classes, units, learning_rate).summary()"""
    return _describe(_model(lab.dense_model, shape, classes, units, learning_rate), shape)


def convolutional(lab: Any, shape: Shape, classes: int) -> Network:
    """convolutional_model(shape, classes).summary()"""
    return _describe(_model(lab.convolutional_model, shape, classes), shape)


def train(lab: Any, labels: list[int], taught: int, classes: int, epochs: int) -> Trained:
    """train(model, training, validation, epochs)"""
    import keras
    import numpy as np

    images = np.eye(len(labels), dtype=np.float32).reshape(len(labels), -1, 1, 1)
    rows = np.eye(classes, dtype=np.float32)[labels]
    layer = keras.layers.Dense(classes, "softmax", kernel_initializer="zeros")
    model = keras.Sequential([keras.Input(images.shape[1:]), keras.layers.Flatten(), layer])
    optimiser = keras.optimizers.SGD(1.0)
    # For so few steps, tracing a graph costs more than it saves.
    model.compile(optimiser, "categorical_crossentropy", metrics=["accuracy"], run_eagerly=True)
    training, validation = (images[:taught], rows[:taught]), (images[taught:], rows[taught:])
    history = lab.train(model, training, validation, epochs)
    if isinstance(history, dict):
        history = {name: _plain(values) for name, values in history.items()}
    return Trained(history, *map(_plain, layer.get_weights()))


def _marked(mark: float) -> Any:
    """A tiny model that can be told from others by its bias."""
    import keras

    layer = keras.layers.Dense(1, None, True, "zeros", keras.initializers.Constant(mark))
    return keras.Sequential([keras.Input((1,)), layer])


def load_or_make(lab: Any, saved: float | None, fresh: float) -> Fetched:
    """load_or_make(path, make).get_weights()"""
    import keras

    made = []

    def make() -> Any:
        made.append(_marked(fresh))
        return made[-1]

    with TemporaryDirectory(dir=os.path.dirname(lab.__file__)) as folder:
        path = os.path.join(folder, "model.keras")
        if saved is not None:
            _marked(saved).save(path)
        model = _model(lab.load_or_make, path, make)
        kept = keras.models.load_model(path).get_weights()[-1] if os.path.exists(path) else None
    return Fetched(len(made), _plain(model.get_weights()[-1]), _plain(kept))


def score_of(settings: dict[str, Any], space: Space, seed: int) -> float:
    """Stands in for an hour of training. It has no pattern, and is negative, as minus a loss is."""
    return -Random(str([seed, *(space[name].index(settings[name]) for name in space)])).random()


def _search(search: Callable[..., Any], space: Space, seed: int, *more: object) -> Searched:
    tried = []

    def score(settings: dict[str, Any]) -> float:
        tried.append(dict(settings))
        known = all(name in settings and settings[name] in space[name] for name in space)
        return score_of(settings, space, seed) if known else -1.0

    return Searched(tried, search(score, {name: [*space[name]] for name in space}, *more))


def grid_search(lab: Any, space: Space, seed: int) -> Searched:
    """grid_search(score, space)"""
    return _search(lab.grid_search, space, seed)


def random_search(lab: Any, space: Space, seed: int, trials: int) -> list[Searched]:
    """random_search(score, space, trials, Random(1))"""
    return [_search(lab.random_search, space, seed, trials, Random(n)) for n in (1, 1, 2)]


def _images(pixels: bytes, side: int) -> Array:
    import numpy as np

    return np.frombuffer(pixels, np.uint8).reshape(-1, side, side, 1) / np.float32(255)


def _guess(model: Any, images: Array) -> Array:
    return model(images, training=False).numpy().argmax(axis=1)


def _study(model: Any, side: int, pixels: bytes, labels: list[int], unseen: bytes) -> Exam:
    import numpy as np

    images, rows = _images(pixels, side), np.eye(DIGITS, dtype=np.float32)[labels]
    for layer in _leaves(model):
        if type(layer).__name__ == "BatchNormalization":
            layer.momentum = min(layer.momentum, 0.8)  # or it predicts from stale averages
    random, known = np.random.default_rng(0), [0.0]
    while min(known[-2:]) < LEARNT and len(known) <= ROUNDS:
        for batch in random.integers(len(images), size=(STEPS_A_ROUND, BATCH)):
            model.train_on_batch(images[batch], rows[batch])
        sample = random.integers(len(images), size=3 * BATCH)
        known.append(rows[sample, _guess(model, images[sample])].mean())
    return Exam(_guess(model, _images(unseen, side)).tolist(), STEPS_A_ROUND * (len(known) - 1))


def dense_run(lab: Any, side: int, pixels: bytes, labels: list[int], unseen: bytes) -> Exam:
    """dense_model(shape, 10, 256, 0.002).fit(images, labels, epochs=10, validation_split=0.2)"""
    model = _model(lab.dense_model, (side, side, 1), DIGITS, UNITS, LEARNING_RATE)
    return _study(model, side, pixels, labels, unseen)


def convolutional_run(lab: Any, side: int, pixels: bytes, labels: list[int], unseen: bytes) -> Exam:
    """convolutional_model(shape, 10).fit(images, labels, epochs=10, validation_split=0.2)"""
    model = _model(lab.convolutional_model, (side, side, 1), DIGITS)
    return _study(model, side, pixels, labels, unseen)


def full_run(lab: Any, side: int, pixels: bytes, labels: list[int], unseen: bytes) -> list[int]:
    """convolutional_model(shape, 10).fit(images, labels, epochs=10, validation_split=0.2)"""
    import numpy as np

    model = _model(lab.convolutional_model, (side, side, 1), DIGITS)
    model.fit(_images(pixels, side), np.eye(DIGITS)[labels], batch_size=64, epochs=10, verbose=0)
    return model.predict(_images(unseen, side), verbose=0).argmax(axis=1).tolist()
