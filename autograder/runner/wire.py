"""How values travel from student code to the judge: one line of tagged JSON a message.

JSON's own types stand for themselves. Any other is an object with one key, its tag:
{"tuple": [1, 2]}. The judge reads these bytes as hostile: `decode` returns plain data or
raises `WireError`.
"""

import json
import sys
from binascii import a2b_base64, b2a_base64
from collections import Counter
from typing import Any

MAX_BYTES = 8 * 2**20
MAX_DEPTH = 100
MAX_INT = 2**64
MAX_EQUAL_HASHES = 64
ARRAY_TYPES = {"bool", "float16", "float32", "float64"} | {
    f"{kind}{bits}" for kind in ("int", "uint") for bits in (8, 16, 32, 64)
}

_ATOMS = {str, float, bool, type(None)}
_COLLECTIONS = {"tuple": tuple, "set": set, "frozenset": frozenset}


class WireError(Exception):
    """A value or message that the wire does not carry."""


class Opaque:
    """Stands for an object that is not plain data. It equals nothing, whatever that one claimed."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return f"<{self.name}>"


def pack(value: Any, depth: int = 0) -> Any:
    """A snapshot of the value, in JSON's types. Subclasses become their built-in type."""
    if type(value) in _ATOMS:
        return value
    if isinstance(value, int):
        return int(value) if -MAX_INT < value < MAX_INT else {"opaque": "a huge integer"}
    if depth >= MAX_DEPTH - 2:  # the message around the value takes two levels
        return {"opaque": "nested too deeply"}
    if isinstance(value, list):
        return [pack(item, depth + 1) for item in value]
    for tag, kind in _COLLECTIONS.items():
        if isinstance(value, kind):
            return {tag: [pack(item, depth + 1) for item in value]}
    if isinstance(value, dict):
        return {"dict": [pack(item, depth + 1) for pair in value.items() for item in pair]}
    return _pack_rare(value, depth)


def _pack_rare(value: Any, depth: int) -> Any:
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, float) or type(value).__module__ in ("fractions", "decimal"):
        return float(value)
    if isinstance(value, bytes):
        return {"bytes": _base64(value)}
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(value, numpy.ndarray | numpy.generic):
        if value.ndim and value.dtype.name in ARRAY_TYPES:
            data = value.astype(value.dtype.name).tobytes()  # in this machine's byte order
            return {"array": [value.dtype.name, list(value.shape), _base64(data)]}
        return pack(value.tolist(), depth + 1)
    return {"opaque": f"{type(value).__name__} object"}


def _base64(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()


def encode(packed: Any) -> bytes:
    return json.dumps(packed, separators=(",", ":"), check_circular=False).encode() + b"\n"


def decode(line: bytes) -> Any:
    if len(line) > MAX_BYTES:
        raise WireError("too large")
    try:
        return _unpack(json.loads(line.decode("ascii")), 0)
    except (ValueError, TypeError, OverflowError, RecursionError, ImportError) as error:
        raise WireError("malformed") from error


def _unpack(tree: Any, depth: int) -> Any:
    if type(tree) in _ATOMS:
        return tree
    if type(tree) is int:
        if not -MAX_INT < tree < MAX_INT:
            raise WireError("an integer is too wide")
        return tree
    if depth > MAX_DEPTH:
        raise WireError("nested too deeply")
    if type(tree) is list:
        kinds = set(map(type, tree))
        if kinds <= _ATOMS or (kinds == {int} and min(tree) > -MAX_INT and max(tree) < MAX_INT):
            return tree
        return [_unpack(item, depth + 1) for item in tree]
    match tree.popitem() if len(tree) == 1 else None:
        case "tuple", list(items):
            return tuple(_unpack(items, depth))
        case ("set" | "frozenset") as tag, list(items):
            return _COLLECTIONS[tag](_safe_keys(_unpack(items, depth)))
        case "dict", list(items):
            items = _unpack(items, depth)
            return dict(zip(_safe_keys(items[::2]), items[1::2], strict=True))
        case "bytes", str(text):
            return a2b_base64(text)
        case "array", [str(dtype), list(shape), str(text)] if dtype in ARRAY_TYPES:
            return _array(dtype, shape, a2b_base64(text))
        case "opaque", str(name):
            return Opaque(name[:80])
    raise WireError("unknown tag")


def _safe_keys(keys: list[Any]) -> list[Any]:
    # Keys built to share one hash would make a set take quadratic time.
    if len(keys) > MAX_EQUAL_HASHES and max(Counter(map(hash, keys)).values()) > MAX_EQUAL_HASHES:
        raise WireError("too many keys share a hash")
    return keys


def _array(dtype: str, shape: list[Any], data: bytes) -> Any:
    import numpy

    array = numpy.frombuffer(data, dtype).reshape(shape)
    # An empty array could otherwise claim any number of rows.
    if not data and numpy.prod([max(size, 1) for size in array.shape], dtype=float) > 2**16:
        raise WireError("an empty array is too large")
    return array
