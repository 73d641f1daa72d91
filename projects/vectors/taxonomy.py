"""Small made-up WordNets, with answers by brute force."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

Links = dict[str, list[str]]


class Taxonomy(NamedTuple):
    senses: Links
    hypernyms: Links

    def meanings(self, first: str, second: str) -> Iterator[tuple[str, str]]:
        return product(self.senses.get(first, []), self.senses.get(second, []))

    def routes(self, sense: str) -> list[list[str]]:
        """Every way of climbing from a sense, however short."""
        higher = (route for parent in self.hypernyms[sense] for route in self.routes(parent))
        return [[sense, *route] for route in [[], *higher]]

    def related(self, word: str) -> list[set[str]]:
        others = self.senses.keys() - {word}
        pairs = [(other, a, b) for other in others for a, b in self.meanings(word, other)]
        return [
            {other for other, a, b in pairs if a == b},
            {other for other, a, b in pairs if b in self.hypernyms[a]},
            {other for other, a, b in pairs if a in self.hypernyms[b]},
        ]

    def similarity(self, first: str, second: str) -> float:
        """1 over the number of senses on the shortest path."""
        sizes = [
            len(left) + len(right) - 1
            for a, b in self.meanings(first, second)
            for left, right in product(self.routes(a), self.routes(b))
            if left[-1] == right[-1]
        ]
        return 1 / min(sizes) if sizes else 0


def sketched(sketch: str, **words: str) -> Taxonomy:
    """ "A: B:A" puts sense B under A. Each sense has its small letter as a word."""
    hypernyms = {part[0]: list(part[2:]) for part in sketch.split()}
    senses = {sense.lower(): [sense] for sense in hypernyms}
    return Taxonomy(senses | {word: list(its) for word, its in words.items()}, hypernyms)


def taxonomies(random: Random) -> Iterator[Taxonomy]:
    yield sketched("A: B:A C:A", also_b="B")
    yield sketched("A: B: C:AB")  # no way up joins A and B
    yield sketched("A: B:A C:B D:A", both="CD", nested="AB")
    yield sketched("A: B:A C:B D:CA E:AC")  # a long way and a short way, in both orders
    yield sketched("A: B:A C:B D:A E:CD F:DC")
    for size in (6, 8):
        names = random.sample("ABCDEFGH", size)
        hypernyms = {
            sense: random.sample(names[:i], min(i, random.choice([1, 1, 2])))
            for i, sense in enumerate(names)
        }
        senses = {word: random.sample(names, random.randint(1, 2)) for word in "uvwxyz"}
        yield Taxonomy(senses, dict(sorted(hypernyms.items())))
