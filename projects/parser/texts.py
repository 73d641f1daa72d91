"""Inputs for preprocess. Each is put together from its answer, so no tokenizer is needed here.

None has an abbreviation, a contraction or an accent, on which right answers may differ.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from .sentences import TEN

WORDS = sorted({word for text in TEN for word in text.split() if len(word) > 1})
UNKNOWN_WORDS = ["fog", "lantern", "telegram", "violin"]
NOT_WORDS = ["7", "28", "1895", "3.5", "4:15", "10-12", "--", "...", "&", "%", "(9)", "?!"]
MIXED = ["221B", "2nd", "B12", "well-known", "Half-Lit", "x-ray", "10-year-old", "4x4"]


class Raw(NamedTuple):
    sentence: str
    words: list[str]

    def arguments(self) -> tuple[object, ...]:
        return (self.sentence,)

    def setup(self) -> str:
        return f"sentence = {self.sentence!r}"

    def __str__(self) -> str:
        return repr(self.sentence)


def _composed(random: Random, extras: Sequence[str], marks: Sequence[str]) -> Iterator[Raw]:
    for length in range(2, 7):
        pieces = []
        for word in random.choices(WORDS + UNKNOWN_WORDS, k=length):
            spelling = random.choice([word, word.title(), word.upper()])
            pieces.append((spelling + random.choice(marks), word))
        for extra in random.sample(extras, min(length, len(extras))):
            pieces.append((extra, extra.lower() if extra in MIXED else ""))
        random.shuffle(pieces)
        yield Raw(" ".join(text for text, _ in pieces), [word for _, word in pieces if word])


def plain(random: Random) -> Iterator[Raw]:
    yield Raw("we arrived", ["we", "arrived"])
    yield Raw("I lit a PIPE", ["i", "lit", "a", "pipe"])
    yield Raw("The fog hid the door", ["the", "fog", "hid", "the", "door"])
    yield Raw(" She  sat\ndown\n", ["she", "sat", "down"])
    yield from _composed(random, [], [""])


def punctuated(random: Random) -> Iterator[Raw]:
    yield Raw("We arrived.\n", ["we", "arrived"])
    yield Raw("door 7", ["door"])
    yield Raw("28 .", [])
    yield Raw("", [])
    yield Raw("Here, here, here!", ["here", "here", "here"])
    yield Raw("He came. We sat. She smiled.", ["he", "came", "we", "sat", "she", "smiled"])
    yield Raw('"Never!" she said.', ["never", "she", "said"])
    yield Raw(f"at {' '.join(NOT_WORDS)} home", ["at", "home"])
    yield from _composed(random, NOT_WORDS, ["", "", ",", ";", "!", "?"])


def mixed(random: Random) -> Iterator[Raw]:
    yield Raw("in 221B", ["in", "221b"])
    yield Raw("a well-known door", ["a", "well-known", "door"])
    yield Raw("2nd door 2nd floor", ["2nd", "door", "2nd", "floor"])
    yield Raw(" ".join(MIXED), [word.lower() for word in MIXED])
    yield from _composed(random, MIXED, [""])
