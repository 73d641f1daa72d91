"""Tokenized texts, scores and whole sets of attention scores, all made up without a model."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

LAYERS = HEADS = 12
MASK_ID = 103

# These have the ids that they have in BERT's vocabulary.
WORDS = {
    ".": 1012, "a": 1037, "the": 1996, "and": 1998, "in": 1999, "was": 2001, "she": 2016,
    "##s": 2015, "door": 2341, "red": 2417, "opened": 2441, "dog": 3899, "mask": 7308,
}  # fmt: skip
IDS = {"[UNK]": 100, "[CLS]": 101, "[SEP]": 102, "[MASK]": MASK_ID, **WORDS}


class Nothing:
    """The case for a question about the file itself."""

    def arguments(self) -> tuple[()]:
        return ()

    def __str__(self) -> str:
        return "your file"

    def setup(self) -> str:
        return ""


class Tokenized(NamedTuple):
    mask_token_id: int
    tokens: list[str]
    ids: list[int]
    position: int | None

    def arguments(self) -> tuple[object, ...]:
        return self.mask_token_id, self.tokens, self.ids

    def __str__(self) -> str:
        return f"tokens {' '.join(self.tokens)}\nids {self.ids}\nmask_token_id {self.mask_token_id}"

    def setup(self) -> str:
        return (
            "import numpy as np, tokenizers, transformers\n"
            f"mask_token_id, tokens, ids = {self.mask_token_id}, {self.tokens}, {self.ids}\n"
            "vocabulary = tokenizers.models.WordLevel(dict(zip(tokens, ids)))\n"
            "encoding = tokenizers.Tokenizer(vocabulary).encode(tokens, is_pretokenized=True)\n"
            'inputs = transformers.BatchEncoding({"input_ids": np.array([ids])}, encoding)'
        )


def text(words: list[str], mask: str = "[MASK]", ids: dict[str, int] = IDS) -> Tokenized:
    tokens = ["[CLS]", *words, "[SEP]"]
    position = tokens.index(mask) if mask in tokens else None
    return Tokenized(ids[mask], tokens, [ids[token] for token in tokens], position)


def some_words(rng: Random, count: int, mask: str | None = None, at: int = 0) -> list[str]:
    words = rng.choices(list(WORDS), k=count)
    return [*words[:at], mask, *words[at:]] if mask else words


def masked(rng: Random) -> Iterator[Tokenized]:
    for count in range(5):
        for at in range(count + 1):
            yield text(some_words(rng, count, "[MASK]", at))
    yield text(["the", "mask", "was", "[UNK]", "and", "[MASK]", "."])
    yield text(some_words(rng, 50, "[MASK]", rng.randint(40, 50)))


def perhaps_masked(rng: Random) -> Iterator[Tokenized]:
    for count in range(6):
        yield text(some_words(rng, count))
        yield text(some_words(rng, count, "[MASK]", rng.randint(0, count)))
    yield text(["the", "mask", "was", "[UNK]", "."])


def other_vocabularies(rng: Random) -> Iterator[Tokenized]:
    """The mask has another name and id, and BERT's id for it belongs to an ordinary word."""
    for mask_id in (4, 0, 50264, rng.randrange(8000, 250_000)):
        ids = {**IDS, "<mask>": mask_id, "some": MASK_ID}
        yield text(some_words(rng, 1, "<mask>", 1), "<mask>", ids)
        yield text(["some", *some_words(rng, 3, "<mask>", rng.randint(0, 3))], "<mask>", ids)
        yield text(["some", *some_words(rng, 2)], "<mask>", ids)


class Score(NamedTuple):
    value: float

    def arguments(self) -> tuple[float]:
        return (self.value,)

    def __str__(self) -> str:
        return f"a score of {self.value}"

    def setup(self) -> str:
        return f"import numpy as np\nscore = np.float32({self.value})"


def extremes(rng: Random) -> list[Score]:
    return [Score(0.0), Score(1.0)]


def between(rng: Random) -> Iterator[Score]:
    yield from map(Score, [0.8, 0.3, 0.5, 0.25, 0.0149, 0.0251, 0.9851, 0.999, 1e-9])
    for band in range(50):
        yield Score(round((band + rng.uniform(0.01, 0.99)) / 50, 4))


class Reading(NamedTuple):
    """What a model made of one text."""

    tokens: tuple[str, ...]
    seed: int
    layers: int = LAYERS
    heads: int = HEADS
    shown: tuple[int, int] = (1, 1)  # the diagram that the lines to paste print

    def arguments(self) -> tuple[object, ...]:
        return list(self.tokens), self.seed, self.layers, self.heads

    def __str__(self) -> str:
        scores = f"random scores for {self.layers} layers of {self.heads} heads"
        return f"tokens {' '.join(self.tokens)}, and {scores}"

    def setup(self) -> str:
        size = len(self.tokens)
        return (
            "import mask, numpy as np\n"
            f"tokens, (layer_number, head_number) = {list(self.tokens)}, {self.shown}\n"
            f"attentions = tuple(np.random.default_rng({self.seed})"
            f'.dirichlet([1] * {size}, {(self.layers, 1, self.heads, size)}).astype("f"))\n'
            "drawn = {}\n"
            "def note(layer_number, head_number, tokens, attention_weights):\n"
            "    drawn[layer_number, head_number] = tokens, attention_weights\n\n"
            "mask.generate_diagram = note"
        )


def readings(rng: Random) -> Iterator[Reading]:
    repeated = ["the", "dog", "##s", "opened", "the", "[MASK]", *some_words(rng, 5), "."]
    for words in (["[MASK]"], some_words(rng, 2, "[MASK]", 1), repeated):
        yield Reading(tuple(text(words).tokens), rng.randrange(1000))


SMALLER_MODEL = Reading(("[CLS]", "[MASK]", "[SEP]"), 0, layers=2, heads=4)
