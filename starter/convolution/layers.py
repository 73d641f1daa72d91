"""Descriptions of the layers of a network. They hold sizes, and no weights."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Conv:
    filters: int
    size: int  # of each square kernel
    stride: int = 1
    padding: int = 0


@dataclass(frozen=True)
class Pool:
    size: int
    stride: int


@dataclass(frozen=True)
class Flatten:
    pass


@dataclass(frozen=True)
class Dense:
    units: int


Layer = Conv | Pool | Flatten | Dense
Shape = tuple[int, ...]  # (height, width, channels) for an image, and (length,) for a vector
