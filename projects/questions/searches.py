"""Inputs for top_files and top_sentences.

Every IDF is exact in binary, so the order in which a student adds them cannot make or break a tie.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import Literal, NamedTuple

from .texts import WORDS

Kind = Literal["files", "sentences"]
Score = tuple[float, Fraction]  # the second part breaks ties

RANDOM_CASES = 40
UNKNOWN = "yak"
# A sentence's text is longer than its list of words, and by no fixed amount.
OPENINGS = ["", "The ", "It is the ", "It was, and it is, because of the ", "And the ", "By the "]


class Search(NamedTuple):
    kind: Kind
    query: list[str]
    documents: dict[str, list[str]]
    idfs: dict[str, float]
    n: int
    scores: dict[str, Score]

    @property
    def best(self) -> list[str]:
        """One right answer."""
        return sorted(self.scores, key=self.scores.__getitem__, reverse=True)[: self.n]

    def arguments(self) -> tuple[object, ...]:
        return set(self.query), self.documents, self.idfs, self.n

    def setup(self) -> str:
        query = ", ".join(map(repr, self.query))
        data = f"{self.kind} = {self.documents}\nidfs = {self.idfs}"
        return f"query = {{{query}}}\n{data}\nn = {self.n}"

    def __str__(self) -> str:
        lines = (f"{name!r} has the words: {' '.join(w)}" for name, w in self.documents.items())
        idfs = ", ".join(f"{word} {idf:g}" for word, idf in self.idfs.items())
        ask = f"the best {self.n} for the query: {' '.join(self.query)}"
        return "\n".join([ask, *lines, f"IDFs: {idfs}"])


def _score(kind: Kind, query: list[str], words: list[str], idfs: dict[str, float]) -> Score:
    hits = [word for word in words if word in query]
    if kind == "files":
        return sum(idfs[hit] for hit in hits), Fraction(0)
    return sum(idfs[hit] for hit in set(hits)), Fraction(len(hits), len(words))


def _search(
    kind: Kind,
    query: list[str],
    lists: Sequence[list[str]],
    weights: dict[str, float],
    n: int,
    names: Sequence[str] = (),
) -> Search:
    if kind == "sentences":
        texts = (opening + " ".join(w) for opening, w in zip(OPENINGS, lists, strict=False))
        names = [f"{text.capitalize()}." for text in texts]
    documents = dict(zip(names or [f"{n}.txt" for n in range(1, 7)], lists, strict=False))
    idfs = {word: float(weights.get(word, 1)) for words in lists for word in words}
    scores = {name: _score(kind, query, words, idfs) for name, words in documents.items()}
    return Search(kind, query, documents, idfs, n, scores)


def _known(kind: Kind, query: str, documents: str, **weights: float) -> Iterator[Search]:
    """Bars separate the documents. Both orders are tried, so that no answer is right by luck."""
    lists = [document.split() for document in documents.split("|")]
    for n in (1, len(lists)):
        for ordered in (lists, lists[::-1]):
            yield _search(kind, query.split(), ordered, weights, n)


def _random(random: Random, kind: Kind, wanted: Callable[[Search], bool]) -> Iterator[Search]:
    for number in range(RANDOM_CASES):
        size = 2 + 5 * number // RANDOM_CASES
        while True:
            vocabulary = random.sample(WORDS, 6)
            query = random.sample(vocabulary, random.randint(1, 4))
            lists = [random.choices(vocabulary, k=random.randint(1, 7)) for _ in range(size)]
            weights = {word: random.randint(0, 12) / 4 for word in vocabulary}
            names = [f"{word}.txt" for word in random.sample(WORDS, size)]
            search = _search(kind, query, lists, weights, random.randint(1, size), names)
            if wanted(search):
                yield search
                break


def _all_match(search: Search) -> bool:
    known = all(word in search.idfs for word in search.query)
    return known and all(total > 0 for total, _ in search.scores.values())


def _has_ties(search: Search) -> bool:
    return len({total for total, _ in search.scores.values()}) < len(search.scores)


def files(random: Random) -> Iterator[Search]:
    yield from _known("files", "ant", "ant | ant ant")
    yield from _known("files", "ant", "ant | ant ant bee bee bee")
    yield from _known("files", "ant bee", "ant ant | bee", bee=3)
    yield from _known("files", "ant bee", "ant ant ant | bee", bee=2.5)
    yield from _known("files", "ant bee", "ant bee | ant | bee", ant=0.5, bee=0.25)
    yield from _known("files", "ant", "ant panther panther | ant ant")
    yield _search("files", ["ant"], [["ant"], ["ant", "ant"]], {}, 1, ["ant.txt", "nests.txt"])
    yield from _known("files", "ant", "ant | ant bee | ant ant")
    yield from _random(random, "files", _all_match)


def files_with_misses(random: Random) -> Iterator[Search]:
    yield from _known("files", "ant", "ant | bee")
    yield from _known("files", f"ant {UNKNOWN}", "bee | ant")
    yield from _known("files", UNKNOWN, "ant | bee")
    yield from _known("files", "ant bee", "ant | ant bee | ant ant", ant=0)
    yield from _known("files", "ant", "ant | | bee")
    yield from _random(random, "files", lambda search: not _all_match(search))


def sentences(random: Random) -> Iterator[Search]:
    yield from _known("sentences", "ant bee", "ant | bee", bee=2)
    yield from _known("sentences", "ant bee", "ant ant | bee", ant=2, bee=3)
    yield from _known("sentences", "ant bee cat", "ant bee | cat", cat=3)
    yield from _known("sentences", "ant bee cat", "ant bee | cat", cat=1.5)
    yield from _known("sentences", "ant bee", "ant | bee cat dog owl", bee=1.03125)
    yield from _known("sentences", "ant bee", "panther bee | ant cat", ant=2)
    yield from _random(random, "sentences", lambda it: _all_match(it) and not _has_ties(it))


def tied_sentences(random: Random) -> Iterator[Search]:
    yield from _known("sentences", "ant", "ant bee | ant")
    yield from _known("sentences", "ant", "ant bee | ant ant bee")
    yield from _known("sentences", "ant", "ant bee bee bee | ant bee cat")
    yield from _known("sentences", "ant", "ant bee cat dog | ant bee cat | ant bee")
    yield from _known("sentences", "ant", "ant ant bee cat dog | ant bee")
    yield from _known("sentences", "ant bee", "ant bee cat | ant bee | ant cat | bee")
    yield from _known("sentences", "ant bee cat", "ant bee dog | cat dog", cat=2)
    yield from _known("sentences", "ant", "ant bee | ant cat | ant")
    yield from _known("sentences", "ant bee", "ant cat | ant bee bee cat", bee=0)
    yield from _random(random, "sentences", lambda it: _all_match(it) and _has_ties(it))


def sentences_with_misses(random: Random) -> Iterator[Search]:
    def only_misses_tie(search: Search) -> bool:
        totals = [total for total, density in search.scores.values() if density]
        return not _all_match(search) and all(totals) and len(set(totals)) == len(totals)

    yield from _known("sentences", "ant", "ant | bee")
    yield from _known("sentences", f"ant {UNKNOWN}", "bee | ant")
    yield from _known("sentences", UNKNOWN, "ant | bee")
    yield from _known("sentences", "ant bee", "ant | ant bee", ant=0)
    yield from _known("sentences", "ant bee", "panther | bee | cat")
    yield from _known("sentences", "ant bee", "ant ant | bee cat dog | owl", bee=1.25)
    yield from _random(random, "sentences", only_misses_tie)
