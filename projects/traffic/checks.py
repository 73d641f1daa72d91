"""The loader is judged by what its images show, and the model by what it can learn."""

import time
from collections import Counter

from autograder.spec import CPU, Student, Text, check, expect, fail

from . import cards, lessons, probes
from .cards import Folder, drawing, pattern_of
from .probes import CATEGORIES, SIDE, Loaded

# Training goes on until a model knows 90% of its own images. One that is right on only 70% of new
# ones falls short on our 172 with a chance below 1e-14, and guessing passes with less than 1e-17.
PASS_MARK = 0.4

TEXT_LABELS = 'Your labels are strings, such as "7". Keras converts them, but integers are safer.'
STALLED = (
    "Your model was slow to learn from pixels as load_data gives them, so a second copy was given "
    "standardised pixels, and that one was marked. Your own runs may stall too: see the handout, "
    "under 'If it does not learn'."
)


def expect_images(got: Loaded) -> None:
    expect(got.shapes, "load_data returned no images.")
    images, labels = len(got.shapes), len(got.labels)
    expect(images == labels, "Each image needs one label.", got=Text(f"{images=}, {labels=}"))
    expect(len(got.tiles) == images, "The images could not be read.")
    for shape, tiles in zip(got.shapes, got.tiles, strict=True):
        right = shape == [SIDE, SIDE, 3] and len(tiles) == 16
        expect(right, "An image has the wrong shape.", expected=(SIDE, SIDE, 3), got=tuple(shape))


def expect_every_file(folder: Folder, got: Loaded) -> None:
    files, images = len(folder.cards), len(got.shapes)
    expect(images == files, "There should be one image for each file.", expected=files, got=images)


def categories(got: Loaded) -> list[int]:
    """The labels as integers. Keras takes 7.0 and "7" for 7, so we do too."""
    known: dict[object, int] = {form: n for n in range(CATEGORIES) for form in (n, str(n))}
    for label in got.labels:
        if label not in known:
            fail("A label is not a category.", expected=Text("an integer from 0 to 42"), got=label)
    return [known[label] for label in got.labels]


@check(points=2, hint="Does every file of every folder in data_dir become one resized image?")
def load_shapes(student: Student) -> None:
    """load_data returns a 30x30x3 image and a label for each file"""
    for folder, got in student.map(probes.load, cards.mixed_sizes):
        expect_every_file(folder, got)
        expect_images(got)


@check(points=2, hint="Resizing a picture is not cropping it, nor resizing its array. Look at one.")
def load_pixels(student: Student) -> None:
    """load_data's images show the whole picture, the right way up"""
    for folder, got in student.map(probes.pixels, cards.to_resize):
        expect_images(got)
        patterns = {card.pattern for card in folder.cards}
        for label, pattern in zip(got.labels, map(pattern_of, got.tiles), strict=True):
            if pattern not in patterns:
                card = next((c for c in folder.cards if str(c.category) == str(label)), None)
                fail(
                    f"The image labelled {label!r:.20} does not show the tiles of any file.",
                    expected=Text(drawing(card.pattern) if card else ""),
                    got=Text(drawing(pattern)),
                )
        # Two cards may be alike by chance, but most never are.
        different = len(set(map(pattern_of, got.tiles)))
        expect(2 * different > len(got.tiles), "Different files gave the same image.")


@check(points=2, hint="Is each label its folder's name, and at the same index as its image?")
def load_labels(student: Student) -> None:
    """load_data labels each image with the number of its folder"""
    for folder, got in student.map(probes.load, cards.uneven):
        expect_images(got)
        labels = categories(got)
        counted = Counter(labels)
        for category, files in enumerate(folder.counts):
            message = f"The number of images labelled {category} is wrong."
            expect(counted[category] == files, message, expected=files, got=counted[category])
        # An image that cannot be recognised costs its points in load_pixels, and not again here.
        patterns = list(map(pattern_of, got.tiles))
        if set(patterns) <= {card.pattern for card in folder.cards}:
            pairs = set(zip(patterns, labels, strict=True))
            for card in folder.cards:
                if (card.pattern, card.category) not in pairs:
                    theirs = next((n for p, n in sorted(pairs) if p == card.pattern), None)
                    if theirs is None:
                        fail(f"The picture in {card.name} is not among the images.")
                    message = f"The image from {card.name} has the wrong label."
                    fail(message, expected=card.category, got=theirs)
        if any(isinstance(label, str) for label in got.labels):
            student.advise(TEXT_LABELS)


@check(points=1, hint="data_dir already says where the folder is. Is anything put in front of it?")
def load_absolute(student: Student) -> None:
    """load_data accepts an absolute path"""
    for folder, got in student.map(probes.load, cards.elsewhere):
        expect_every_file(folder, got)


@check(
    points=2,
    hint="What shape goes into the first layer, and how many units has the last?",
    cpu_seconds=12,
)
def model_outputs(student: Student) -> None:
    """get_model's network gives 43 outputs for each image"""
    for batch, shape in student.map(probes.outputs, lessons.noise):
        wanted, got = (batch.size, CATEGORIES), tuple(shape)
        expect(got == wanted, "The output has the wrong shape.", expected=wanted, got=got)


@check(
    points=2,
    hint="Is it compiled, with an optimiser and a loss that takes one-hot labels?",
    needs=model_outputs,
    cpu_seconds=12,
)
def model_step(student: Student) -> None:
    """get_model's network is compiled, and a training step changes its weights"""
    for _, step in student.map(probes.step, lessons.noise):
        expect(step.weights_changed, "Ten training steps left every weight as it was.")


@check(
    points=4,
    hint="Mend any failing load_data check first. Then see 'If it does not learn' in the handout.",
    needs=model_step,
    cpu_seconds=120,
    trains=True,
)
def learns(student: Student) -> None:
    """the network learns from load_data's images to name signs that it has not seen"""
    for _, got in student.map(probes.load, cards.mixed_sizes):  # blames a broken loader by name
        expect_images(got)
        categories(got)
    for lesson, exam in student.map(probes.short_run, lessons.short):
        accuracy = lesson.accuracy(exam.guesses)
        student.measure("accuracy", accuracy)
        student.measure("training steps", exam.steps)
        expect(
            accuracy >= PASS_MARK,
            "After training, the network names too few new signs correctly.",
            expected=Text(f"{PASS_MARK:.0%} or more (guessing gives {1 / len(lesson.kinds):.1%})"),
            got=Text(f"{accuracy:.1%}"),
        )
        if exam.standardised:
            student.advise(STALLED)
    if student.device != CPU:
        report_full_run(student, lessons.full_length(lesson.next_seed))


def report_full_run(student: Student, lesson: lessons.Lesson) -> None:
    start = time.perf_counter()
    exam = student.call(probes.full_run, lesson)
    seconds = time.perf_counter() - start
    student.measure("full run accuracy", lesson.accuracy(exam.guesses))
    student.measure("full run seconds", seconds)
