"""Small images and layers, mostly oblong, and with windows that often leave pixels over."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from math import prod
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from autograder import spec

from .oracle import convolved, covered, layered, stops


class Pixels(NamedTuple):
    values: list[Any]
    dtype: str

    def __repr__(self) -> str:
        rows = ",\n          ".join(map(str, self.values))
        return f"np.array([{rows}], {self.dtype!r})"


class Layer(NamedTuple):
    kind: str
    sizes: tuple[int, ...]

    def __repr__(self) -> str:
        return f"{self.kind}({', '.join(map(str, self.sizes))})"


class Call(spec.Call):
    def written(self, name: str, value: object) -> str:
        return repr(value).replace("\n", "\n" + " " * (len(name) + 3))

    def arguments(self) -> tuple[object, ...]:
        return tuple(tuple(v) if isinstance(v, tuple) else v for v in self.given.values())

    def setup(self) -> str:
        return f"from layers import *\n{super().setup()}"


# Each type of array, with the values drawn for it. Bytes are bright, so that their sums overflow.
RANGES = {
    "int64": range(-9, 10),
    "float64": [n / 4 for n in range(-20, 21)],
    "uint8": range(100, 256),
}


def drawn(random: Random, dtype: str, *shape: int) -> Pixels:
    def nested(length: int, *rest: int) -> list[Any]:
        return [nested(*rest) if rest else random.choice(RANGES[dtype]) for _ in range(length)]

    return Pixels(nested(*shape), dtype)


def sides(_: Random) -> Iterator[Call]:
    for length, size, stride, padding in product(range(1, 10), range(1, 6), (1, 2, 3), range(3)):
        if places := stops(length, size, stride, padding):
            values = {"length": length, "size": size, "stride": stride, "padding": padding}
            yield Call(values, len(places))


def _convolutions(random: Random, plan: list[tuple[int, ...]]) -> Iterator[Call]:
    for rows, columns, height, width, stride, padding in plan:
        for image_type, kernel_type in product(RANGES, ["int64", "float64"]):
            image = drawn(random, image_type, rows, columns)
            kernel = drawn(random, kernel_type, height, width)
            values = {"image": image, "kernel": kernel, "stride": stride, "padding": padding}
            yield Call(values, convolved(image.values, kernel.values, stride, padding))


def plain_convolutions(random: Random) -> Iterator[Call]:
    shapes = [(1, 1, 1, 1), (2, 2, 2, 2), (1, 3, 1, 2), (3, 4, 2, 2), (5, 3, 3, 1), (5, 6, 3, 3)]
    return _convolutions(random, [(*each, 1, 0) for each in shapes])


def strided_convolutions(random: Random) -> Iterator[Call]:
    plan: list[tuple[int, ...]] = [(1, 1, 1, 1, 1, 1), (1, 2, 3, 3, 1, 1), (3, 3, 1, 1, 2, 0)]
    plan += [(2, 3, 2, 2, 1, 2), (4, 5, 2, 2, 2, 0), (4, 5, 3, 3, 2, 1), (7, 6, 2, 3, 3, 2)]
    return _convolutions(random, plan)


def edge(_: Random) -> Iterator[Call]:
    yield Call({}, [[9 * (i == j == 0) - 1 for j in (-1, 0, 1)] for i in (-1, 0, 1)])


def blurs(_: Random) -> Iterator[Call]:
    for size in range(1, 8):
        yield Call({"size": size}, [[size**-2] * size] * size)


def _pools(random: Random, summary: Callable[[Iterable[float]], float]) -> Iterator[Call]:
    plan = [(2, 2, 2, 2), (2, 4, 2, 2), (3, 3, 1, 2), (3, 4, 2, 1), (5, 7, 2, 2), (8, 6, 3, 2)]
    work = [(drawn(random, dtype, *each[:2]), *each[2:]) for each in plan for dtype in RANGES]
    work.insert(1, (Pixels([[-4, -2], [-3, -6]], "int64"), 2, 2))
    work.append((drawn(random, "float64", 7, 8), 2, 3))  # with gaps between the windows
    for image, size, stride in work:
        windows = covered(image.values, size, size, stride)
        answer = [[summary(window.values()) for window in row] for row in windows]
        yield Call({"image": image, "size": size, "stride": stride}, answer)


def max_pools(random: Random) -> Iterator[Call]:
    return _pools(random, max)


def average_pools(random: Random) -> Iterator[Call]:
    return _pools(random, fmean)


def convolutional_layers(random: Random) -> Iterator[Call]:
    plan = [  # the image's type and shape, a kernel's shape, filters, stride and padding
        ("int64", (1, 1, 2), (1, 1), 1, 1, 0),
        ("int64", (1, 2, 1), (1, 1), 2, 1, 0),
        ("float64", (3, 3, 2), (2, 2), 2, 1, 0),
        ("uint8", (3, 4, 3), (2, 1), 2, 1, 1),
        ("float64", (4, 6, 2), (3, 3), 3, 2, 1),
    ]
    for dtype, shape, kernel, count, stride, padding in plan:
        image, biases = drawn(random, dtype, *shape), drawn(random, "float64", count)
        filters = drawn(random, "float64", *kernel, shape[2], count)
        values = {"image": image, "filters": filters, "biases": biases}
        answer = layered(image.values, filters.values, biases.values, stride, padding)
        yield Call({**values, "stride": stride, "padding": padding}, answer)


class Sizes(NamedTuple):
    shape: tuple[int, ...]
    arrays: list[tuple[int, ...]]  # the shape of each array of parameters


def _sized(kind: str, sizes: tuple[int, ...], shape: tuple[int, ...], *answer: Any) -> Call:
    return Call({"layer": Layer(kind, sizes), "shape": shape}, Sizes(*answer))


def layers(random: Random) -> Iterator[Call]:
    for inputs, units in [(1, 1), (random.randint(2, 9), random.randint(10, 20)), (784, 256)]:
        yield _sized("Dense", (units,), (inputs,), (units,), [(inputs, units), (units,)])
    windows = [(1, 1, 0), (3, 1, 0), (2, 2, 0), (3, 1, 1), (3, 2, 1), (2, 3, 0), (5, 2, 2)]
    for channels, (size, stride, padding) in product([1, random.randint(2, 5)], windows):
        height, width = random.sample(range(5, 33), 2)
        shape, filters = (height, width, channels), random.randint(6, 32)
        padded = [len(stops(side, size, stride, padding)) for side in (height, width)]
        arrays = [(size, size, channels, filters), (filters,)]
        yield _sized("Conv", (filters, size, stride, padding), shape, (*padded, filters), arrays)
        bare = [len(stops(side, size, stride)) for side in (height, width)]
        yield _sized("Pool", (size, stride), shape, (*bare, channels), [])
        yield _sized("Flatten", (), shape, (prod(shape),), [])
