"""Convolution and pooling, and the sizes of networks made of them. Try it with `python run.py`."""

from math import prod
from typing import Any

import numpy as np
from layers import Conv, Dense, Flatten, Layer, Pool, Shape

Array = np.ndarray[Any, Any]


def output_size(length: int, size: int, stride: int = 1, padding: int = 0) -> int:
    """In how many places a window of this size stops, along a side of this length."""
    raise NotImplementedError


def convolve(image: Array, kernel: Array, stride: int = 1, padding: int = 0) -> Array:
    """The weighted sum of the pixels under the kernel, at each place where it stops."""
    raise NotImplementedError


def edge_kernel() -> Array:
    """The 3 x 3 kernel that adds up how much brighter a pixel is than each of its neighbours."""
    raise NotImplementedError


def blur_kernel(size: int) -> Array:
    """The size x size kernel that takes the mean of the pixels under it."""
    raise NotImplementedError


def max_pool(image: Array, size: int, stride: int) -> Array:
    """The largest value in each size x size window."""
    raise NotImplementedError


def average_pool(image: Array, size: int, stride: int) -> Array:
    """The mean of each size x size window."""
    raise NotImplementedError


def feature_maps(
    image: Array, filters: Array, biases: Array, stride: int = 1, padding: int = 0
) -> Array:
    """A layer's output: [:, :, f] is biases[f] plus each channel c under filters[:, :, c, f]."""
    raise NotImplementedError


def output_shape(layer: Layer, shape: Shape) -> Shape:
    """The shape of what the layer makes from an input of this shape."""
    raise NotImplementedError


def parameter_count(layer: Layer, shape: Shape) -> int:
    """How many weights and biases the layer needs for an input of this shape."""
    raise NotImplementedError
