"""Inputs for load_files, tokenize and compute_idfs, each put together from its answer.

Right answers differ on hyphens, quotes, numbers and runs of marks, so no text to tokenize has any.
Its stop words are on NLTK's own list as well as on the starter's, and its other words on neither.
"""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

# Some lie inside others, which a search of the raw text would confuse.
WORDS = ["ant", "bee", "beetle", "cat", "dog", "owl", "panther", "zebra"]
STOP_WORDS = ["a", "and", "because", "by", "i", "is", "it", "of", "the", "was", "what", "which"]
MARKS = list("!#$%&()*+,-./:;<=>?@[]^{|}~")


class Folder(NamedTuple):
    directory: str
    texts: dict[str, str]

    def arguments(self) -> tuple[object, ...]:
        return self.directory, self.texts

    def setup(self) -> str:
        writes = (
            f"_ = pathlib.Path(directory, {name!r}).write_bytes({text.encode()!r})"
            for name, text in self.texts.items()
        )
        start = f"import pathlib\ndirectory = {self.directory!r}"
        return "\n".join([start, "pathlib.Path(directory).mkdir(exist_ok=True)", *writes])

    def __str__(self) -> str:
        return "\n".join(f"{self.directory}/{n} holds {text!r}" for n, text in self.texts.items())


def folders(random: Random) -> Iterator[Folder]:
    def page() -> str:
        return "".join(" ".join(random.sample(WORDS, 3)).capitalize() + ".\n" for _ in range(3))

    yield Folder("sample1", {"ants.txt": "Ants dig.\nThey march."})
    yield Folder(
        "sample2", {"Bees.txt": "Bees hum.\n\nA caf\xe9 sells honey.\n", "text.txt": page()}
    )
    yield Folder("sample3", {"part.1.txt": page(), "part 2.txt": page(), "notes.md": "To do\n"})


class Raw(NamedTuple):
    document: str
    words: list[str]

    def arguments(self) -> tuple[object, ...]:
        return (self.document,)

    def setup(self) -> str:
        return f"document = {self.document!r}"

    def __str__(self) -> str:
        return repr(self.document)


def _composed(random: Random, noise: Sequence[str], endings: Sequence[str]) -> Iterator[Raw]:
    for length in range(2, 9):
        words, pieces = random.choices(WORDS, k=length), []
        for word in words:
            pieces += random.sample(noise, random.randint(0, 2)) if noise else []
            pieces.append(word + random.choice(endings))
        cased = (random.choice([piece, piece.title(), piece.upper()]) for piece in pieces)
        yield Raw(" ".join(cased), words)


def plain(random: Random) -> Iterator[Raw]:
    yield Raw("zebra apple", ["zebra", "apple"])
    yield Raw("Zebra APPLE", ["zebra", "apple"])
    yield Raw("ant bee ant ant", ["ant", "bee", "ant", "ant"])
    yield Raw(" ox  eats\napples\n", ["ox", "eats", "apples"])
    yield from _composed(random, [], [""])


def noisy(random: Random) -> Iterator[Raw]:
    yield Raw("the zebra", ["zebra"])
    yield Raw("The Zebra? apple", ["zebra", "apple"])
    yield Raw("What is it?", [])
    yield Raw("", [])
    yield Raw("Ants dig. Bees hum, and owls hoot.", ["ants", "dig", "bees", "hum", "owls", "hoot"])
    yield Raw("the cat (a panther) and the cat", ["cat", "panther", "cat"])
    yield Raw(" ".join([*STOP_WORDS, "owl"]), ["owl"])
    yield Raw(" owl ".join(MARKS), ["owl"] * (len(MARKS) - 1))
    yield from _composed(random, STOP_WORDS, ["", "", ",", ";", "!", "?", "."])


class Corpus(NamedTuple):
    documents: dict[str, list[str]]
    holders: dict[str, int]  # how many documents have each word

    def idf(self, word: str) -> float:
        return math.log(len(self.documents)) - math.log(self.holders[word])

    def arguments(self) -> tuple[object, ...]:
        return (self.documents,)

    def setup(self) -> str:
        return f"documents = {self.documents}"

    def __str__(self) -> str:
        return "\n".join(f"{name}: {words}" for name, words in self.documents.items())


def corpora(random: Random) -> Iterator[Corpus]:
    yield Corpus({"a": ["ant"], "b": ["bee"]}, {"ant": 1, "bee": 1})
    yield Corpus({"a": ["ant", "ant"], "b": ["bee"]}, {"ant": 1, "bee": 1})
    yield Corpus({"a": ["ant", "bee"], "b": ["ant"]}, {"ant": 2, "bee": 1})
    yield Corpus({"a": ["bee"], "b": ["bee"], "c": ["beetle"]}, {"bee": 2, "beetle": 1})
    yield Corpus({"a": ["ant"], "b": []}, {"ant": 1})
    for size in range(1, 8):
        documents: dict[str, list[str]] = {name: [] for name in "abcdefg"[:size]}
        holders = {word: random.randint(1, size) for word in random.sample(WORDS, size + 1)}
        for word, count in holders.items():
            for words in random.sample(list(documents.values()), count):
                words += [word] * random.randint(1, 3)
                random.shuffle(words)
        yield Corpus(documents, holders)
