"""Runs beside the student's shopping.py."""

import reprlib
import warnings
from pathlib import Path
from typing import Annotated, Any, NamedTuple

FILENAME = "visits.csv"
KEPT_ROWS = 50

PANDAS_3 = (
    "Since pandas 3, `inplace=True` on one column changes only a copy, and a column of text "
    "refuses numbers. Replace the whole column: table[name] = table[name].map(...)."
)

Rates = tuple[Annotated[float, "The sensitivity"], Annotated[float, "The specificity"]]


class Loaded(NamedTuple):
    evidence: list[Annotated[list[object], "A row of the evidence"]]
    labels: list[object]
    counts: tuple[int, int]  # of rows and of labels, before they were cut to KEPT_ROWS
    all_lists: bool
    changed_a_copy: bool  # as pandas warned


class Model(NamedTuple):
    kinds: list[str]  # its class, and those that this inherits from
    neighbors: object
    predictions: list[object]


def _listed(value: Any) -> Any:
    """A tuple, array or pandas object as a list. Anything else is left for the judge to refuse."""
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    if hasattr(value, "tolist"):
        value = value.tolist()
    return list(value) if isinstance(value, tuple) else value


def _load(student: Any) -> tuple[Any, bool]:
    """What load_data returns, and whether it leant on something that pandas 3 took away."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")

        def changed_a_copy() -> bool:
            return any(each.category.__name__ == "ChainedAssignmentError" for each in caught)

        try:
            return student.load_data(FILENAME), changed_a_copy()
        except (TypeError, ValueError) as error:
            if changed_a_copy() or "for dtype 'str'" in str(error):
                error.args = (f"{str(error)[:300]}\n{PANDAS_3}",)
            raise


def load(student: Any, text: str) -> Loaded | str:
    """load_data(filename)"""
    Path(FILENAME).write_text(text, encoding="utf-8", newline="\r\n")
    pair, changed_a_copy = _load(student)
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        return reprlib.repr(pair)
    evidence, labels = map(_listed, pair)
    if not isinstance(evidence, list) or not isinstance(labels, list):
        return reprlib.repr(pair)
    all_lists = all(isinstance(part, list) for part in [*pair, *evidence])
    rows = [_listed(row) for row in evidence[:KEPT_ROWS]]
    counts = len(evidence), len(labels)
    return Loaded(rows, labels[:KEPT_ROWS], counts, all_lists, changed_a_copy)


def train(student: Any, evidence: list[Any], labels: list[int], unseen: list[Any]) -> Model:
    """train_model(evidence, labels).predict(unseen)"""
    model = student.train_model(evidence, labels)
    kinds = [kind.__name__ for kind in type(model).__mro__]
    predictions = _listed(model.predict(unseen)) if hasattr(model, "predict") else []
    return Model(kinds, getattr(model, "n_neighbors", None), predictions)


def rates(student: Any, labels: list[int], predictions: list[int]) -> Rates:
    """evaluate(labels, predictions)"""
    import numpy as np

    pair = _listed(student.evaluate(labels, np.array(predictions)))
    return tuple(pair) if isinstance(pair, list) else pair
