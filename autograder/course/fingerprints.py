"""A hash for each short run of tokens, the same whatever the names are."""

from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from autograder.course.code_tokens import Block, blocks_of, is_name
from autograder.spec.project import Files

RUN = 10  # tokens

Integers = NDArray[np.int64]

_PLACES = np.arange(RUN)
_FACTORS = np.cumprod(np.full(RUN, 0x5851F42D4C957F2D))  # odd, and meant to overflow


class Runs(NamedTuple):
    """Every run that lies within one block, in the order of the files."""

    blocks: list[tuple[str, Block]]  # each with its file's path
    hashes: Integers
    block: Integers  # each run's index in `blocks`
    start: Integers  # and its first token's index in that block


def _codes(tokens: list[str]) -> list[int]:
    """A name becomes minus the distance to its last use, so renaming changes nothing."""
    fixed = {token: crc32(token.encode()) for token in set(tokens) if not is_name(token)}
    codes = []
    last_use: dict[str, int] = {}
    for index, token in enumerate(tokens):
        name = f".{token}" if tokens[index - 1] == "." else token  # self.size is not size
        codes.append(fixed.get(token) or last_use.get(name, index) - index)
        last_use[name] = index
    return codes


def runs_of(files: Files) -> Runs:
    blocks = [
        (path, block)
        for path, source in files.items()
        for block in blocks_of(source)
        if len(block.tokens) >= RUN
    ]
    if not blocks:
        nothing = np.zeros(0, np.int64)
        return Runs([], nothing, nothing, nothing)
    sizes = np.array([len(block.tokens) for _, block in blocks])
    codes = np.array(_codes([token for _, block in blocks for token in block.tokens]))
    owner = np.repeat(np.arange(len(blocks)), sizes)
    whole = np.flatnonzero(owner[: 1 - RUN] == owner[RUN - 1 :])
    runs = sliding_window_view(codes, RUN)[whole]
    runs[runs < -_PLACES] = 0  # a name last used before the run is new to it
    return Runs(
        blocks, runs @ _FACTORS, owner[whole], whole - (sizes.cumsum() - sizes)[owner[whole]]
    )
