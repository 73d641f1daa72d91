"""Sentences that a grammar must parse, and word salad that it must not."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

# A word is swapped only within its family, so that a sentence stays more or less English.
# "until" is alone, and only in sentence 7, since some copies of this vocabulary make it a P.
FAMILIES = {
    "Adj": ["country dreadful little moist red", "enigmatical"],
    "Adv": ["down here", "never"],
    "Conj": ["and", "until"],
    "Det": ["a his my the", "an"],
    "N": [
        "he i she we",
        "himself holmes",
        "home paint thursday",
        "armchair companion door hand palm pipe",
        "day mess smile walk word",
    ],
    "P": ["at before in on to", "of"],
    "V": ["arrived came chuckled sat smiled", "had lit said", "tell", "were"],
}
_FAMILY = {
    word: (category, family.split())
    for category, families in FAMILIES.items()
    for family in families
    for word in family.split()
}
VARIATIONS = max(len(family) for _, family in _FAMILY.values())

TEN = [
    "we arrived",
    "she had a companion",
    "i said a word to holmes",
    "we sat at the red door and holmes came",
    "his companion had a dreadful day",
    "she smiled at holmes",
    "he never lit his pipe until we came to the armchair here",
    "she came here and lit my pipe",
    "holmes lit an enigmatical pipe at home and had paint on his moist palm",
    "we had a dreadful little country walk to the door of my home",
]
SHORT, LONG = (1, 2, 6, 3, 5), (8, 4, 7, 10, 9)

SALAD = [
    "my of and we smiled",
    "pipe in my had thursday",
    "his arrived and we lit paint",
    "she sat and the of and",
]


class Sentence(NamedTuple):
    text: str
    parses: bool
    source: str = ""

    @property
    def words(self) -> list[str]:
        return self.text.split()

    def arguments(self) -> tuple[object, ...]:
        return ()

    def setup(self) -> str:
        return f"words = {self.text!r}.split()"

    def __str__(self) -> str:
        columns = [(word, _FAMILY[word][0]) for word in self.words]
        rows = (" ".join(c[n].ljust(max(map(len, c))) for c in columns).rstrip() for n in (0, 1))
        return "\n".join(rows)


class Sample(NamedTuple):
    """Sentences to try on one and the same grammar, which is fetched once."""

    sentences: list[Sentence]

    def arguments(self) -> tuple[object, ...]:
        return ()

    def setup(self) -> str:
        return self.sentences[0].setup()

    def __str__(self) -> str:
        return str(self.sentences[0])


def variations(text: str, random: Random) -> Iterator[str]:
    """Sentences of the same shape, in which every word of a family has a turn in each position."""
    families = [_FAMILY[word][1] for word in text.split()]
    turns = [random.sample(family, len(family)) for family in families]
    for n in range(VARIATIONS):
        yield " ".join(words[n % len(words)] for words in turns)


def _given(numbers: Iterable[int]) -> list[Sentence]:
    return [Sentence(TEN[n - 1], True, f"sentences/{n}.txt") for n in numbers]


def _to_parse(numbers: Iterable[int], random: Random) -> Sample:
    given = _given(numbers)
    others = [
        Sentence(text, True, f"this sentence, which has the shape of {sentence.source}")
        for sentence in given
        for text in variations(sentence.text, random)
    ]
    # Parsing is worth nothing in a grammar that parses anything.
    return Sample([*given, *others, Sentence(SALAD[-1], False)])


def short(random: Random) -> Iterator[Sample]:
    yield _to_parse(SHORT, random)


def long(random: Random) -> Iterator[Sample]:
    yield _to_parse(LONG, random)


def salad(random: Random) -> Iterator[Sample]:
    texts = SALAD + [text for each in SALAD for text in variations(each, random)]
    # Nor is refusing worth anything in one that refuses everything.
    yield Sample([Sentence(text, False) for text in texts] + _given(SHORT))
