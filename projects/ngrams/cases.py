"""Where it can be, an input is built from its answer: a text from its tokens, and so on."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from .probes import Chain, Gram

WORDS = ["the", "tide", "a", "i", "sea", "don't", "o'clock", "fo'c's'le", "42", "2nd", "café", "ñu"]
MARKS = list(".,;:!?")
GAPS = [" "] * 6 + ["  ", "\n", "\t", "-", "_", ' "', "' ", " '", "''", " (", ") ", "/", " — "]

SAMPLES = 2000


class Passage(NamedTuple):
    text: str
    tokens: list[str]

    def arguments(self) -> tuple[object, ...]:
        return (self.text,)

    def setup(self) -> str:
        return f"text = {self.text!r}"

    def __str__(self) -> str:
        return f"The text {self.text!r}"


def passages(random: Random) -> Iterator[Passage]:
    for text, tokens in [
        ("the tide", "the tide"),
        ("The tide turns.", "the tide turns ."),
        ("", ""),
        ("Don't!", "don't !"),
        ("the gulls' 'song'", "the gulls song"),
        ("well-worn, _very_ old", "well worn , very old"),
        ("What?! 3.5...", "what ? ! 3 . 5 . . ."),
        ("CAFÉ; fo'c's'le: a''b", "café ; fo'c's'le : a b"),
    ]:
        yield Passage(text, tokens.split())
    for size in range(2, 40):
        chosen, text = random.choices(WORDS * 2 + MARKS, k=size), ""
        for token in chosen:
            touches = (token in MARKS or text[-1:] in ["", *MARKS]) and random.random() < 0.6
            text += "" if touches else random.choice(GAPS)
            text += random.choice([token, token.upper(), token.capitalize()])
        yield Passage(text, chosen)


class Run(NamedTuple):
    tokens: list[str]
    n: int

    def arguments(self) -> tuple[object, ...]:
        return tuple(self)

    def setup(self) -> str:
        return f"tokens, n = {self.tokens}, {self.n}"

    def __str__(self) -> str:
        return f"The tokens {self.tokens}, and n = {self.n}"


def runs(random: Random) -> Iterator[Run]:
    yield from [Run(["a", "b"], 2), Run(["a", "b", "a"], 1), Run(["a"] * 3, 2)]
    yield from [Run([], 1), Run(["a"], 2), Run(["a", "b"], 5), Run(["a", ".", "b"], 3)]
    for size in range(4, 40):
        yield Run(random.choices(["the", "sea", "."], k=size), random.randint(1, 5))


class Counts(NamedTuple):
    weights: dict[Gram, dict[str, int]]  # each context's followers
    counts: dict[Gram, int]  # the same, as n-grams in no order

    def arguments(self) -> tuple[object, ...]:
        return (self.counts,)

    def setup(self) -> str:
        return f"counts = {self.counts}"

    def __str__(self) -> str:
        return f"The counts {self.counts}"


def _weights(random: Random, order: int, share: float) -> dict[Gram, dict[str, int]]:
    """Followers for this share of all contexts. The others are dead ends."""
    tokens = ["the", "sea", "."]
    contexts = list(product(tokens, repeat=order))
    return {
        context: {t: random.randint(1, 9) for t in random.sample(tokens, random.randint(1, 3))}
        for context in random.sample(contexts, max(1, round(share * len(contexts))))
    }


def counts(random: Random) -> Iterator[Counts]:
    tables: list[dict[Gram, dict[str, int]]] = [{("a",): {"b": 3, "c": 1}, ("b",): {"c": 2}}, {}]
    tables += [_weights(random, order, 0.6) for order in [0, 0, 1, 1, 1, 2, 2, 2, 3]]
    for table in tables:
        grams = [((*context, t), n) for context, row in table.items() for t, n in row.items()]
        yield Counts(table, dict(random.sample(grams, len(grams))))


class Walk(NamedTuple):
    chain: Chain
    start: Gram
    length: int
    seeds: range | list[int]

    def arguments(self) -> tuple[object, ...]:
        return self.chain, self.start, self.length, list(self.seeds)

    def setup(self) -> str:
        return (
            "from collections import Counter\nfrom random import Random\n"
            f"chain = {self.chain}\n"
            f"start, length, seeds = {self.start}, {self.length}, {self.seeds}"
        )

    def __str__(self) -> str:
        return f"The chain {self.chain}, the start {self.start}, and a length of {self.length}"


def walks(random: Random) -> Iterator[Walk]:
    loop: Chain = {("a",): {"b": 1.0}, ("b",): {"a": 1.0}}
    for start, length in [("a", 2), ("b", 5), ("a", 1), ("c", 3)]:
        yield Walk(loop, (start,), length, [0, 0])
    yield Walk({("a",): {"b": 1.0}}, ("a",), 4, [0, 0])
    for order, share in [*product([0, 1, 2, 3], [1, 0.8])] * 3:
        chain = {
            context: {token: weight / sum(row.values()) for token, weight in row.items()}
            for context, row in _weights(random, order, share).items()
        }
        seeds = [random.randrange(1000)] * 2
        yield Walk(chain, random.choice(list(chain)), random.randint(5, 25), seeds)


def many_walks(random: Random) -> Iterator[Walk]:
    """Two draws each, from lopsided chances that depend on the draw before."""
    chain: Chain = {}
    for token in "abc":
        chances = random.choice([(0.7, 0.2, 0.1), (0.6, 0.3, 0.1), (0.75, 0.25)])
        chain[token,] = dict(sorted(zip(random.sample("abc", 3), chances, strict=False)))
    chain["go",] = dict(zip("abc", random.sample([0.6, 0.3, 0.1], 3), strict=True))
    first = random.randrange(10**6)
    yield Walk(chain, ("go",), 3, range(first, first + SAMPLES))


class Numbers(NamedTuple):
    numbers: list[int]
    width: int

    def arguments(self) -> tuple[object, ...]:
        return tuple(self)

    def setup(self) -> str:
        return f"numbers, width = {self.numbers}, {self.width}"

    def __str__(self) -> str:
        return f"The numbers {self.numbers}, and a width of {self.width}"


def numbers(random: Random) -> Iterator[Numbers]:
    yield from [Numbers([5, 7], 1), Numbers([5, 7, 0, 9], 2), Numbers([1, 1, 1, 1], 2)]
    for size in range(3, 16):
        yield Numbers(random.choices(range(2000), k=size), random.randrange(1, size))


class Batch(NamedTuple):
    vocabulary: int
    width: int
    inputs: list[list[int]]

    def arguments(self) -> tuple[object, ...]:
        return tuple(self)

    def setup(self) -> str:
        return "import numpy\nvocabulary, width, inputs = {}, {}, numpy.array({})".format(*self)

    def __str__(self) -> str:
        return f"A vocabulary of {self.vocabulary} tokens, and the windows {self.inputs}"


def batches(random: Random) -> Iterator[Batch]:
    vocabulary, width = random.randint(2001, 3000), random.randint(3, 5)
    yield Batch(vocabulary, width, [[vocabulary - 1] * width, [0] * width])
