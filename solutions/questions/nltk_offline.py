"""Lets NLTK split text and list stop words with no downloaded data."""

from pathlib import Path

import nltk.corpus


def enable() -> None:
    """From now on, NLTK uses stopwords.txt, needs no model of sentences, and downloads nothing."""
    text = Path(__file__).with_name("stopwords.txt").read_text(encoding="utf-8-sig")
    nltk.corpus.stopwords.words = lambda *_, **__: text.split()
    # With no model loaded, the sentence splitter knows no abbreviations: "Dr." ends a sentence.
    nltk.PunktTokenizer.load_lang = lambda *_, **__: None
    nltk.download = lambda *_, **__: True
