"""Decides whether a grammar derives a sentence, by Earley's method. It builds no trees.

The time is polynomial however many parses there are, and empty rules and cycles do no harm.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple


class Place(NamedTuple):
    """A point in a rule. Places are numbered so that a rule's next one is this one plus 1."""

    head: str
    expects: str | None  # None at the rule's end


class Column(NamedTuple):
    """What is known at one gap between words. A set of gaps is the bits of an integer."""

    reached: defaultdict[int, int]  # a place, and the gaps at which its rule began
    waiting: defaultdict[str, list[int]]  # a symbol, and the places that expect it
    finished: defaultdict[str, int]  # a symbol that ends here, and the gaps at which it began


class Recognizer:
    """In the rules, a word is in double quotes."""

    def __init__(self, start: str, rules: Sequence[tuple[str, Sequence[str]]]) -> None:
        self.start = start
        self._places: list[Place] = []
        self._beginnings: defaultdict[str, list[int]] = defaultdict(list)
        uses = defaultdict(set)
        for head, body in rules:
            self._beginnings[head].append(len(self._places))
            self._places += [Place(head, symbol) for symbol in [*body, None]]
            for n, symbol in enumerate(body):
                uses[symbol].add((head, n, *body[:n], *body[n + 1 :]))
        # Words with the same uses are interchangeable, so most sentences need no work of their own.
        first: dict[object, str] = {}
        self._stand_in = {s: first.setdefault(frozenset(uses[s]), s) for s in uses if s[:1] == '"'}
        self._answers: dict[tuple[str, ...], bool] = {}

    def knows(self, word: str) -> bool:
        return f'"{word}"' in self._stand_in

    def accepts(self, words: Sequence[str]) -> bool:
        if not all(map(self.knows, words)):
            return False
        key = tuple(self._stand_in[f'"{word}"'] for word in words)
        if key not in self._answers:
            self._answers[key] = self._derives(key)
        return self._answers[key]

    def _derives(self, words: Sequence[str]) -> bool:
        chart: list[Column] = []
        self._add_column(chart, [(place, 1) for place in self._beginnings[self.start]])
        for word in words:
            self._add_column(chart, _step_over(word, chart[-1]))
        return bool(chart[-1].finished[self.start] & 1)

    def _add_column(self, chart: list[Column], agenda: list[tuple[int, int]]) -> None:
        here = 1 << len(chart)
        chart.append(Column(defaultdict(int), defaultdict(list), defaultdict(int)))
        reached, waiting, finished = chart[-1]
        while agenda:
            place, origins = agenda.pop()
            known = reached[place]
            if not origins & ~known:
                continue
            reached[place] |= origins
            head, symbol = self._places[place]
            if symbol is None:
                new = origins & ~finished[head]
                finished[head] |= new
                for gap in range(new.bit_length()):
                    if new >> gap & 1:
                        agenda += _step_over(head, chart[gap])
                continue
            if not waiting[symbol]:
                agenda += [(beginning, here) for beginning in self._beginnings[symbol]]
            if not known:
                waiting[symbol].append(place)
            if finished[symbol] & here:  # it has already turned out to be empty
                agenda.append((place + 1, origins))


def _step_over(symbol: str, column: Column) -> list[tuple[int, int]]:
    return [(place + 1, column.reached[place]) for place in column.waiting.get(symbol, ())]
