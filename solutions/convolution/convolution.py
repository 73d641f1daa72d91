"""Convolution and pooling, and the sizes of networks made of them. Try it with `python run.py`."""

from math import prod
from typing import Any

import numpy as np
from layers import Conv, Dense, Flatten, Layer, Pool, Shape

Array = np.ndarray[Any, Any]


def output_size(length: int, size: int, stride: int = 1, padding: int = 0) -> int:
    """In how many places a window of this size stops, along a side of this length."""
    # BEGIN SOLUTION
    return (length + 2 * padding - size) // stride + 1
    # END SOLUTION


# BEGIN HELPERS
def windows(image: Array, height: int, width: int, stride: int) -> Array:
    """[i, j] is the patch of the image under the window at its ith stop down and jth across."""
    everywhere = np.lib.stride_tricks.sliding_window_view(image, (height, width))
    return everywhere[::stride, ::stride]


# END HELPERS
def convolve(image: Array, kernel: Array, stride: int = 1, padding: int = 0) -> Array:
    """The weighted sum of the pixels under the kernel, at each place where it stops."""
    # BEGIN SOLUTION
    height, width = kernel.shape
    patches = windows(np.pad(image, padding), height, width, stride)
    return np.tensordot(patches, kernel.astype(float), axes=2)
    # END SOLUTION


def edge_kernel() -> Array:
    """The 3 x 3 kernel that adds up how much brighter a pixel is than each of its neighbours."""
    # BEGIN SOLUTION
    return np.array([[-1, -1, -1], [-1, 8, -1], [-1, -1, -1]])
    # END SOLUTION


def blur_kernel(size: int) -> Array:
    """The size x size kernel that takes the mean of the pixels under it."""
    # BEGIN SOLUTION
    return np.full((size, size), 1 / size**2)
    # END SOLUTION


def max_pool(image: Array, size: int, stride: int) -> Array:
    """The largest value in each size x size window."""
    # BEGIN SOLUTION
    return np.asarray(windows(image, size, size, stride).max(axis=(2, 3)))
    # END SOLUTION


def average_pool(image: Array, size: int, stride: int) -> Array:
    """The mean of each size x size window."""
    # BEGIN SOLUTION
    return np.asarray(windows(image, size, size, stride).mean(axis=(2, 3)))
    # END SOLUTION


def feature_maps(
    image: Array, filters: Array, biases: Array, stride: int = 1, padding: int = 0
) -> Array:
    """A layer's output: [:, :, f] is biases[f] plus each channel c under filters[:, :, c, f]."""
    # BEGIN SOLUTION

    def feature_map(f: int) -> Any:
        channels = range(image.shape[2])
        parts = (convolve(image[:, :, c], filters[:, :, c, f], stride, padding) for c in channels)
        return biases[f] + sum(parts)

    return np.stack([feature_map(f) for f in range(len(biases))], axis=2)
    # END SOLUTION


def output_shape(layer: Layer, shape: Shape) -> Shape:
    """The shape of what the layer makes from an input of this shape."""
    # BEGIN SOLUTION
    match layer:
        case Conv(filters, size, stride, padding):
            return *(output_size(side, size, stride, padding) for side in shape[:2]), filters
        case Pool(size, stride):
            return *(output_size(side, size, stride) for side in shape[:2]), shape[2]
        case Flatten():
            return (prod(shape),)
        case Dense(units):
            return (units,)
    # END SOLUTION


def parameter_count(layer: Layer, shape: Shape) -> int:
    """How many weights and biases the layer needs for an input of this shape."""
    # BEGIN SOLUTION
    match layer:
        case Conv(filters, size):
            return (size * size * shape[2] + 1) * filters
        case Dense(units):
            return (shape[0] + 1) * units
        case Pool() | Flatten():
            return 0
    # END SOLUTION
