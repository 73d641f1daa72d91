"""Fuzzes the decoder that reads what student code sends. It needs the `fuzz` extra.

    python benchmarks/fuzz_wire.py -max_total_time=120

Any input must give plain data within the wire's caps, or a WireError. libFuzzer stops at the first
that does not, or that takes over a second or a gigabyte.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris
import numpy as np

with atheris.instrument_imports(include=["autograder"]):
    from autograder.runner import wire

EXAMPLES = [
    ["values", [(1, 2.5), {"a": {None, True}}, frozenset([b"x", (1,)]), object()], [0], ""],
    [np.zeros((2, 3), "float32"), np.zeros((0, 9), "uint8"), np.ones(2, bool)],
    [2**64 - 1, set(range(wire.MAX_EQUAL_HASHES + 2)), float("nan")],
]


def is_plain(value: object, depth: int = 0) -> bool:
    match value:
        case int():
            return abs(value) < wire.MAX_INT
        case np.ndarray():
            return value.dtype.name in wire.ARRAY_TYPES and value.nbytes <= wire.MAX_BYTES
        case list() | tuple() | set() | frozenset() | dict():
            parts = [*value, *value.values()] if isinstance(value, dict) else value
            return depth <= wire.MAX_DEPTH and all(is_plain(part, depth + 1) for part in parts)
    return type(value) in (type(None), float, str, bytes, wire.Opaque)


def try_one(line: bytes) -> None:
    try:
        value = wire.decode(line)
    except wire.WireError:
        return
    assert is_plain(value), value


def main() -> None:
    with TemporaryDirectory() as corpus:
        deep = b"[" * wire.MAX_DEPTH + b"]" * wire.MAX_DEPTH
        for number, line in enumerate([deep, *(wire.encode(wire.pack(each)) for each in EXAMPLES)]):
            Path(corpus, str(number)).write_bytes(line)
        atheris.Setup([*sys.argv, "-timeout=1", "-rss_limit_mb=1024", "-seed=1", corpus], try_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
