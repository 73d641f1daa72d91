"""What a model is given: a batch of noise, or signs to learn from and unseen ones to name."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from runpy import run_path
from typing import Any, NamedTuple

from .cards import RESTORE_CONSTANTS
from .probes import CATEGORIES, Files

# Kinds that differ in outline or in their largest marks. Any sound model soon tells them apart,
# even in grey, where all 43 would take a slow one thousands of steps.
DISTINCT = [2, 12, 13, 14, 18, 32, 35, 38]

_TRAIN_AT_HOME = """\
import keras, make_signs, tempfile
training, unseen = tempfile.mkdtemp() + "/signs", tempfile.mkdtemp() + "/signs"
make_signs.save(training, make_signs.data_set(tracks=2, seed=1))
make_signs.save(unseen, make_signs.data_set(tracks=1, seed=2))
def load(data_dir):
    images, labels = load_data(data_dir)
    return numpy.array(images), keras.utils.to_categorical(labels, 43)

model = get_model()"""


class Noise(NamedTuple):
    size: int

    def arguments(self) -> tuple[object, ...]:
        return (self.size,)

    def setup(self) -> str:
        return (
            f"{RESTORE_CONSTANTS}\n"
            f'images = numpy.random.default_rng(0).random(({self.size}, 30, 30, 3), "float32")\n'
            f"labels = numpy.eye({self.size}, {CATEGORIES})"
        )

    def __str__(self) -> str:
        return f"A batch of {self.size} images of random pixels, with one-hot labels"


def noise(_: Random) -> Iterator[Noise]:
    yield Noise(4)


class Lesson(NamedTuple):
    files: Files
    kinds: list[int]
    quizzes: list[Files]
    answers: list[list[int]]  # for each quiz, the kind in each folder. Never sent
    next_seed: int

    def arguments(self) -> tuple[object, ...]:
        return self.files, self.kinds, self.quizzes

    def accuracy(self, guesses: list[dict[int, int]]) -> float:
        right = sum(
            guessed.get(folder) == kind
            for guessed, kinds in zip(guesses, self.answers, strict=False)
            for folder, kind in enumerate(kinds)
        )
        return right / sum(map(len, self.answers))

    def setup(self) -> str:
        return f"{RESTORE_CONSTANTS}\n{_TRAIN_AT_HOME}"

    def __str__(self) -> str:
        return (
            f"Signs of {len(self.kinds)} kinds from make_signs.py, read by your load_data.\n"
            "(The lines below make a longer run of the same sort, on all 43 kinds.)"
        )


@cache
def generator() -> dict[str, Any]:
    """The students' own make_signs.py. It imports OpenCV, so it waits until a check trains."""
    return run_path(str(Path(__file__).parents[2] / "starter" / "traffic" / "make_signs.py"))


def lesson(seed: int, kinds: Sequence[int], each: int, quizzes: int, quiz_sizes: range) -> Lesson:
    import numpy as np

    track, ppm, file_name = (generator()[name] for name in ("track", "ppm", "file_name"))
    random = np.random.default_rng(seed)

    def photograph(kind: int, sizes: range) -> Any:
        return ppm(next(track(kind, [int(random.integers(sizes.start, sizes.stop))], random)))

    files = {
        f"{kind}/{file_name(n)}": photograph(kind, range(24, 56))
        for kind in range(CATEGORIES)
        for n in range(each if kind in kinds else 1)  # a loader need not expect an empty folder
    }
    # The folder of an image in a quiz is drawn by lot, so it says nothing of the kind.
    shuffled = random.permutation(np.resize(kinds, quizzes * CATEGORIES))
    answers = shuffled.reshape(quizzes, CATEGORIES).tolist()
    papers = [
        {
            f"{folder}/{file_name(0)}": photograph(kind, quiz_sizes)
            for folder, kind in enumerate(row)
        }
        for row in answers
    ]
    return Lesson(files, list(kinds), papers, answers, int(random.integers(2**63)))


def short(random: Random) -> Iterator[Lesson]:
    # Quiz images are larger than any in training: a loader that cuts instead of resizing is then
    # left with scenery, and cannot get by on colour.
    yield lesson(random.getrandbits(128), DISTINCT, each=48, quizzes=4, quiz_sizes=range(80, 100))


@lru_cache(maxsize=1)
def full_length(seed: int) -> Lesson:
    """5,160 files and 35 MB, which fit in the sandbox's scratch folder."""
    return lesson(seed, range(CATEGORIES), each=120, quizzes=20, quiz_sizes=range(24, 56))
