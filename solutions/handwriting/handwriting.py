"""Networks that read handwriting, and the habits that go with training them."""

import itertools
import math
import os
from collections.abc import Callable
from random import Random
from typing import Any

import keras
import numpy as np
from keras import layers
from numpy.typing import NDArray

Array = NDArray[Any]
Shape = tuple[int, int, int]  # of one image: rows, columns, colours
Examples = tuple[Array, Array]  # images with pixels from 0 to 1, and their one-hot labels
History = dict[str, list[float]]  # a figure's name, and its value after each epoch
Settings = dict[str, Any]  # a value for each hyperparameter
Space = dict[str, list[Any]]  # the values that each may take
Score = Callable[[Settings], float]


def one_hot(labels: Array, classes: int) -> Array:
    """A row for each label, with a 1 in that label's column and 0 in the others."""
    # BEGIN SOLUTION
    return np.eye(classes)[labels]
    # END SOLUTION


def dense_model(shape: Shape, classes: int, units: int, learning_rate: float) -> keras.Model:
    """A new, compiled network with one hidden layer of this many units."""
    # BEGIN SOLUTION
    model = keras.Sequential(
        [
            keras.Input(shape),
            layers.Flatten(),
            layers.Dense(units, activation="relu"),
            layers.Dense(classes, activation="softmax"),
        ]
    )
    optimiser = keras.optimizers.Adam(learning_rate)
    model.compile(optimiser, "categorical_crossentropy", metrics=["accuracy"])
    return model
    # END SOLUTION


def convolutional_model(shape: Shape, classes: int) -> keras.Model:
    """A new, compiled network with convolution and dropout."""
    # BEGIN SOLUTION
    model = keras.Sequential(
        [
            keras.Input(shape),
            *stage(filters=24, size=5),
            *stage(filters=48, size=3),
            *stage(filters=64, size=3),
            layers.Flatten(),
            layers.Dropout(0.25),
            layers.Dense(128, activation="relu"),
            layers.Dense(classes, activation="softmax"),
        ]
    )
    loss = keras.losses.CategoricalCrossentropy(label_smoothing=0.1)
    model.compile(keras.optimizers.Adam(0.003), loss, metrics=["accuracy"])
    return model
    # END SOLUTION


# BEGIN HELPERS
def stage(filters: int, size: int) -> list[keras.Layer]:
    """Find features, halve the image, and bring the numbers back to a standard scale."""
    return [
        layers.Conv2D(filters, size, padding="same"),
        layers.MaxPooling2D(padding="same"),
        layers.BatchNormalization(momentum=0.8),
        layers.ReLU(),
    ]


def cooling(model: keras.Model, epochs: int) -> keras.callbacks.Callback:
    """Lowers the model's learning rate towards zero, along half a wave of the cosine."""
    start = float(model.optimizer.learning_rate)
    return keras.callbacks.LearningRateScheduler(
        lambda epoch: start * (1 + math.cos(math.pi * epoch / epochs)) / 2
    )


# END HELPERS
def train(model: keras.Model, training: Examples, validation: Examples, epochs: int) -> History:
    """Teach the model the training examples, and say how it did on both sets after each epoch."""
    # BEGIN SOLUTION
    run = model.fit(
        *training,
        batch_size=64,
        epochs=epochs,
        validation_data=validation,
        callbacks=[cooling(model, epochs)],
        verbose=2,
    )
    return dict(run.history)
    # END SOLUTION


def confusion_matrix(labels: Array, probabilities: Array) -> Array:
    """Row i, column j counts the images of class i whose likeliest class was said to be j."""
    # BEGIN SOLUTION
    classes = probabilities.shape[1]
    counts = np.zeros((classes, classes), int)
    for label, guess in zip(labels, probabilities.argmax(axis=1), strict=True):
        counts[label, guess] += 1
    return counts
    # END SOLUTION


def load_or_make(path: str, make: Callable[[], keras.Model]) -> keras.Model:
    """The model saved at this path. If there is none, make one and save it there."""
    # BEGIN SOLUTION
    if os.path.exists(path):
        return keras.models.load_model(path)
    model = make()
    model.save(path)
    return model
    # END SOLUTION


def grid_search(score: Score, space: Space) -> Settings:
    """The settings with the highest score, of every combination in the space."""
    # BEGIN SOLUTION
    grid = (dict(zip(space, values, strict=True)) for values in itertools.product(*space.values()))
    return max(grid, key=score)
    # END SOLUTION


def random_search(score: Score, space: Space, trials: int, random: Random) -> Settings:
    """The settings with the highest score, of this many that are drawn at random."""
    # BEGIN SOLUTION
    draws = ({name: random.choice(space[name]) for name in space} for _ in range(trials))
    return max(draws, key=score)
    # END SOLUTION
