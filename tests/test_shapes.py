from collections.abc import Collection, Sequence
from typing import Annotated, Literal, NamedTuple

import pytest

from autograder.judge.shapes import Mismatch, shape_of
from autograder.runner.wire import Opaque

Tree = int | list["Tree"]


class Pair(NamedTuple):
    name: str
    size: Annotated[int, "The size"]


@pytest.mark.parametrize(
    ("annotation", "good", "bad"),
    [
        (float, [0, 0.5], [None, True, "1", float("nan"), float("inf")]),
        (int, [3], [3.0, True]),
        (bool, [True, 0], [None, 2, "X", 1.0]),
        (Literal["X", 1] | None, ["X", 1, None], [True, False, "x", Opaque("X")]),
        (list[int], [[], [1]], [(1,), [None], None]),
        (Sequence[int], [[1], (1,)], [{1}, "1"]),
        (Collection[tuple[int, int]], [{(1, 2)}, [(1, 2)]], [{(1,)}, [[1, 2]], {1: 2}]),
        (dict[str, float], [{"a": 1}], [{1: 1}, {"a": None}, []]),
        (Tree, [1, [[1], 2]], [[[None]]]),
        (Pair, [("a", 1)], [("a",), ["a", 1]]),
    ],
)
def test_values_fit_or_are_refused(annotation, good, bad):
    conform = shape_of(annotation, globals()).conform
    assert [conform(value) for value in good] == good
    for value in bad:
        with pytest.raises(Mismatch):
            conform(value)


def test_a_named_part_is_the_one_reported():
    shape = shape_of(list[Pair] | None, {})
    assert shape.conform([("a", 1)])[0].size == 1
    with pytest.raises(Mismatch) as refusal:
        shape.conform([("a", "big")])
    name, expected, got = refusal.value.part
    assert (name, expected.words, got) == ("The size", "an integer", "big")
