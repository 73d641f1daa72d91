"""No model is run: the three functions are given made-up tokens and scores."""

import math
from array import array
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product
from random import Random

from autograder.spec import Student, Text, check, expect, fail

from . import cases, probes

EVERY_HEAD = list(product(range(1, cases.LAYERS + 1), range(1, cases.HEADS + 1)))
TOLERANCE = 1e-5

Scores = dict[tuple[int, int], list[float]]
Problem = tuple[str, object, object]  # the message, what was expected, and what came


def expect_positions(
    student: Student, texts: Callable[[Random], Iterable[cases.Tokenized]]
) -> None:
    for text, got in student.map(probes.position, texts):
        absent = text.position is None
        problem = "No token has the mask's id." if absent else "That is not where the mask is."
        expect(got == text.position, problem, expected=text.position, got=got)


def roundings(number: float) -> list[int]:
    return sorted({math.floor(number), math.ceil(number)})


def expect_grays(student: Student, scores: Callable[[Random], Iterable[cases.Score]]) -> None:
    for score, got in student.map(probes.color, scores):
        expected = Text(" or ".join(str((shade,) * 3) for shade in roundings(255 * score.value)))
        if len(set(got)) > 1:
            fail("A gray has equal red, green and blue.", expected=expected, got=got)
        [as_sent] = array("f", [score.value])  # in 32 bits, 0.8 is a little more than 0.8
        if got[0] not in roundings(255 * as_sent):
            wrong = "light" if got[0] > 255 * as_sent else "dark"
            fail(f"That gray is too {wrong}.", expected=expected, got=got)


def name_of(head: tuple[int, int]) -> str:
    return f"layer {head[0]}, head {head[1]}"


def expect_every_head(heads: list[tuple[int, int]]) -> None:
    expected = Text(f"{len(EVERY_HEAD)} diagrams, from (1, 1) to {EVERY_HEAD[-1]}")
    expect(heads, "generate_diagram was never called.", expected=expected, got=Text("no diagrams"))
    drawn = set(heads)
    count = f"{len(drawn)} diagram{'s' * (len(drawn) > 1)}"
    got = Text(f"{count}, from {min(drawn)} to {max(drawn)}")
    for head in sorted(drawn.difference(EVERY_HEAD)):
        fail(f"You drew {name_of(head)}, but there is no such head.", expected=expected, got=got)
    for head in EVERY_HEAD:
        expect(
            head in drawn, f"There is no diagram for {name_of(head)}.", expected=expected, got=got
        )


@lru_cache(maxsize=16)
def scores_of(reading: cases.Reading) -> Scores:
    scores = probes.random_scores(reading.seed, reading.layers, reading.heads, len(reading.tokens))
    return {
        (layer, head): scores[layer - 1, 0, head - 1].ravel().tolist() for layer, head in EVERY_HEAD
    }


def same(these: list[float], those: list[float]) -> bool:
    return len(these) == len(those) and (these == those or math.dist(these, those) < TOLERANCE)


def square(scores: list[float], size: int) -> Text:
    rows = (scores[start : start + size] for start in range(0, size * size, size))
    return Text("\n".join(" ".join(f"{score:.3f}" for score in row) for row in rows))


def flaw(
    reading: cases.Reading, head: tuple[int, int], drawing: probes.Drawing | None
) -> Problem | None:
    """Why this is not what the head's diagram needs, if it is not."""
    size, scores = len(reading.tokens), scores_of(reading)
    if drawing is None:
        return "was not drawn", Text("a diagram"), Text("none")
    if drawing.tokens != list(reading.tokens):
        return "was not given the tokens as they came", list(reading.tokens), drawing.tokens
    if drawing.shape != [size, size]:
        got = f"shape {tuple(drawing.shape[:9])}" if drawing.shape else "no array of numbers"
        return "needs one square of scores", Text(f"shape {(size, size)}"), Text(got)
    if same(drawing.scores, scores[head]):
        return None
    problem = "was given the wrong scores"
    if same(drawing.scores, [score for n in range(size) for score in scores[head][n::size]]):
        problem = "has its rows and columns swapped"
    for other in EVERY_HEAD:
        if same(drawing.scores, scores[other]):
            problem = f"was given the scores of {name_of(other)}"
    return problem, square(scores[head], size), square(drawing.scores, size)


@check(points=2, hint='Print inputs["input_ids"]. How many rows has it? Does [CLS] count?')
def mask_position(student: Student) -> None:
    """get_mask_token_index finds the mask wherever it is"""
    if names := student.call(probes.removed_names, cases.Nothing()):
        student.advise(
            f"transformers 5 has no {names[0][:40]}. Your functions were graded with TensorFlow's "
            "tensors, but to run the program, move them into this course's starter."
        )
    expect_positions(student, cases.masked)


@check(points=1, hint="What does your function do when the search ends with nothing found?")
def no_mask(student: Student) -> None:
    """get_mask_token_index returns None when there is no mask, and only then"""
    expect_positions(student, cases.perhaps_masked)


@check(points=1, hint="Each model has its own name and id for the mask. Which argument gives it?")
def other_vocabularies(student: Student) -> None:
    """get_mask_token_index goes by the id that it is given"""
    expect_positions(student, cases.other_vocabularies)


@check(points=1, hint="A color is a tuple of three integers. What are the least and the greatest?")
def black_and_white(student: Student) -> None:
    """get_color_for_attention_score makes 0 black and 1 white"""
    expect_grays(student, cases.extremes)


@check(points=2, hint="The shade is an integer in proportion to the score. When do you round?")
def grays(student: Student) -> None:
    """get_color_for_attention_score gives a gray in proportion to the score"""
    expect_grays(student, cases.between)


@check(points=2, hint="Print len(attentions) and attentions[0].shape. Where does numbering start?")
def every_head(student: Student) -> None:
    """visualize_attentions draws every head of every layer, numbered from 1"""
    for _, (heads, calls) in student.map(probes.numbers, cases.readings):
        expect_every_head(heads)
        if calls > len(EVERY_HEAD):
            student.advise("You draw some diagrams more than once. Once is enough.")
    small = cases.SMALLER_MODEL
    if student.call(probes.count_or_zero, small) != small.layers * small.heads:
        student.advise(
            f"A model with {small.layers} layers of {small.heads} heads would not get its "
            "diagrams. Take both numbers from attentions."
        )


@check(points=2, needs=every_head, hint="Which index is the layer, which the text, which the head?")
def own_scores(student: Student) -> None:
    """visualize_attentions gives each diagram the tokens and that head's scores"""
    for reading, drawn in student.map(probes.drawings, cases.readings):
        for head in EVERY_HEAD:
            if problem := flaw(reading, head, drawn.get(head)):
                student.call(probes.drawings, reading._replace(shown=head))  # for the feedback
                message, expected, got = problem
                fail(f"The diagram for {name_of(head)} {message}.", expected=expected, got=got)
