import collections
import contextlib
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder.runner import wire

atoms = (
    st.none()
    | st.booleans()
    | st.integers(-(2**64) + 1, 2**64 - 1)
    | st.floats(allow_nan=False)
    | st.text(st.characters(exclude_categories=["Cs"]))
    | st.binary()
)
keys = st.recursive(
    atoms, lambda inner: st.lists(inner).map(tuple) | st.frozensets(inner), max_leaves=5
)
values = st.recursive(
    keys,
    lambda inner: (
        st.lists(inner) | st.lists(inner).map(tuple) | st.sets(keys) | st.dictionaries(keys, inner)
    ),
    max_leaves=12,
)
tags = st.sampled_from(["tuple", "set", "frozenset", "dict", "bytes", "array", "opaque", "other"])
trees = st.recursive(
    st.none() | st.integers() | st.floats() | st.sampled_from(["", "AAAA", "uint8", "object"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(tags, inner, max_size=2),
)


def across(value):
    return wire.decode(wire.encode(wire.pack(value)))


def typed(value):
    if isinstance(value, dict):
        return dict, [(typed(key), typed(item)) for key, item in value.items()]
    if isinstance(value, set | frozenset):
        return type(value), sorted((typed(item) for item in value), key=repr)
    return type(value), [typed(item) for item in value] if isinstance(
        value, list | tuple
    ) else value


@given(values)
def test_values_keep_their_types(value):
    assert typed(across(value)) == typed(value)


@given(st.binary() | trees.map(lambda tree: json.dumps(tree).encode()))
def test_any_bytes_give_data_or_a_clean_refusal(line):
    with contextlib.suppress(wire.WireError):
        assert wire.encode(wire.pack(wire.decode(line))).endswith(b"\n")


def test_subclasses_and_numpy_arrive_as_plain_data():
    class Sly(str):
        __eq__ = lambda *_: True  # noqa: E731

    point = collections.namedtuple("Point", "x y")(np.int64(1), np.float32(0.5))
    sent = [
        Sly("a"),
        point,
        collections.Counter("a"),
        np.bool_(True),
        np.array([None, "X"]),
        "\ud800",
    ]
    assert typed(across(sent)) == typed(["a", (1, 0.5), {"a": 1}, True, [None, "X"], "\ud800"])


@pytest.mark.parametrize("dtype", ["uint8", "float32", ">i4", "bool"])
def test_arrays_keep_their_shape_and_values(dtype):
    array = np.arange(24).reshape(2, 3, 4).astype(dtype).transpose()
    assert across(array).dtype.name == array.dtype.name
    assert np.array_equal(across(array), array)


def test_other_objects_equal_nothing():
    class Same:
        __eq__ = lambda *_: True  # noqa: E731

    assert across(Same()) != "X"
    assert repr(across([Same(), 2**64])) == "[<Same object>, <a huge integer>]"


def test_the_deepest_value_that_a_worker_packs_fits_in_its_message():
    value = ()
    for _ in range(500):
        value = (value,)
    assert wire.decode(wire.encode(["values", [wire.pack(value)], [0], ""]))[0] == "values"


COLLIDING = [[{"tuple": [-1 - (n >> bit & 1) for bit in range(8)]} for n in range(256)]]


@pytest.mark.parametrize(
    "line",
    [
        b"[" * 100_000,
        b"[" * 200 + b"]" * 200,
        b"1" * 30,
        b"[1," + b"1" * 30 + b"]",
        b"1" * 10_000,
        b'"' + b"x" * wire.MAX_BYTES + b'"',
        b'{"set":[[]]}',
        b'{"dict":[1]}',
        b'{"array":["object",[1],"AAAAAAAAAAA="]}',
        b'{"array":["uint8",[9],"AAAA"]}',
        b'{"array":["uint8",[1000000000,0],""]}',
        json.dumps({"set": COLLIDING[0]}).encode(),
    ],
    ids=lambda line: line[:24].decode(),
)
def test_hostile_messages_are_refused(line):
    with pytest.raises(wire.WireError):
        wire.decode(line)
