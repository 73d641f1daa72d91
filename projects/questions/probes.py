"""Runs beside the student's questions.py."""

import shutil
import sys
from contextlib import chdir, suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any

# NLTK would import these, which takes most of its time. Splitting text needs none of them.
UNNEEDED = {"numpy", "pandas", "scipy", "sklearn", "tkinter"}

Documents = dict[str, list[str]]
Idfs = dict[str, float]


@cache
def _stop_words() -> str:
    """The starter's list. It is read late, once this process is in the student's folder."""
    return Path("stopwords.txt").read_text(encoding="utf-8")


def prepare() -> None:
    """Do what the starter's nltk_offline.py does, for a file that does not import it."""
    import nltk.corpus

    nltk.PunktTokenizer.load_lang = lambda *_, **__: None
    nltk.corpus.stopwords.words = lambda *_, **__: _stop_words().split()
    for owner in (nltk, nltk.downloader, nltk.downloader.Downloader):
        owner.download = lambda *_, **__: True


def load(
    student: Any, directory: str, texts: dict[str, str]
) -> dict[Annotated[str, "A file's name"], Annotated[str, "A file's text"]]:
    """load_files(directory)"""
    shutil.rmtree(directory, ignore_errors=True)
    Path(directory).mkdir()
    for name, text in texts.items():
        Path(directory, name).write_bytes(text.encode())
    with chdir("."):  # comes back, should the student's code not
        return student.load_files(directory)


def words(student: Any, document: str) -> list[str]:
    """tokenize(document)"""
    try:
        return student.tokenize(document)
    except LookupError as error:
        if "nltk.download" in str(error):  # advice that cannot be followed here
            error.args = ("the grader has no NLTK data but stop words. Do without the rest.",)
        raise


def idfs(
    student: Any, documents: Documents
) -> dict[Annotated[str, "A key"], Annotated[float, "An IDF"]]:
    """compute_idfs(documents)"""
    return student.compute_idfs(documents)


def top_files(student: Any, query: set[str], files: Documents, idfs: Idfs, n: int) -> list[str]:
    """top_files(query, files, idfs, n=n)"""
    return student.top_files(query, files, idfs, n=n)


def top_sentences(
    student: Any, query: set[str], sentences: Documents, idfs: Idfs, n: int
) -> list[str]:
    """top_sentences(query, sentences, idfs, n=n)"""
    return student.top_sentences(query, sentences, idfs, n=n)


if __name__ == "probes":  # in a server or a worker; the judge has no use for NLTK
    _hidden: dict[str, Any] = dict.fromkeys(UNNEEDED - sys.modules.keys())
    sys.modules.update(_hidden)
    with suppress(Exception):  # prepare() then meets it, and it is explained
        __import__("nltk.corpus")
    for _name in _hidden:
        del sys.modules[_name]
