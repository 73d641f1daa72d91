"""Reads MNIST, Fashion-MNIST and CIFAR-10 as their publishers store them. Nothing is unpickled."""

import gzip
import tarfile
import zlib
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

DIGITS = list("0123456789")
CLOTHES = ["T-shirt", "trousers", "pullover", "dress", "coat"]
CLOTHES += ["sandal", "shirt", "trainer", "bag", "ankle boot"]
THINGS = ["aeroplane", "car", "bird", "cat", "deer", "dog", "frog", "horse", "ship", "lorry"]

MNIST, FASHION, CIFAR = "mnist.npz", "train-images-idx3-ubyte.gz", "cifar-10-binary.tar.gz"
DAMAGE = (OSError, EOFError, KeyError, ValueError, BadZipFile, tarfile.TarError, zlib.error)


class Part(NamedTuple):
    images: Array  # image, row, column, colour; from 0 to 1
    labels: Array  # integers


class DataSet(NamedTuple):
    training: Part
    validation: Part
    test: Part
    names: list[str]  # of the classes


def part(pixels: Array, labels: Array, white: int = 255) -> Part:
    """Images with an axis for colour, even if they are grey."""
    if len(pixels) != len(labels):
        raise ValueError(f"{len(pixels)} images have {len(labels)} labels")
    images = pixels if pixels.ndim == 4 else pixels[..., np.newaxis]
    return Part(images.astype(np.float32) / white, labels.astype(int))


def hold_out(whole: Part, share: float) -> tuple[Part, Part]:
    """Most of the images, and a share of them picked by lot: the same ones every time."""
    order = np.random.default_rng(0).permutation(len(whole.labels))
    held, kept = np.split(order, [round(share * len(order))])
    return Part(*(array[kept] for array in whole)), Part(*(array[held] for array in whole))


def data_set(training: Part, test: Part, names: list[str]) -> DataSet:
    return DataSet(*hold_out(training, 1 / 12), test, names)


def digits() -> DataSet:
    """The 1,797 digits that come with scikit-learn, enlarged from 8 by 8 pixels to 16 by 16."""
    from sklearn.datasets import load_digits

    bunch = load_digits()
    pixels = bunch.images.repeat(2, axis=1).repeat(2, axis=2)
    return data_set(*hold_out(part(pixels, bunch.target, white=16), 1 / 5), DIGITS)


def mnist(file: Path) -> DataSet:
    with np.load(file) as arrays:
        training, test = (part(arrays[f"x_{n}"], arrays[f"y_{n}"]) for n in ("train", "test"))
    return data_set(training, test, DIGITS)


def idx(file: Path) -> Array:
    """An IDX file: the number of axes in its fourth byte, their lengths, then a byte an entry."""
    contents = gzip.decompress(file.read_bytes())
    axes = int.from_bytes(contents[3:4])
    shape = np.frombuffer(contents, ">u4", axes, offset=4)
    return np.frombuffer(contents, np.uint8, offset=4 + 4 * axes).reshape(shape)


def fashion(folder: Path) -> DataSet:
    training, test = (
        part(idx(folder / f"{n}-images-idx3-ubyte.gz"), idx(folder / f"{n}-labels-idx1-ubyte.gz"))
        for n in ("train", "t10k")
    )
    return data_set(training, test, CLOTHES)


def cifar(file: Path) -> DataSet:
    """A record is a label's byte, then a red, a green and a blue plane of 32 by 32 bytes."""
    with tarfile.open(file) as archive:
        files = {Path(m.name).name: f.read() for m in archive if (f := archive.extractfile(m))}

    def batches(*names: str) -> Part:
        records = np.frombuffer(b"".join(files[name] for name in names), np.uint8).reshape(-1, 3073)
        return part(records[:, 1:].reshape(-1, 3, 32, 32).transpose(0, 2, 3, 1), records[:, 0])

    training = batches(*(f"data_batch_{n}.bin" for n in range(1, 6)))
    return data_set(training, batches("test_batch.bin"), THINGS)


def load(name: str) -> DataSet:
    """`digits`, or a folder that `autograder data` made. Raises ValueError if it is neither."""
    folder = Path(name)
    try:
        if name == "digits":
            return digits()
        if (folder / MNIST).exists():
            return mnist(folder / MNIST)
        if (folder / FASHION).exists():
            return fashion(folder)
        if (folder / CIFAR).exists():
            return cifar(folder / CIFAR)
    except DAMAGE as error:
        raise ValueError(f"The data in {name} is damaged or incomplete: {error}") from error
    raise ValueError(f"There is no data in {name}. `autograder data handwriting` downloads it.")
