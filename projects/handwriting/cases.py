"""Inputs for every check but those that teach a network digits."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from .probes import Shape, Space

_TINY_MODEL = """\
import keras, numpy
images = numpy.eye({count}).reshape({count}, {count}, 1, 1)
labels = numpy.eye({classes})[{labels}]
training = images[:{taught}], labels[:{taught}]
validation = images[{taught}:], labels[{taught}:]
layer = keras.layers.Dense({classes}, "softmax", kernel_initializer="zeros")
model = keras.Sequential([keras.layers.Flatten(), layer])
model.compile(keras.optimizers.SGD(1.0), "categorical_crossentropy", metrics=["accuracy"])
epochs = {epochs}"""

_SHELF = """\
import keras, os, tempfile
def marked(bias):
    layer = keras.layers.Dense(1, bias_initializer=keras.initializers.Constant(bias))
    return keras.Sequential([keras.Input((1,)), layer])

path, make = os.path.join(tempfile.mkdtemp(), "model.keras"), lambda: marked({fresh})"""

_SCORE = """\
from random import Random
space = {space}
def score(settings):
    value = -Random(str([{seed}, *(space[name].index(settings[name]) for name in space)])).random()
    print(settings, value)
    return value
"""


class Labels(NamedTuple):
    labels: list[int]
    classes: int

    def arguments(self) -> tuple[object, ...]:
        return tuple(self)

    def setup(self) -> str:
        return f"import numpy\nlabels, classes = numpy.array({self.labels}), {self.classes}"

    def __str__(self) -> str:
        return f"The labels {self.labels}, of {self.classes} classes"


def labels(random: Random) -> Iterator[Labels]:
    yield from [Labels([2, 0, 1], 3), Labels([1], 2), Labels([1, 0, 1], 4), Labels([3, 3], 4)]
    for classes in range(2, 14):
        yield Labels(random.choices(range(classes), k=random.randint(1, 12)), classes)


class Dense(NamedTuple):
    shape: Shape
    classes: int
    units: int
    learning_rate: float

    def arguments(self) -> tuple[object, ...]:
        return tuple(self)

    def setup(self) -> str:
        return f"shape, classes, units, learning_rate = {self.arguments()}"

    def __str__(self) -> str:
        return (
            f"Images of shape {self.shape}, {self.classes} classes, {self.units} hidden units, "
            f"and a learning rate of {self.learning_rate}"
        )


def dense(random: Random) -> Iterator[Dense]:
    rows, columns, classes, units = random.sample(range(3, 10), 4)
    yield Dense((rows, columns, 3), classes, units, random.randint(2, 50) / 1000)
    yield Dense((28, 28, 1), 10, 256, 0.001)


class Convolutional(NamedTuple):
    shape: Shape
    classes: int

    def arguments(self) -> tuple[object, ...]:
        return tuple(self)

    def setup(self) -> str:
        return f"shape, classes = {self.arguments()}"

    def __str__(self) -> str:
        return f"Images of shape {self.shape}, and {self.classes} classes"


def convolutional(random: Random) -> Iterator[Convolutional]:
    yield Convolutional((16, 16, 1), 10)
    yield Convolutional((32, 32, 3), random.randint(3, 9))


class Course(NamedTuple):
    """Image n lights pixel n alone, so that pixel's weights show whether it was trained on."""

    labels: list[int]
    taught: int  # the first so many images. The rest are for validation
    classes: int
    epochs: int

    def arguments(self) -> tuple[object, ...]:
        return tuple(self)

    def setup(self) -> str:
        return _TINY_MODEL.format(count=len(self.labels), **self._asdict())

    def __str__(self) -> str:
        return (
            f"A model of one layer, {self.taught} training images, "
            f"{len(self.labels) - self.taught} validation images, and {self.epochs} epochs"
        )


def courses(random: Random) -> Iterator[Course]:
    # One class leads in training and another in validation, so that their losses differ.
    common, rare, other = random.sample(range(3), 3)
    yield Course([common] * 4 + [rare, other] + [rare, rare, common], 6, 3, random.randint(2, 4))


class Predictions(NamedTuple):
    labels: list[int]
    probabilities: list[list[float]]

    def arguments(self) -> tuple[object, ...]:
        return tuple(self)

    def setup(self) -> str:
        return (
            f"import numpy\nlabels = numpy.array({self.labels})\n"
            f"probabilities = numpy.array({self.probabilities})"
        )

    def __str__(self) -> str:
        pairs = zip(self.labels, self.probabilities, strict=True)
        return "\n".join(f"Label {label}, probabilities {row}" for label, row in pairs)


def predictions(random: Random) -> Iterator[Predictions]:
    yield Predictions([0], [[0.2, 0.8]])
    yield Predictions([0, 0, 1], [[0.3, 0.4, 0.3], [0.1, 0.7, 0.2], [0.2, 0.5, 0.3]])
    for classes in [2, 2, 3, 3, 4, 5, 10, 12]:
        truth = random.choices(range(classes), k=random.randint(2, 12))
        votes = [random.sample(range(1, 20), classes) for _ in truth]  # no ties
        yield Predictions(truth, [[round(n / sum(row), 3) for n in row] for row in votes])
    yield Predictions([1] * 300, [[0.4, 0.6]] * 300)  # more than a byte can count


class Shelf(NamedTuple):
    saved: float | None  # the bias of the model at the path, if there is one
    fresh: float  # and of the one that make returns

    def arguments(self) -> tuple[object, ...]:
        return tuple(self)

    def setup(self) -> str:
        save = "" if self.saved is None else f"\nmarked({self.saved}).save(path)"
        return _SHELF.format(fresh=self.fresh) + save

    def __str__(self) -> str:
        there = "no file" if self.saved is None else f"a model whose bias is {self.saved}"
        return f"At the path is {there}. make returns a model whose bias is {self.fresh}."


def shelves(random: Random) -> Iterator[Shelf]:
    first, second, third = random.sample(range(1, 100), 3)
    yield from [Shelf(None, first), Shelf(second, third)]


class Search(NamedTuple):
    space: Space
    seed: int
    trials: int | None = None

    def arguments(self) -> tuple[object, ...]:
        return self[:2] if self.trials is None else tuple(self)

    def setup(self) -> str:
        trials = "" if self.trials is None else f"\ntrials = {self.trials}"
        return _SCORE.format(space=self.space, seed=self.seed) + trials

    def __str__(self) -> str:
        trials = "" if self.trials is None else f", and {self.trials} trials"
        return f"The space {self.space}{trials}"


HYPERPARAMETERS: Space = {
    "units": [16, 64, 256, 1024],
    "learning_rate": [0.1, 0.01, 0.001, 0.0001],
    "activation": ["relu", "tanh", "sigmoid", "gelu"],
    "dropout": [0.0, 0.1, 0.25, 0.5],
    "batch_size": [8, 32, 128, 512],
    "layers": [1, 2, 3, 5],
}


def _space(random: Random, sizes: list[int]) -> Space:
    names = random.sample(list(HYPERPARAMETERS), len(sizes))
    return {n: random.sample(HYPERPARAMETERS[n], k) for n, k in zip(names, sizes, strict=True)}


def grids(random: Random) -> Iterator[Search]:
    for sizes in [[1], [3], [2, 2], [2, 3], [3, 1, 2], [4, 3], [2, 3, 4], [3, 2, 2, 3]] * 2:
        yield Search(_space(random, sizes), random.randrange(1000))


def lotteries(random: Random) -> Iterator[Search]:
    for sizes, trials in [([3], 1), ([2, 3], 4), ([4, 1, 3], 6), *[([3, 4, 4], 9)] * 8]:
        yield Search(_space(random, sizes), random.randrange(1000), trials)
    yield Search(HYPERPARAMETERS, random.randrange(1000), 400)
