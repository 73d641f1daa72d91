"""Learns word vectors and draws them, or looks nouns up in WordNet."""

import argparse
import re
import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from plots import draw
from tales import PEOPLE, SHOWN, tales
from vectors import (
    Vectors,
    analogy,
    context_pairs,
    cosine,
    nearest,
    one_hot,
    path_similarity,
    predict,
    related,
    train,
)
from wordnet import read_definitions, read_nouns

PICTURE = "vectors.png"
WINDOW = 2


class Recipe(NamedTuple):
    words: int  # the commonest are kept
    dimensions: int
    rate: float
    batch_size: int
    epochs: int


TOY = Recipe(words=100, dimensions=10, rate=1, batch_size=64, epochs=4)
REAL = Recipe(words=3000, dimensions=50, rate=12, batch_size=512, epochs=3)


def learn(text: list[str], recipe: Recipe, seed: int = 0) -> Vectors:
    """Skip-gram vectors for the commonest words. Prints the loss after each epoch."""
    random = np.random.default_rng(seed)
    sentences = [re.findall("[a-z]+", line.lower()) for line in text]
    counts = Counter(word for sentence in sentences for word in sentence)
    number = {word: i for i, (word, _) in enumerate(counts.most_common(recipe.words))}
    # Words such as "the" say little and cost much, so only some of their uses are kept.
    enough = counts.total() / len(number)
    kept = (
        [w for w in s if w in number and random.random() < enough / counts[w]] for s in sentences
    )
    pairs = np.array([(number[a], number[b]) for s in kept for a, b in context_pairs(s, WINDOW)])
    if not len(pairs):
        sys.exit("That is too little text to learn from.")
    print(f"{len(number)} words, {len(pairs)} pairs")
    inputs, outputs = random.normal(0, 0.1, (2, len(number), recipe.dimensions)).astype("float32")
    centres, contexts = random.choice(pairs, 2000).T
    for epoch in range(1, recipe.epochs + 1):
        rate = recipe.rate / epoch
        inputs, outputs = train(
            inputs, outputs, random.permutation(pairs), rate, recipe.batch_size, 1
        )
        chances = np.asarray(predict(inputs, outputs, centres))[np.arange(len(centres)), contexts]
        print(f"Epoch {epoch}: loss {-np.log(chances).mean():.2f}", flush=True)
    return dict(zip(number, np.asarray(inputs), strict=True))


def show_vectors(vectors: Vectors) -> None:
    sparse = one_hot(list(vectors))
    for a, b in [("cat", "dog"), ("cat", "blue")]:
        before, after = cosine(sparse[a], sparse[b]), cosine(vectors[a], vectors[b])
        print(f"Cosine of {a} and {b}: one-hot {before:.2f}, learnt {after:.2f}")
    for word in ["dog", "bread", "red"]:
        print(f"Nearest to {word}:", ", ".join(nearest(word, vectors, 3)))
    for word in ["king", "boy", "father"]:
        print(f"man is to woman as {word} is to", analogy("man", "woman", word, vectors))
    draw({word: vectors[word] for word in SHOWN if word in vectors}, list(PEOPLE), PICTURE)
    print(f"Saved {PICTURE}")


def show_nouns(folder: Path, word: str, others: list[str]) -> None:
    senses, hypernyms = read_nouns(folder)
    for each in [word, *others]:
        if each not in senses:
            sys.exit(f"WordNet has no noun {each!r}. Try the singular.")
    groups = related(word, senses, hypernyms)
    for heading, group in zip(["Synonyms", "Broader", "Narrower"], groups, strict=True):
        more = f", and {len(group) - 8} more" if len(group) > 8 else ""
        print(f"{heading}: {', '.join(sorted(group)[:8]) or 'none'}{more}")
    for other in others:
        print(f"Similarity to {other}: {path_similarity(word, other, senses, hypernyms):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default="wordnet-3.0", help="its folder")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("toy", help="learn vectors from a toy language")
    commands.add_parser("real", help="learn vectors from WordNet's definitions")
    noun = commands.add_parser("noun", help="look a noun up in WordNet")
    noun.add_argument("word", type=str.lower)
    noun.add_argument("others", type=str.lower, nargs="*", help="nouns to compare it with")
    given = parser.parse_args()
    if given.command == "toy":
        show_vectors(learn(tales(3000, Random(0)), TOY))
    elif not (given.wordnet / "data.noun").is_file():
        sys.exit(f"WordNet is not in {given.wordnet}. Run: autograder data")
    elif given.command == "real":
        show_vectors(learn(read_definitions(given.wordnet), REAL))
    else:
        show_nouns(given.wordnet, given.word, given.others)


if __name__ == "__main__":
    main()
