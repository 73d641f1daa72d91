"""Every answer is exact but for rounding, and comes from oracle.py. Nothing is left to chance."""

from collections.abc import Iterable
from math import isclose, prod
from typing import Any

from autograder.spec import Student, Text, check, expect, fail

from . import cases, probes

TOLERANCE = 0.001


def shape(value: Any) -> tuple[int, ...]:
    return (len(value), *shape(value[0] if value else 0)) if isinstance(value, list) else ()


def table(rows: list[Any]) -> Text:
    def shown(value: Any) -> str:
        return f"[{', '.join(map(shown, value))}]" if isinstance(value, list) else f"{value:.7g}"

    return Text("\n".join(map(shown, rows)))


def wrong_places(got: Any, expected: Any, *place: int) -> Iterable[list[int]]:
    if not isinstance(expected, list):
        if not isclose(got, expected, abs_tol=TOLERANCE):
            yield list(place)
    elif len(got) != len(expected):
        yield list(place)
    else:
        for index, (a, b) in enumerate(zip(got, expected, strict=True)):
            yield from wrong_places(a, b, *place, index)


def expect_array(got: list[Any], expected: list[Any]) -> None:
    if shape(got) != shape(expected):
        fail("The result has the wrong shape.", expected=shape(expected), got=shape(got))
    for place in wrong_places(got, expected):
        fail(f"The result is wrong at {place}.", expected=table(expected), got=table(got))


def expect_by_hand(results: Iterable[tuple[cases.Call, probes.Image | probes.Maps]]) -> None:
    for case, (values, libraries) in results:
        expect(
            not libraries, "Work this out with NumPy alone, and no other library.", got=libraries
        )
        expect_array(values, case.answer)


@check(points=1, hint="Padding goes on both sides. Draw a row of five pixels, and slide a window.")
def output_size(student: Student) -> None:
    """output_size counts the places where a window fits"""
    for case, got in student.map(probes.output_size, cases.sides):
        expect(got == case.answer, "That is the wrong count.", expected=case.answer, got=got)


@check(points=3, hint="Nothing need be square, and the kernel is not flipped. Can a byte hold -1?")
def convolve(student: Student) -> None:
    """convolve is right with a stride of 1 and no padding"""
    expect_by_hand(student.map(probes.convolve, cases.plain_convolutions))


@check(
    points=2, hint="Pad all four sides with zeros first. Where does the window for [i, j] start?"
)
def stride_and_padding(student: Student) -> None:
    """convolve is right with any stride and padding"""
    expect_by_hand(student.map(probes.convolve, cases.strided_convolutions))


@check(points=1, hint="What should each kernel make of a picture that is all one shade?")
def kernels(student: Student) -> None:
    """edge_kernel and blur_kernel have the right weights"""
    for case, got in student.map(probes.edge_kernel, cases.edge):
        expect_array(got, case.answer)
    for case, got in student.map(probes.blur_kernel, cases.blurs):
        expect_array(got, case.answer)


@check(points=1, hint="Values may be negative, windows may overlap, and each must fit whole.")
def max_pool(student: Student) -> None:
    """max_pool keeps the largest value in each window"""
    expect_by_hand(student.map(probes.max_pool, cases.max_pools))


@check(points=1, hint="Is the mean of whole numbers whole? Does the sum of four bytes fit in one?")
def average_pool(student: Student) -> None:
    """average_pool takes the mean of each window"""
    expect_by_hand(student.map(probes.average_pool, cases.average_pools))


@check(points=2, hint="A filter has a kernel for every channel, but makes one map with one bias.")
def feature_maps(student: Student) -> None:
    """feature_maps applies several filters to several channels"""
    expect_by_hand(student.map(probes.feature_maps, cases.convolutional_layers))


@check(points=2, hint="Height and width may differ. Which layers change the number of channels?")
def output_shape(student: Student) -> None:
    """output_shape is right for each kind of layer"""
    for case, got in student.map(probes.output_shape, cases.layers):
        expected = case.answer.shape
        expect(tuple(got) == expected, "That is the wrong shape.", expected=expected, got=got)


@check(points=2, hint="Count the entries of the arrays that the layer needs, the biases included.")
def parameter_count(student: Student) -> None:
    """parameter_count counts each layer's weights and biases"""
    for case, got in student.map(probes.parameter_count, cases.layers):
        expected = sum(map(prod, case.answer.arrays))
        expect(got == expected, "That is the wrong count.", expected=expected, got=got)
