"""The judge's own logic. The student's logic.py has no say in a verdict."""

from collections.abc import Iterator
from functools import reduce
from operator import and_, or_
from typing import Any

Sentence = Any  # a symbol's name, or (connective, parts): see probes.Sentence


def walk(sentence: Sentence) -> Iterator[Sentence]:
    """The sentence and everything in it."""
    pending = [sentence]
    while pending:
        yield (part := pending.pop())
        pending += [] if isinstance(part, str) else part[1]


class TruthTable:
    """A set of models is an integer with one bit for each row of the table."""

    def __init__(self, symbols: list[str]) -> None:
        self.columns: dict[str, int] = {}
        rows = 1
        for symbol in symbols:  # each doubles the table: false in the old rows, true in the new
            self.columns = {name: bits | bits << rows for name, bits in self.columns.items()}
            self.columns[symbol] = (2**rows - 1) << rows
            rows *= 2
        self.every_row: int = 2**rows - 1

    def models(self, sentence: Sentence) -> int:
        if isinstance(sentence, str):
            return self.columns[sentence]
        connective, parts = sentence[0], [self.models(part) for part in sentence[1]]
        match connective:
            case "Not":
                return self.every_row ^ parts[0]
            case "And":
                return reduce(and_, parts, self.every_row)
            case "Or":
                return reduce(or_, parts, 0)
            case "Implication":
                return (self.every_row ^ parts[0]) | parts[1]
        return self.every_row ^ parts[0] ^ parts[1]


def stated(sentence: Sentence, truth: bool = True) -> set[tuple[str, bool]]:
    """The symbols that a sentence declares true or false outright.

    This goes by syntax alone, because an honest translation can be equivalent to the answer.
    """
    if isinstance(sentence, str):
        return {(sentence, truth)}
    connective, parts = sentence
    if connective == "Not":
        return stated(parts[0], not truth)
    if connective not in ("And", "Or"):
        return set()
    each = [stated(part, truth) for part in parts]
    if (connective == "And") == truth:  # every part has to hold
        return set().union(*each)
    # A choice, unless all of its branches say the same.
    return each[0] if each and all(facts == each[0] for facts in each) else set()
