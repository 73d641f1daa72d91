"""Imitates a text, first with a Markov chain and then with a recurrent network."""

import argparse
import re
import sys
import textwrap
from collections import Counter
from pathlib import Path
from random import Random

import keras
import ngrams
import numpy as np
import plots

WIDTH = 6  # tokens that the network reads
VOCABULARY = 2000  # at most. Rarer tokens all become RARE
RARE = "<rare>"
SHORTEST = 20  # tokens, so that some windows can be held out


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    tides = Path(__file__).with_name("tides.txt")
    parser.add_argument("text", nargs="?", type=Path, default=tides, help="default: tides.txt")
    parser.add_argument("-n", type=int, default=3, help="the length of an n-gram (3)")
    parser.add_argument("--length", type=int, default=50, help="tokens to write (50)")
    parser.add_argument("--epochs", type=int, default=20, help="0 leaves out the network (20)")
    parser.add_argument("--seed", type=int, help="the same seed writes the same text")
    chosen = parser.parse_args()
    if not 1 <= chosen.n <= chosen.length or chosen.epochs < 0:
        parser.error("-n must be from 1 to --length, and --epochs 0 or more")
    return chosen


def read(path: Path) -> str:
    """The text with plain apostrophes, and without Project Gutenberg's header and licence."""
    try:
        text = path.read_text(encoding="utf-8").replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    except OSError as error:
        sys.exit(f"Cannot read {path}: {error.strerror}.")
    except UnicodeDecodeError:
        sys.exit(f"{path} is not text in UTF-8.")
    book = re.search(r"^\*\*\* ?START OF.*?\n(.*)^\*\*\* ?END OF", text, re.DOTALL | re.MULTILINE)
    return book[1] if book else text


def show(title: str, tokens: list[str]) -> None:
    prose = re.sub(r" ([.,;:!?])", r"\1", " ".join(tokens))
    print(f"\n{title}:\n{textwrap.indent(textwrap.fill(prose, 76), '  ')}\n")


def by_counting(tokens: list[str], n: int, length: int, random: Random) -> None:
    counts = ngrams.count_ngrams(tokens, n)
    once = sum(count == 1 for count in counts.values())
    print(f"{len(tokens):,} tokens; {len(counts):,} different {n}-grams, {once:,} seen only once.")
    plots.frequencies(ngrams.count_ngrams(tokens, 1), counts).savefig("counts.png")
    print("Drew counts.png.")
    chain = ngrams.markov_chain(counts)
    show("The Markov chain", ngrams.generate(chain, tuple(tokens[: n - 1]), length, random))


def continuation(model: keras.Model, start: list[int], length: int, random: Random) -> list[int]:
    numbers = list(start)
    while len(numbers) < length:
        chances = model.predict_on_batch(np.array([numbers[-WIDTH:]]))[0]
        numbers += random.choices(range(len(chances)), chances.tolist())
    return numbers[:length]


def by_network(tokens: list[str], epochs: int, length: int, random: Random) -> None:
    words = [RARE, *(word for word, _ in Counter(tokens).most_common(VOCABULARY - 1))]
    number_of = {word: number for number, word in enumerate(words)}
    numbers = [number_of.get(token, 0) for token in tokens]
    inputs, targets = map(np.asarray, ngrams.windows(numbers, WIDTH))
    keras.utils.set_random_seed(random.getrandbits(32))
    model = ngrams.recurrent_model(len(words), WIDTH)
    history = model.fit(inputs, targets, epochs=epochs, validation_split=0.1, verbose=2).history
    held_out = np.exp(history["val_loss"])
    print(f"Held-out perplexity was least after epoch {held_out.argmin() + 1}: {min(held_out):.1f}")
    plots.perplexity(history, len(words)).savefig("training.png")
    print("Drew training.png.")
    show("The network", [words[n] for n in continuation(model, numbers[:WIDTH], length, random)])


def main() -> None:
    chosen = options()
    tokens, random = list(ngrams.tokenise(read(chosen.text))), Random(chosen.seed)
    if len(tokens) < (needed := max(SHORTEST, chosen.n)):
        sys.exit(f"{chosen.text} is too short: it needs {needed} tokens, and has {len(tokens)}.")
    by_counting(tokens, chosen.n, chosen.length, random)
    if chosen.epochs:
        by_network(tokens, chosen.epochs, chosen.length, random)


if __name__ == "__main__":
    main()
