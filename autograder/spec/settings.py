"""TOML files that people write."""

import math
import tomllib
from datetime import date
from pathlib import Path
from typing import Any, get_args, get_origin

from autograder.spec.errors import UsageError, suggestion

_KINDS: dict[type, tuple[Any, str]] = {
    str: (str, "text in quotes"),
    bool: (bool, "true or false"),
    int: (int, "a whole number, not below zero"),
    float: (int | float, "a number, not below zero"),
    date: (date, "a date and time without quotes, such as 2027-02-01T23:59:00"),
    tuple: (list, "a list in square brackets"),
    dict: (dict, "a table"),
}


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot read {path}: {error}") from error


def read_record(record: Any, settings: object, where: object, **given: object) -> Any:
    """A NamedTuple from a TOML table, refusing keys that are unknown, missing or mistyped."""
    if not isinstance(settings, dict):
        raise UsageError(f"{where} must be a table.")
    keys = [key for key in record._fields if key not in given]
    for key, value in settings.items():
        if key not in keys:
            advice = suggestion(key, keys) or f" The keys are {', '.join(keys)}."
            raise UsageError(f"{where}: unknown key {key}.{advice}")
        require(record.__annotations__[key], value, f"{where}: {key}")
    for key in keys:
        if key not in settings and key not in record._field_defaults:
            raise UsageError(f"{where}: {key} is missing.")
    frozen = {key: tuple(v) if isinstance(v, list) else v for key, v in settings.items()}
    return record(**frozen, **given)


def require(declared: Any, value: Any, what: str) -> None:
    if type(None) in get_args(declared):
        declared = get_args(declared)[0]
    declared = get_origin(declared) or declared
    kind, words = _KINDS[declared]
    if not isinstance(value, kind) or (
        declared in (int, float) and (isinstance(value, bool) or not 0 <= value < math.inf)
    ):
        raise UsageError(f"{what} must be {words}.")
