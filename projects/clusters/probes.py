"""Runs beside the student's clusters.py.

NumPy is imported late, so that a student who lacks it is told what to install.
"""

import inspect
import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from statistics import fmean
from typing import Annotated, Any, NamedTuple

READY_MADE = ("sklearn", "scipy.cluster", "cv2")

Rows = Sequence[Sequence[float]]
Labels = Annotated[Sequence[Annotated[int, "A label"]], "The array of labels"]
Centres = Annotated[Sequence[Sequence[Annotated[float, "A coordinate"]]], "The array of centres"]
Changed = bool  # whether the call altered its arguments


class Painted(NamedTuple):
    rows: Annotated[Sequence[Rows], "The picture"]
    dtype: str


class _ByHand:
    """Refuses the libraries that have a k-means of their own."""

    @staticmethod
    def find_spec(name: str, *_: Any) -> None:
        if name in READY_MADE:
            raise ImportError(f"This lab is done by hand, with NumPy. Do not import {name}.")


def prepare() -> None:
    if _ByHand not in sys.meta_path:
        sys.meta_path.insert(0, _ByHand)


# The slow, point-by-point versions that are lent to a student, and that the judge compares with.
def slow_assign(points: Rows, centres: Rows) -> list[int]:
    gaps = ([math.dist(point, centre) for centre in centres] for point in points)
    return [each.index(min(each)) for each in gaps]


def slow_recentre(points: Rows, labels: Sequence[int], centres: Rows) -> Rows:
    members: dict[int, list[Sequence[float]]] = {}
    for point, label in zip(points, labels, strict=True):
        members.setdefault(label, []).append(point)
    groups = (members.get(label, [centre]) for label, centre in enumerate(centres))
    return [list(map(fmean, zip(*group, strict=True))) for group in groups]


def slow_history(points: Rows, centres: Rows) -> list[Rows]:
    """Every place that the centres stand, up to the first that comes twice."""
    history: list[Rows] = []
    while centres not in history:
        history.append(centres)
        centres = slow_recentre(points, slow_assign(points, centres), centres)
    return history


def slow_kmeans(points: Rows, centres: Rows) -> tuple[list[int], Rows]:
    last = slow_history(points, centres)[-1]
    return slow_assign(points, last), last


def _plain(value: Any) -> Any:
    """Arrays become lists, wherever they are."""
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


def _floats(rows: Rows) -> Any:
    import numpy as np

    return np.array(rows, float)


def _labelled(points: Rows, labels: list[int], centres: Rows) -> tuple[Any, Any, Any]:
    import numpy as np

    return _floats(points), np.array(labels), _floats(centres)


def _call(function: Callable[..., Any], *arrays: Any) -> tuple[Any, Changed]:
    before = _plain(arrays)
    return function(*arrays), _plain(arrays) != before


def _same(got: Any, right: Any) -> bool:
    import numpy as np

    if isinstance(right, tuple):
        return len(got) == len(right) and all(map(_same, got, right))
    got = np.asarray(got)
    usable = got.shape == right.shape and (right.dtype.kind == "f" or got.dtype.kind in "iu")
    return bool(usable and np.allclose(got, right))


@contextmanager
def _lending(lab: Any, name: str, slow: Callable[..., Any]) -> Iterator[None]:
    """Each call gets the student's own result if that is right, and otherwise a right one."""
    import numpy as np

    theirs: Any = getattr(lab, name, slow)

    def stand_in(*arguments: Any, **named: Any) -> Any:
        try:
            given = _plain(inspect.signature(theirs).bind(*arguments, **named).args)
            right = slow(*given)
        except Exception:  # not the call that the handout describes
            return theirs(*arguments, **named)
        right = tuple(map(np.array, right)) if isinstance(right, tuple) else np.array(right)
        with suppress(Exception):  # the function's own check reports it
            got, changed = _call(theirs, *map(np.array, given))
            if not changed and _same(got, right):
                return got
        return right

    setattr(lab, name, stand_in)
    try:
        yield
    finally:
        setattr(lab, name, theirs)


def assign(lab: Any, points: Rows, centres: Rows) -> tuple[Labels, Changed]:
    """assign(points, centres)"""
    labels, changed = _call(lab.assign, _floats(points), _floats(centres))
    return _plain(labels), changed


def recentre(lab: Any, points: Rows, centres: Rows, labels: list[int]) -> tuple[Centres, Changed]:
    """recentre(points, labels, centres)"""
    moved, changed = _call(lab.recentre, *_labelled(points, labels, centres))
    return _plain(moved), changed


def inertia(
    lab: Any, points: Rows, centres: Rows, labels: list[int]
) -> tuple[Annotated[float, "The inertia"], Changed]:
    """inertia(points, labels, centres)"""
    return _call(lab.inertia, *_labelled(points, labels, centres))


def kmeans(
    lab: Any, points: Rows, centres: Rows
) -> tuple[Annotated[tuple[Labels, Centres], "The result"], Changed]:
    """kmeans(points, centres)"""
    with _lending(lab, "assign", slow_assign), _lending(lab, "recentre", slow_recentre):
        pair, changed = _call(lab.kmeans, _floats(points), _floats(centres))
    return tuple(_plain(pair)) if isinstance(pair, list | tuple) else pair, changed


def seeding(
    lab: Any, points: Rows, k: int, runs: int, seed: int
) -> tuple[list[tuple[Centres, int]], Changed]:
    """choose_centres(points, k, rng)"""
    import numpy as np

    rng, array = np.random.default_rng(seed), _floats(points)
    draws = [_plain(lab.choose_centres(array, k, rng)) for _ in range(runs)]
    times = Counter(map(repr, draws))
    different = {repr(draw): draw for draw in draws}
    return [(draw, times[key]) for key, draw in different.items()], array.tolist() != points


def segment(lab: Any, picture: list[Rows], centres: Rows) -> tuple[Painted, Changed]:
    """segment(picture, centres)"""
    import numpy as np

    with _lending(lab, "kmeans", slow_kmeans):
        painted, changed = _call(lab.segment, np.array(picture, np.uint8), _floats(centres))
    return Painted(_plain(painted), str(getattr(painted, "dtype", "not an array"))), changed
