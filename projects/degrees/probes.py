"""Runs beside the student's degrees.py."""

import os
from typing import Any

_FOLDER = "cast-to-check"
_loaded: list[object] = []


def search(
    degrees: Any, tables: dict[str, str], source: str, target: str
) -> list[tuple[str, str] | list[str]] | None:
    """shortest_path(source, target)"""
    if _loaded != [degrees, tables]:
        _load(degrees, tables)
    return degrees.shortest_path(source, target)


def _load(degrees: Any, tables: dict[str, str]) -> None:
    # Through their own load_data, which may build an index of theirs.
    os.makedirs(_FOLDER, exist_ok=True)
    for name, text in tables.items():
        with open(f"{_FOLDER}/{name}", "wb") as file:
            file.write(text.encode())
    for name in ("people", "movies", "names"):
        getattr(degrees, name, {}).clear()
    degrees.load_data(_FOLDER)
    _loaded[:] = degrees, tables
