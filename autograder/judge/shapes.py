"""Holds a probe's evidence to the shape that its return annotation declares.

A check therefore never meets None, NaN or a wrong type that it did not ask for.
"""

import math
from collections import abc
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ForwardRef, Literal, NamedTuple, Union, get_args, get_origin


class Shape(NamedTuple):
    words: str
    conform: Callable[[Any], Any]  # returns the value, or raises Mismatch


class Mismatch(Exception):
    """`part` is the innermost piece that the probe has given a name, if any."""

    part: tuple[str, Shape, object] | None = None


_COLLECTIONS: dict[object, tuple[str, tuple[type, ...]]] = {
    list: ("list", (list,)),
    set: ("set", (set, frozenset)),
    abc.Sequence: ("list", (list, tuple)),
    abc.Collection: ("set", (set, frozenset, list, tuple)),
}


def _simple(words: str, fits: Callable[[Any], bool]) -> Shape:
    def conform(value: Any) -> Any:
        if fits(value):
            return value
        raise Mismatch

    return Shape(words, conform)


_SIMPLE: dict[object, Shape] = {
    Any: _simple("anything", lambda value: True),
    object: _simple("anything", lambda value: True),
    None: _simple("None", lambda value: value is None),
    NoneType: _simple("None", lambda value: value is None),
    bool: _simple("True or False", lambda value: type(value) in (bool, int) and value in (0, 1)),
    int: _simple("an integer", lambda value: type(value) is int),
    float: _simple("a number", lambda value: type(value) in (int, float) and math.isfinite(value)),
    str: _simple("a string", lambda value: type(value) is str),
}


@cache
def returned_by(probe: Callable[..., object]) -> Shape:
    return shape_of(probe.__annotations__["return"], probe.__globals__)


def shape_of(annotation: Any, names: dict[str, Any]) -> Shape:
    """`names` resolves the quoted names in a recursive type."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if isinstance(annotation, ForwardRef):
        annotation = annotation.__forward_arg__
    if isinstance(annotation, str):
        later = cache(lambda: shape_of(names[annotation], names))
        return Shape(f"a {annotation}", lambda value: later().conform(value))
    if annotation in _SIMPLE:
        return _SIMPLE[annotation]
    if origin is Literal:
        return _simple(
            _either([repr(part) for part in parts]),
            lambda value: any(type(value) is type(part) and value == part for part in parts),
        )
    if origin is Annotated:
        return _named(parts[1], shape_of(parts[0], names))
    if origin is None and hasattr(annotation, "_fields"):
        row = _tuple([shape_of(part, names) for part in annotation.__annotations__.values()])
        return Shape(row.words, lambda value: annotation(*row.conform(value)))
    if origin is None and isinstance(annotation, type):
        return _simple(f"a {annotation.__name__}", lambda value: isinstance(value, annotation))
    shapes = [shape_of(part, names) for part in parts]
    if origin in (Union, UnionType):
        return _union(shapes)
    if origin is tuple:
        return _tuple(shapes)
    if origin is dict:
        return _dict(*shapes)
    if origin in _COLLECTIONS:
        return _collection(*_COLLECTIONS[origin], *shapes)
    raise TypeError(f"A probe cannot declare {annotation}.")


def _either(choices: list[str]) -> str:
    *most, last = choices
    return f"{', '.join(most)} or {last}" if most else last


def _named(name: str, shape: Shape) -> Shape:
    def conform(value: Any) -> Any:
        try:
            return shape.conform(value)
        except Mismatch as mismatch:
            mismatch.part = mismatch.part or (name, shape, value)
            raise

    return Shape(shape.words, conform)


def _union(shapes: list[Shape]) -> Shape:
    def conform(value: Any) -> Any:
        named = None
        for shape in shapes:
            try:
                return shape.conform(value)
            except Mismatch as mismatch:
                named = named or (mismatch if mismatch.part else None)
        raise named or Mismatch

    return Shape(", or ".join(shape.words for shape in shapes), conform)


def _tuple(shapes: list[Shape]) -> Shape:
    def conform(value: Any) -> Any:
        if type(value) is not tuple or len(value) != len(shapes):
            raise Mismatch
        return tuple([shape.conform(item) for shape, item in zip(shapes, value, strict=True)])

    return Shape(f"a tuple ({', '.join(shape.words for shape in shapes)})", conform)


def _dict(keys: Shape, values: Shape) -> Shape:
    def conform(value: Any) -> Any:
        if type(value) is not dict:
            raise Mismatch
        return {keys.conform(key): values.conform(item) for key, item in value.items()}

    return Shape(f"a dictionary from {keys.words} to {values.words}", conform)


def _collection(noun: str, kinds: tuple[type, ...], item: Shape) -> Shape:
    def conform(value: Any) -> Any:
        if type(value) not in kinds:
            raise Mismatch
        return type(value)(map(item.conform, value))

    return Shape(f"a {noun} in which each item is {item.words}", conform)
