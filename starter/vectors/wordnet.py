"""Reads WordNet 3.0's database files, whose format is in its manual page wndb(5)."""

import re
from collections.abc import Iterator
from pathlib import Path

IS_A = {"@", "@i"}  # a kind of, and an instance of


def entries(file: Path) -> Iterator[tuple[list[str], str]]:
    """Each sense's fields and its definition. The licence's lines start with a space."""
    for line in file.read_text(encoding="utf-8").splitlines():
        if line[:1].isdigit():
            fields, _, definition = line.partition("|")
            yield fields.split(), definition


def read_nouns(folder: Path) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """Each noun's senses, and each sense's hypernyms. A sense is named by its number."""
    senses: dict[str, list[str]] = {}
    hypernyms = {}
    for (sense, _, _, count, *rest), _ in entries(folder / "data.noun"):
        end = 2 * int(count, 16)
        for word in dict.fromkeys(each.lower().replace("_", " ") for each in rest[:end:2]):
            senses.setdefault(word, []).append(sense)
        pointers = zip(rest[end + 1 :: 4], rest[end + 2 :: 4], strict=True)
        hypernyms[sense] = [target for symbol, target in pointers if symbol in IS_A]
    return senses, hypernyms


def read_definitions(folder: Path) -> list[str]:
    """Every definition and every example of use, as real English to learn from."""
    return [
        sentence
        for part in ("noun", "verb", "adj", "adv")
        for _, definition in entries(folder / f"data.{part}")
        for sentence in re.split("[;:]", definition)
    ]
