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
    raise NotImplementedError


def dense_model(shape: Shape, classes: int, units: int, learning_rate: float) -> keras.Model:
    """A new, compiled network with one hidden layer of this many units."""
    raise NotImplementedError


def convolutional_model(shape: Shape, classes: int) -> keras.Model:
    """A new, compiled network with convolution and dropout."""
    raise NotImplementedError


def train(model: keras.Model, training: Examples, validation: Examples, epochs: int) -> History:
    """Teach the model the training examples, and say how it did on both sets after each epoch."""
    raise NotImplementedError


def confusion_matrix(labels: Array, probabilities: Array) -> Array:
    """Row i, column j counts the images of class i whose likeliest class was said to be j."""
    raise NotImplementedError


def load_or_make(path: str, make: Callable[[], keras.Model]) -> keras.Model:
    """The model saved at this path. If there is none, make one and save it there."""
    raise NotImplementedError


def grid_search(score: Score, space: Space) -> Settings:
    """The settings with the highest score, of every combination in the space."""
    raise NotImplementedError


def random_search(score: Score, space: Space, trials: int, random: Random) -> Settings:
    """The settings with the highest score, of this many that are drawn at random."""
    raise NotImplementedError
