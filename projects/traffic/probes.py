"""Runs beside the student's traffic.py.

NumPy is imported late, so that a student who lacks it is told what to install.
"""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from random import Random
from typing import Annotated, Any, NamedTuple

# A server loads this file before it imports the libraries that read these.
os.environ["TF_FORCE_GPU_ALLOW_GROWTH"] = "true"  # or TensorFlow takes the whole card
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"  # it searches every kernel at an operation's first use
os.environ["OPENCV_FOR_THREADS_NUM"] = "1"  # a thread for each core could pass the sandbox's limit

SIDE, CATEGORIES = 30, 43
TILE_CENTRES = (slice(4, None, 7),) * 2

BATCH = 32
STEPS_A_ROUND, ROUNDS = 20, 75
HEAD_START = 5  # rounds, before a second model is tried on standardised pixels
LEARNT = 0.9  # training stops once a model knows this share of its images, two rounds running

Files = dict[str, bytes]
Array = Any

_untrained: list[Any] = []  # the model that `outputs` built, which saves `step` from building one


class Loaded(NamedTuple):
    shapes: list[list[int]]
    labels: list[Annotated[int | float | str, "A label"]]
    tiles: list[list[Annotated[float, "A pixel"]]]  # 16 samples of each image of the right shape


class Step(NamedTuple):
    loss: Annotated[float, "The loss"]
    weights_changed: bool


class Exam(NamedTuple):
    guesses: list[dict[int, int]]  # for each quiz, the kind of the image in each folder
    steps: int
    standardised: bool


def prepare() -> None:
    if keras := sys.modules.get("keras"):
        keras.utils.set_random_seed(0)


def gpu_name() -> str | None:
    """The name of a GPU that has just computed a convolution correctly, if there is one."""
    try:
        import numpy as np
        import tensorflow as tf

        gpu = tf.config.list_physical_devices("GPU")[0]
        with tf.device("/GPU:0"):
            sums = tf.nn.conv2d(tf.ones((2, 8, 8, 3)), tf.ones((3, 3, 3, 4)), 1, "VALID")
        if "GPU" in sums.device and np.allclose(sums, 3 * 3 * 3):
            return tf.config.experimental.get_device_details(gpu).get("device_name", "GPU")
    except Exception:  # no card, no driver, no cuDNN: each means the CPU
        pass
    return None


def _restore_constants(traffic: Any) -> None:
    """Students lower these while they experiment."""
    traffic.IMG_WIDTH = traffic.IMG_HEIGHT = SIDE
    traffic.NUM_CATEGORIES = CATEGORIES


@contextmanager
def _on_disk(folder: Path, files: Files) -> Iterator[None]:
    """The files are there, and Python is next to them, even if the student's code has wandered."""
    try:
        for category in range(CATEGORIES):
            os.makedirs(f"{folder}/{category}", exist_ok=True)
        for name, contents in files.items():
            with open(f"{folder}/{name}", "wb") as file:
                file.write(contents)
        with chdir(folder.parent):
            yield
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _load(traffic: Any, files: Files, absolute: bool = False) -> tuple[Any, Any]:
    _restore_constants(traffic)
    folder = Path(traffic.__file__).with_name("graded_pictures")
    with _on_disk(folder, files):
        images, labels = traffic.load_data(str(folder) if absolute else folder.name)
    if not (hasattr(images, "__len__") and hasattr(labels, "__len__")):
        kinds = f"{type(images).__name__} and {type(labels).__name__}"
        raise TypeError(f"load_data must return two lists, not {kinds}")
    return images, labels


def load(traffic: Any, files: Files, absolute: bool) -> Loaded:
    """
    images, labels = load_data(data_dir)
    len(images), {numpy.shape(image) for image in images}, labels
    """
    import numpy as np

    images, labels = _load(traffic, files, absolute)
    arrays: list[Array] = [np.asarray(image) for image in images]
    tiles: list[list[float]] = [
        array[TILE_CENTRES].mean(axis=2).ravel().tolist() if array.shape == (SIDE, SIDE, 3) else []
        for array in arrays
    ]
    return Loaded([list(array.shape) for array in arrays], list(labels), tiles)


def pixels(traffic: Any, files: Files, absolute: bool) -> Loaded:
    """
    images, labels = load_data(data_dir)
    labels[0], numpy.mean(images[0], axis=2)[4::7, 4::7]
    """
    return load(traffic, files, absolute)


def _model(traffic: Any) -> Any:
    import keras

    _restore_constants(traffic)
    model = traffic.get_model()
    if not isinstance(model, keras.Model):
        raise TypeError(f"get_model must return a Keras model, not {type(model).__name__}")
    return model


def _batch(size: int) -> tuple[Array, Array]:
    import numpy as np

    images = np.random.default_rng(0).random((size, SIDE, SIDE, 3), np.float32)
    return images, np.eye(size, CATEGORIES, dtype=np.float32)


def outputs(traffic: Any, size: int) -> list[int]:
    """get_model()(images).shape"""
    import numpy as np

    _untrained[:] = [_model(traffic)]
    return list(np.shape(_untrained[0](_batch(size)[0])))


def step(traffic: Any, size: int) -> Step:
    """get_model().train_on_batch(images, labels, return_dict=True)"""
    import numpy as np

    model = _untrained.pop() if _untrained else _model(traffic)
    images, labels = _batch(size)
    if not model.built:
        model(images)
    model.run_eagerly = True  # for one step, tracing a graph costs more than it saves
    before = [weight.numpy() for weight in model.trainable_weights]
    for _ in range(10):  # a learning rate may warm up from zero
        loss = model.train_on_batch(images, labels, return_dict=True)["loss"]
        if not all(map(np.array_equal, before, model.trainable_weights)):
            return Step(loss, True)
    return Step(loss, False)


def _arrays(traffic: Any, files: Files) -> tuple[Array, Array]:
    """The images and their one-hot labels."""
    import keras
    import numpy as np

    images, labels = _load(traffic, files)
    return np.array(images, np.float32), keras.utils.to_categorical(labels, CATEGORIES)


def _layers(layer: Any) -> Iterator[Any]:
    yield layer
    for inner in getattr(layer, "layers", []):
        yield from _layers(inner)


def _guess(model: Any, images: Array) -> list[int]:
    batches = (images[start : start + BATCH] for start in range(0, len(images), BATCH))
    return [int(row.argmax()) for batch in batches for row in model(batch, training=False).numpy()]


class _Pupil:
    """A new model, and the way in which pixels are shown to it."""

    def __init__(self, traffic: Any, images: Array, labels: Array, standardised: bool) -> None:
        self.model, self.standardised = _model(traffic), standardised
        self.mean: float = images.mean() if standardised else 0
        self.spread: float = (images.std() or 1) if standardised else 1
        self.images, self.labels = images, labels
        self.known = [0.0]  # at first, and after each round
        for layer in _layers(self.model):
            if type(layer).__name__ == "BatchNormalization":
                layer.momentum = min(layer.momentum, 0.8)  # or it predicts from stale averages
            elif type(layer).__name__ == "Rescaling" and standardised:
                layer.scale, layer.offset = 1.0, 0.0

    def seen(self, images: Array) -> Array:
        return (images - self.mean) / self.spread

    def study(self, random: Random) -> None:
        for _ in range(STEPS_A_ROUND):
            batch = random.choices(range(len(self.images)), k=BATCH)
            self.model.train_on_batch(self.seen(self.images[batch]), self.labels[batch])
        sample = random.choices(range(len(self.images)), k=3 * BATCH)
        guesses = _guess(self.model, self.seen(self.images[sample]))
        self.known.append(self.labels[sample, guesses].mean())


def _best_pupil(traffic: Any, images: Array, labels: Array) -> _Pupil:
    """Raw pixels stall some sound models, and others scale their own, so both ways get a turn."""
    random = Random(0)
    pupils = [_Pupil(traffic, images, labels, standardised=False)]
    for number in range(ROUNDS):
        if number == HEAD_START:
            pupils.append(_Pupil(traffic, images, labels, standardised=True))
        for pupil in pupils:
            pupil.study(random)
            if min(pupil.known[-2:]) >= LEARNT:
                return pupil
    return max(pupils, key=lambda pupil: pupil.known[-1])


def _sit(traffic: Any, pupil: _Pupil, quizzes: list[Files]) -> Exam:
    """A quiz has one image in each folder, so the label that the loader gives says which it is."""
    guesses = []
    for quiz in quizzes:
        images, folders = _arrays(traffic, quiz)
        kinds = _guess(pupil.model, pupil.seen(images))
        guesses.append(dict(zip(folders.argmax(axis=1).tolist(), kinds, strict=False)))
    return Exam(guesses, STEPS_A_ROUND * (len(pupil.known) - 1), pupil.standardised)


def short_run(traffic: Any, files: Files, kinds: list[int], quizzes: list[Files]) -> Exam:
    """
    model.fit(*load(training), epochs=10)
    model.evaluate(*load(unseen), return_dict=True)
    """
    images, labels = _arrays(traffic, files)
    taught = labels[:, kinds].any(axis=1)
    if not taught.any():
        raise ValueError(f"load_data gave no image any of the labels {kinds}")
    return _sit(traffic, _best_pupil(traffic, images[taught], labels[taught]), quizzes)


def full_run(traffic: Any, files: Files, _kinds: list[int], quizzes: list[Files]) -> Exam:
    """
    model.fit(*load(training), epochs=10)
    model.evaluate(*load(unseen), return_dict=True)
    """
    images, labels = _arrays(traffic, files)
    pupil = _Pupil(traffic, images, labels, standardised=False)
    pupil.model.fit(images, labels, epochs=10, verbose=0)
    return _sit(traffic, pupil, quizzes)
