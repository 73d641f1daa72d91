"""How orders travel from the judge to the processes that it starts.

Only trusted code writes these frames, so they can use marshal, which is fast and keeps types.
Nothing that student code could have written is ever read this way.
"""

import marshal
from collections.abc import Callable
from typing import Any

_HEADER_BYTES = 8
_WITHOUT_SHARING = 2  # this marshal version gives every case its own copy of each object


def frame(order: Any) -> bytes:
    data = marshal.dumps(order, _WITHOUT_SHARING)
    return len(data).to_bytes(_HEADER_BYTES) + data


def read_frame(read: Callable[[int], bytes]) -> Any:
    """The next order. Raises EOFError once the judge has gone."""
    return marshal.loads(read(int.from_bytes(read(_HEADER_BYTES))))
