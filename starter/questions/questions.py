"""Answers a question with the most relevant sentence in a folder of text files.

Usage: python questions.py CORPUS
"""

import math
import string
import sys
from collections import Counter
from pathlib import Path

import nltk
import nltk_offline

nltk_offline.enable()

FILE_MATCHES = 1  # how many files to look for sentences in
SENTENCE_MATCHES = 1  # how many sentences to print

Documents = dict[str, list[str]]  # the words of each file, or of each sentence
Idfs = dict[str, float]


def load_files(directory: str) -> dict[str, str]:
    """The text of each .txt file in the directory, by the file's name."""
    raise NotImplementedError


def tokenize(document: str) -> list[str]:
    """The document's words in order and in lower case, less punctuation and stop words."""
    raise NotImplementedError


def compute_idfs(documents: Documents) -> Idfs:
    """The inverse document frequency of every word that is in some document."""
    raise NotImplementedError


def top_files(query: set[str], files: Documents, idfs: Idfs, n: int) -> list[str]:
    """The names of the n files with the highest tf-idf for the query, best first."""

    raise NotImplementedError


def top_sentences(query: set[str], sentences: Documents, idfs: Idfs, n: int) -> list[str]:
    """The n sentences whose query words have the highest total IDF, and then density."""

    raise NotImplementedError


def sentences_of(texts: list[str]) -> Documents:
    """The words of each sentence that has any. The end of a line also ends a sentence."""
    lines = [line.strip() for text in texts for line in text.splitlines()]
    sentences = [sentence for line in lines for sentence in nltk.sent_tokenize(line)]
    return {sentence: words for sentence in sentences if (words := tokenize(sentence))}


def answer(question: str, texts: dict[str, str]) -> list[str]:
    """The best sentences of the best files, or none if no file has a word of the question."""
    query = set(tokenize(question))
    files = {name: tokenize(text) for name, text in texts.items()}
    if all(query.isdisjoint(words) for words in files.values()):
        return []
    names = top_files(query, files, compute_idfs(files), n=FILE_MATCHES)
    sentences = sentences_of([texts[name] for name in names])
    return top_sentences(query, sentences, compute_idfs(sentences), n=SENTENCE_MATCHES)


def main() -> None:
    """Ask for a question, and answer it from the corpus that the command line names."""
    if len(sys.argv) != 2:
        sys.exit("Usage: python questions.py CORPUS")
    if not any(Path(sys.argv[1]).glob("*.txt")):
        sys.exit(f"{sys.argv[1]} is not a folder with .txt files in it.")
    try:
        texts = load_files(sys.argv[1])
        question = input("Query: ")
    except UnicodeError:
        sys.exit("Cannot read the corpus. Save each file as UTF-8.")
    except EOFError:
        sys.exit("No question was asked.")
    print("\n".join(answer(question, texts)) or "The corpus says nothing about that.")


if __name__ == "__main__":
    main()
