"""What `verify` leaves out. TensorFlow stays in one subprocess: other tests fork this one."""

import gzip
import io
import json
import sys
import tarfile
from random import Random
from runpy import run_path
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image
from support import run

from autograder.course.data_sets import data_sets_of
from autograder.runner.launcher import environment
from autograder.spec import CPU
from autograder.spec.catalog import find_project

PROJECT = find_project("handwriting")
LEARNS = PROJECT.checks()[-1]
checks = sys.modules[LEARNS.run.__module__]
lessons, probes = checks.lessons, checks.probes
data = SimpleNamespace(**run_path(str(PROJECT.solution / "data.py")))

SESSION = """
import contextlib, doctest, io, json, runpy, sys
handout, solution, starter, probes = sys.argv[1:]
sys.path.insert(0, solution)
import keras, handwriting, run
keras.utils.set_random_seed(0)

def program(*arguments):
    sys.argv[1:] = arguments
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(out):
        try:
            run.main()
        except (SystemExit, NotImplementedError) as stop:
            print(repr(stop))
    return out.getvalue()

run.SPACE = {"units": [64], "learning_rate": [1e-6, 0.01]}
lecture = handwriting.dense_model((28, 28, 1), 10, 256, 0.001)
seen = {
    "handout": doctest.testfile(handout, False, globs=vars(handwriting)),
    "parameters": [layer.count_params() for layer in lecture.layers],
    "cifar": program("convolutional", "cifar10", "--epochs", "1"),
    "tuned": program("dense", "--search", "grid", "--epochs", "2", "--model", "m.keras"),
    "loaded": program("dense", "--model", "m.keras"),
    "misfit": program("dense", "cifar10", "--model", "m.keras"),
    "no data": program("dense", "nowhere"),
    "bad name": program("dense", "--model", "m.txt"),
    "damaged": program("dense", "--model", "empty.keras"),
    "no epochs": program("dense", "--epochs", "0"),
    "bad search": program("convolutional", "--search", "grid"),
    "gpu": runpy.run_path(probes)["gpu_name"](),
}
vars(handwriting).update(runpy.run_path(f"{starter}/handwriting.py"))
print(json.dumps(seen | {"starter": program("dense")}))
"""


def write_cifar(folder, images, labels):
    """A stand-in for CIFAR-10, in which every batch holds these images."""
    records = b"".join(
        bytes([label]) + b"".join(image[..., colour].tobytes() for colour in range(3))
        for image, label in zip(images, labels, strict=True)
    )
    folder.mkdir(exist_ok=True)
    with tarfile.open(folder / data.CIFAR, "w:gz") as archive:
        for name in ["test_batch", *(f"data_batch_{n}" for n in range(1, 6))]:
            member = tarfile.TarInfo(f"cifar-10-batches-bin/{name}.bin")
            member.size = len(records)
            archive.addfile(member, io.BytesIO(records))


def write_fashion(folder, images, labels):
    for part in "train", "t10k":
        for kind, array in [("images-idx3", images), ("labels-idx1", labels)]:
            header = bytes([0, 0, 8, array.ndim]) + b"".join(n.to_bytes(4) for n in array.shape)
            (folder / f"{part}-{kind}-ubyte.gz").write_bytes(
                gzip.compress(header + array.tobytes())
            )


def write_mnist(folder, images, labels):
    np.savez(folder / data.MNIST, x_train=images, y_train=labels, x_test=images, y_test=labels)


def noise(*shape):
    images = np.random.default_rng(0).integers(256, size=(12, *shape), dtype=np.uint8)
    return images, np.arange(12, dtype=np.uint8) % 10


def test_the_program(tmp_path):
    """One test, so that parallel runs import TensorFlow once."""
    write_cifar(tmp_path / "cifar10", *noise(32, 32, 3))
    (tmp_path / "empty.keras").touch()
    folder = PROJECT.folder
    paths = folder / "README.md", PROJECT.solution, PROJECT.starter, folder / "probes.py"
    done = run(sys.executable, "-B", "-c", SESSION, *paths, cwd=tmp_path, env=environment())
    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout.splitlines()[-1])
    assert seen["handout"] == [0, 5]  # examples that failed, of all
    assert seen["parameters"] == [0, 200_960, 2_570]
    assert "Test accuracy" in seen["cifar"]
    assert "Best: {'units': 64, 'learning_rate': 0.01}" in seen["tuned"]
    assert float(seen["loaded"].split()[2].rstrip("%")) > 80
    assert seen["tuned"].endswith(seen["loaded"])
    assert "Epoch" not in seen["loaded"]
    for picture in "training.png", "confusion.png", "hardest.png":
        assert np.std(Image.open(tmp_path / picture).convert("L")) > 10
    assert "another shape" in seen["misfit"]
    assert "autograder data handwriting" in seen["no data"]
    assert "must end in .keras" in seen["bad name"]
    assert "is damaged" in seen["damaged"]
    assert "1 or more" in seen["no epochs"]
    assert "tunes the dense network" in seen["bad search"]
    assert seen["gpu"] is None
    assert seen["starter"] == "NotImplementedError()\n"


@pytest.mark.parametrize(
    ("write", "shape"),
    [(write_mnist, (28, 28)), (write_fashion, (28, 28)), (write_cifar, (32, 32, 3))],
)
def test_each_format_is_read_and_damage_is_explained(write, shape, tmp_path):
    images, labels = noise(*shape)
    write(tmp_path, images, labels)
    training, validation, test, names = data.load(str(tmp_path))
    assert np.allclose(test.images * 255, images.reshape(12, *shape[:2], -1))
    assert (test.labels.tolist(), len(names)) == (labels.tolist(), 10)
    assert len(training.labels) == 11 * len(validation.labels)
    label_of = {image.tobytes(): label for image, label in zip(*test, strict=True)}
    assert [label_of[image.tobytes()] for image in training.images] == training.labels.tolist()
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes()[:100])
    with pytest.raises(ValueError, match="damaged or incomplete"):
        data.load(str(tmp_path))


def test_validation_images_are_not_training_images():
    kept, held = data.hold_out(data.Part(np.arange(24), np.arange(24)), 1 / 4)
    assert (sorted([*kept.labels, *held.labels]), len(held.labels)) == (list(range(24)), 6)


def test_the_downloads_are_the_files_that_the_program_looks_for():
    first = {each.name: each.downloads[0].file_name for each in data_sets_of(PROJECT)}
    assert first == {"mnist": data.MNIST, "fashion": data.FASHION, "cifar10": data.CIFAR}


def test_unseen_digits_are_new_and_look_like_their_own_kind():
    [lesson] = lessons.chalk(Random(0))
    taught, unseen = (
        np.frombuffer(pixels, np.uint8).reshape(-1, 256).astype(float)
        for pixels in (lesson.pixels, lesson.unseen)
    )
    distances = np.array([abs(taught - image).sum(axis=1) for image in unseen])
    assert distances.min() > 0
    assert lesson.accuracy([lesson.labels[n] for n in distances.argmin(axis=1)]) > 0.9
    assert max(lesson.accuracy([digit] * len(unseen)) for digit in range(10)) < 0.2
    assert lesson.answers not in lesson.arguments()


@pytest.mark.parametrize("device", [CPU, "A graphics card"])
def test_only_a_gpu_gets_a_full_run_and_it_earns_nothing(device, monkeypatch):
    small, measured = lessons.lesson(0, 16, 10, 10), {}
    monkeypatch.setattr(lessons, "full_length", lambda seed: small)
    student = SimpleNamespace(
        device=device,
        map=lambda *_: [(small, probes.Exam(small.answers, 40))],
        call=lambda *_: [],
        measure=measured.setdefault,
    )
    LEARNS.run(student)
    assert measured.get("full run accuracy") == (None if device == CPU else 0)
