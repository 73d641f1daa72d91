"""Runs beside the student's parser.py. It copies the grammar's rules, and parses nothing."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

# NLTK imports these if they are installed, which takes most of its time. Parsing needs none.
OPTIONAL = ["numpy", "pandas", "scipy", "sklearn", "tkinter"]

STARTER_RULES = "S -> NP VP  NP -> N  VP -> V"
KEPT_CHUNKS = 100

Rule = tuple[str, list[str]]  # a word is in double quotes, which no other symbol can hold


class Chunks(NamedTuple):
    kind: str  # the type of what was returned
    items: list[str] | None  # trees in brackets, anything else by its repr


def _import_nltk() -> None:
    hidden = [name for name in OPTIONAL if name not in sys.modules]
    modules: dict[str, Any] = sys.modules
    modules.update(dict.fromkeys(hidden))
    try:
        with suppress(Exception):  # prepare() then meets it, and it is explained
            import nltk  # noqa: F401
    finally:
        for name in hidden:
            del modules[name]


def prepare() -> None:
    """Make NLTK need no data, and fetch none, whether or not the student's file sees to that."""
    import nltk

    # With no model loaded, the sentence splitter knows no abbreviations. No case has one.
    nltk.PunktTokenizer.load_lang = lambda *_, **__: None

    def download(*_: object, **__: object) -> bool:
        return True

    nltk.download = nltk.downloader.download = nltk.downloader.Downloader.download = download


def words(student: Any, sentence: str) -> Sequence[str]:
    """preprocess(sentence)"""
    try:
        return student.preprocess(sentence)
    except LookupError as error:
        if "nltk.download" in str(error):  # NLTK's own advice would not help here
            error.args = ("this needs NLTK data, and the grader has none. Do without it.",)
        raise


def rules(student: Any) -> tuple[str, list[Rule]]:
    """
    grammar
    parser.parse_one(words)
    """
    if str(getattr(student, "NONTERMINALS", "")).split() == STARTER_RULES.split():
        raise NotImplementedError
    return str(student.grammar.start()), [
        (str(rule.lhs()), [f'"{s}"' if isinstance(s, str) else str(s) for s in rule.rhs()])
        for rule in student.grammar.productions()
    ]


def _brackets(tree: Any) -> str:
    parts = (part if isinstance(part, str) else _brackets(part) for part in tree)
    return f"({tree.label()} {' '.join(parts)})"


def chunks(student: Any, brackets: str) -> Chunks:
    """np_chunk(tree)"""
    from nltk import Tree

    found = student.np_chunk(Tree.fromstring(brackets))
    kind = type(found).__name__
    if not isinstance(found, Iterable) or isinstance(found, str | dict | Tree):
        return Chunks(kind, None)
    kept = islice(found, KEPT_CHUNKS)
    return Chunks(kind, [_brackets(it) if isinstance(it, Tree) else repr(it) for it in kept])


if __name__ == "probes":  # in a server or a worker; the judge has no use for NLTK
    _import_nltk()
