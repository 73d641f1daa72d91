"""Naive Bayes in exact arithmetic, as drawing words from an urn for each label."""

from fractions import Fraction
from math import prod
from typing import NamedTuple


class Urns(NamedTuple):
    labelled: list[tuple[str, str]]  # texts of plain words, with a space between them
    alpha: float  # a whole number of quarters

    def labels(self) -> dict[str, Fraction]:
        return shares([label for _, label in self.labelled])

    def words(self) -> dict[str, dict[str, Fraction]]:
        """An urn holds four balls for each use of a word, and 4 * alpha of every word."""
        uses = [(word, label) for text, label in self.labelled for word in text.split()]
        extra = sorted({word for word, _ in uses}) * int(4 * self.alpha)
        return {
            label: shares(4 * [word for word, its in uses if its == label] + extra)
            for label in self.labels()
        }

    def beliefs(self, texts: list[str]) -> list[dict[str, float]]:
        labels, words = self.labels(), self.words()
        return [belief(text, labels, words) for text in texts]


def shares(balls: list[str]) -> dict[str, Fraction]:
    return {ball: Fraction(balls.count(ball), len(balls)) for ball in sorted(set(balls))}


def belief(
    text: str, labels: dict[str, Fraction], words: dict[str, dict[str, Fraction]]
) -> dict[str, float]:
    drawn = text.split()
    ways = {
        label: labels[label] * prod(urn[word] ** drawn.count(word) for word in urn.keys() & drawn)
        for label, urn in words.items()
    }
    return {label: float(each / sum(ways.values())) for label, each in ways.items()}


def likeliest(chances: dict[str, float]) -> set[str]:
    """The labels that rounding could put first."""
    return {label for label in chances if chances[label] >= max(chances.values()) - 1e-6}
