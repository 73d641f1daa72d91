"""A small language in which the next word depends on one that came some way back.

In "the gull near that grey seal cries", the verb is the first animal's. The last three words say
nothing about it, and a model that ignores order cannot tell which animal came first.
"""

from collections.abc import Iterator
from itertools import permutations, product
from random import Random
from typing import NamedTuple

VERBS = {"gull": "cries", "seal": "barks", "crab": "hides", "goose": "honks", "fish": "swims"}
ARTICLES = ["the", "one", "that"]
PLACES = ["near", "behind", "beside"]
ADJECTIVES = ["grey", "small", "wet"]
WORDS = [*VERBS, *VERBS.values(), *ARTICLES, *PLACES, *ADJECTIVES]
UNSEEN = 300


class Lesson(NamedTuple):
    inputs: list[list[int]]
    targets: list[int]
    unseen: list[list[int]]
    answers: list[int]  # never sent

    def arguments(self) -> tuple[object, ...]:
        return len(WORDS), self.inputs, self.targets, self.unseen

    def accuracy(self, guesses: list[int]) -> float:
        return sum(a == b for a, b in zip(guesses, self.answers, strict=False)) / UNSEEN

    def setup(self) -> str:
        return (
            f"import numpy\nvocabulary, width = {len(WORDS)}, 6\n"
            "inputs = numpy.random.randint(5, size=(1000, width))\ntargets = inputs[:, 1] + 5"
        )

    def __str__(self) -> str:
        return (
            f'{len(self.inputs):,} windows such as "the gull near that grey seal", each followed '
            "by its first animal's verb.\n(The lines below set a task of the same sort.)"
        )


def animals(random: Random) -> Iterator[Lesson]:
    number = {word: n for n, word in enumerate(random.sample(WORDS, len(WORDS)))}
    sentences = [
        [number[word] for word in (one, first, place, other, adjective, second, VERBS[first])]
        for first, second in permutations(VERBS, 2)
        for one, place, other, adjective in product(ARTICLES, PLACES, ARTICLES, ADJECTIVES)
    ]
    random.shuffle(sentences)
    inputs, targets = [row[:-1] for row in sentences], [row[-1] for row in sentences]
    yield Lesson(inputs[UNSEEN:], targets[UNSEEN:], inputs[:UNSEEN], targets[:UNSEEN])
