"""Tries sentiment.py on labelled reviews, or on sentences that state facts."""

import argparse
import sys
from pathlib import Path

from sentiment import (
    bag_of_words,
    classify,
    extract,
    find_templates,
    likelihoods,
    posterior,
    priors,
)

LABELS = {"positive": "pos", "negative": "neg"}  # and how their files' names end
HOLD_OUT = 5  # every fifth review is kept for testing
KNOWN = {("paris", "france"), ("lima", "peru"), ("cairo", "egypt")}

Labelled = list[tuple[str, str]]


def lines_of(file: Path) -> list[str]:
    lines = file.read_text(encoding="utf-8", errors="replace").split("\n")
    return [line.strip() for line in lines if line.strip()]


def read_reviews(folder: Path) -> tuple[Labelled, Labelled]:
    """Reviews to learn from and to test on, from a folder's .pos and .neg files: one a line."""
    training: Labelled = []
    testing: Labelled = []
    for label, ending in LABELS.items():
        texts = [text for file in sorted(folder.glob(f"*.{ending}")) for text in lines_of(file)]
        if len(texts) < HOLD_OUT:
            sys.exit(
                f"{folder} needs a .{ending} file of at least {HOLD_OUT} reviews. "
                "`autograder data` fetches real ones."
            )
        for number, text in enumerate(texts, 1):
            (training if number % HOLD_OUT else testing).append((text, label))
    return training, testing


def show_opinions(folder: Path, texts: list[str], alpha: float) -> None:
    training, testing = read_reviews(folder)
    examples = [(bag_of_words(text), label) for text, label in training]
    prior, likelihood = priors(examples), likelihoods(examples, alpha)
    guesses = classify(training, [text for text, _ in testing], alpha)
    right = sum(guess == label for guess, (_, label) in zip(guesses, testing, strict=True))
    print(f"Learnt from {len(training)} reviews.")
    print(f"Right about {right} of {len(testing)} others: {right / len(testing):.1%}")
    for label, other in zip(LABELS, reversed(LABELS), strict=True):
        ratio = {word: p / likelihood[other][word] for word, p in likelihood[label].items()}
        telling = sorted(ratio, key=lambda word: (-ratio[word], word))[:5]
        print(f"Most {label}:", ", ".join(f"{word} ({ratio[word]:.1f}x)" for word in telling))
    for text in texts:
        print(
            f"{posterior(bag_of_words(text), prior, likelihood)['positive']:.1%} positive: {text}"
        )


def show_facts(file: Path, known: set[tuple[str, str]], max_gap: int, support: int) -> None:
    sentences = [" ".join(line.lower().split()) for line in lines_of(file)]
    templates = find_templates(sentences, known, max_gap, support)
    facts = {(x, y) for x, y in extract(sentences, templates)}
    print("Templates:", *sorted(templates), sep="\n  ")
    print("New facts:", *(f"{x}, {y}" for x, y in sorted(facts - known)), sep="\n  ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    opinions = commands.add_parser("opinions", help="learn from reviews, and judge new ones")
    opinions.add_argument("folder", type=Path, help="of .pos and .neg files, such as sample")
    opinions.add_argument("texts", nargs="*", help="reviews of your own")
    opinions.add_argument("--alpha", type=float, default=1)
    facts = commands.add_parser("facts", help="learn templates, and extract facts")
    facts.add_argument("file", type=Path, help="a sentence a line, such as sample/capitals.txt")
    facts.add_argument("--known", nargs=2, action="append", type=str.lower, metavar=("X", "Y"))
    facts.add_argument("--max-gap", type=int, default=4)
    facts.add_argument("--support", type=int, default=2)
    given = parser.parse_args()
    try:
        if given.command == "facts":
            known = {(x, y) for x, y in given.known or KNOWN}
            show_facts(given.file, known, given.max_gap, given.support)
        elif 0 < given.alpha < float("inf"):
            show_opinions(given.folder, given.texts, given.alpha)
        else:
            parser.error("--alpha must be a number above 0")
    except OSError as error:
        sys.exit(f"Cannot read {error.filename}: {error.strerror}.")


if __name__ == "__main__":
    main()
