"""Runs beside the student's convolution.py."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from types import FrameType
from typing import Annotated, Any, NamedTuple

Grid = list[list[float]]
Pixels = tuple[list[Any], str]
Layer = tuple[str, tuple[int, ...]]
LIBRARIES = {"PIL", "cv2", "jax", "keras", "scipy", "skimage", "tensorflow", "torch"}


class Image(NamedTuple):
    values: Annotated[Grid, "The result"]
    libraries: list[str]  # those that were called


class Maps(NamedTuple):
    values: Annotated[list[Grid], "The result"]
    libraries: list[str]


def _lists(value: Any) -> Any:
    """Arrays and tuples as lists, so that the judge can hold every number to a shape."""
    if isinstance(value, list | tuple):
        return [_lists(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


def _call(function: Callable[..., Any], *arguments: Pixels | int) -> Any:
    import numpy as np

    return _lists(function(*(a if isinstance(a, int) else np.array(*a) for a in arguments)))


def _watched(function: Callable[..., Any], *arguments: Pixels | int) -> tuple[Any, list[str]]:
    """The result, and the libraries that it took. One that is merely imported does not count."""
    called = set()

    def note(frame: FrameType, event: str, target: Any) -> None:
        called.add(frame.f_globals.get("__name__", "").partition(".")[0])
        # OpenCV's functions are compiled, and name no module.
        if event == "c_call" and getattr(sys.modules.get("cv2"), target.__name__, None) is target:
            called.add("cv2")

    result = _call(function, *arguments)
    if LIBRARIES & sys.modules.keys():  # watching is slow, and a library loads on the first call
        sys.setprofile(note)
        try:
            _call(function, *arguments)
        finally:
            sys.setprofile(None)
    return result, sorted(called & LIBRARIES)


def _counted(length: int, size: int, stride: int = 1, padding: int = 0) -> int:
    return sum(at + size <= length + padding for at in range(-padding, length + padding, stride))


def _by_fourier(image: Any, kernel: Any, stride: int = 1, padding: int = 0) -> Any:
    import numpy as np

    padded = np.pad(image.astype(float), padding)
    full = np.fft.ifft2(np.fft.fft2(padded) * np.fft.fft2(np.flip(kernel), padded.shape))
    return full.real[len(kernel) - 1 :: stride, len(kernel[0]) - 1 :: stride]


@contextmanager
def _lent(convolution: Any, name: str, right: Any, trials: Iterable[Any]) -> Iterator[None]:
    """Their function stays if it is right on these trials. Otherwise ours stands in."""
    import numpy as np

    theirs: Any = getattr(convolution, name, None)
    try:
        pairs = [(_call(theirs, *trial), _call(right, *trial)) for trial in trials]
        agrees = all(
            np.shape(a) == np.shape(b) and abs(np.subtract(a, b)).max() < 0.001 for a, b in pairs
        )
    except Exception:  # that function's own check reports it
        agrees = False
    setattr(convolution, name, theirs if agrees else right)
    try:
        yield
    finally:
        setattr(convolution, name, theirs)


def _lent_output_size(convolution: Any) -> AbstractContextManager[None]:
    trials = [(5, 3, 1, 0), (5, 2, 2, 0), (6, 2, 2, 0), (6, 3, 2, 1), (1, 3, 1, 1), (7, 2, 3, 2)]
    return _lent(convolution, "output_size", _counted, trials)


def _image(convolution: Any, name: str, *arguments: Pixels | int) -> Image:
    with _lent_output_size(convolution):
        return Image(*_watched(getattr(convolution, name), *arguments))


def _layer(kind: str, sizes: tuple[int, ...]) -> Any:
    return getattr(__import__("layers"), kind)(*sizes)


def output_size(convolution: Any, length: int, size: int, stride: int, padding: int) -> int:
    """output_size(length, size, stride, padding)"""
    return convolution.output_size(length, size, stride, padding)


def convolve(convolution: Any, image: Pixels, kernel: Pixels, stride: int, padding: int) -> Image:
    """convolve(image, kernel, stride, padding)"""
    return _image(convolution, "convolve", image, kernel, stride, padding)


def edge_kernel(convolution: Any) -> Grid:
    """edge_kernel()"""
    return _call(convolution.edge_kernel)


def blur_kernel(convolution: Any, size: int) -> Grid:
    """blur_kernel(size)"""
    return _call(convolution.blur_kernel, size)


def max_pool(convolution: Any, image: Pixels, size: int, stride: int) -> Image:
    """max_pool(image, size, stride)"""
    return _image(convolution, "max_pool", image, size, stride)


def average_pool(convolution: Any, image: Pixels, size: int, stride: int) -> Image:
    """average_pool(image, size, stride)"""
    return _image(convolution, "average_pool", image, size, stride)


def feature_maps(convolution: Any, *arguments: Pixels | int) -> Maps:
    """feature_maps(image, filters, biases, stride, padding)"""
    image, kernel = ([[200, 7, 31], [5, 90, 250]], "uint8"), ([[0.25, -2], [3, 1]], "float64")
    trials = [(image, kernel, 1, 0), (image, kernel, 2, 1)]
    with _lent_output_size(convolution), _lent(convolution, "convolve", _by_fourier, trials):
        return Maps(*_watched(convolution.feature_maps, *arguments))


def output_shape(convolution: Any, layer: Layer, shape: tuple[int, ...]) -> Sequence[int]:
    """output_shape(layer, shape)"""
    with _lent_output_size(convolution):
        return convolution.output_shape(_layer(*layer), shape)


def parameter_count(convolution: Any, layer: Layer, shape: tuple[int, ...]) -> int:
    """parameter_count(layer, shape)"""
    return convolution.parameter_count(_layer(*layer), shape)
