"""One call of one method: what the probe is sent, and what a student is shown."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from .grids import Arc, Domains, Fill, Grid, Slot


def listed(words: Iterable[str]) -> str:
    return " ".join(sorted(words)) or "(no words)"


def describe(grid: Grid, fill: Fill) -> str:
    return "{" + ", ".join(f"{grid.names[slot]}: {word!r}" for slot, word in fill.items()) + "}"


class Question(NamedTuple):
    grid: Grid
    answer: Any = None
    words: Iterable[str] = ()  # the word list is these, and all that the other fields mention
    domains: Domains | None = None  # or else they stay as the creator made them
    assignment: Fill | None = None
    var: Slot | None = None
    arc: Arc | None = None
    arcs: list[Arc] | None = None

    def vocabulary(self) -> list[str]:
        assigned, domains = (self.assignment or {}).values(), (self.domains or {}).values()
        return sorted(set(self.words).union(assigned, *domains))

    def _sorted_domains(self) -> dict[Slot, list[str]]:
        return {slot: sorted(words) for slot, words in (self.domains or {}).items()}

    def arguments(self) -> tuple[object, ...]:
        domains = {tuple(slot): words for slot, words in self._sorted_domains().items()}
        given: list[object] = [(self.grid.rows, self.vocabulary(), domains)]
        if self.assignment is not None:
            given.append([(tuple(slot), word) for slot, word in self.assignment.items()])
        if self.arcs is not None:
            given.append([(tuple(x), tuple(y)) for x, y in self.arcs])
        return *given, *(tuple(slot) for slot in self.arc or [self.var] if slot)

    def _parameters(self) -> list[str]:
        names, lines = self.grid.names, []
        if self.assignment is not None:
            lines.append(f"assignment = {describe(self.grid, self.assignment)}")
        if self.var:
            lines.append(f"var = {names[self.var]}")
        if self.arc:
            lines.append(f"x, y = {names[self.arc[0]]}, {names[self.arc[1]]}")
        if self.arcs is not None:
            pairs = ", ".join(f"({names[x]}, {names[y]})" for x, y in self.arcs)
            lines.append(f"arcs = [{pairs}]")
        return lines

    def setup(self) -> str:
        names, parameters = self.grid.names, self._parameters()
        lines = [
            f"words = {' '.join(self.vocabulary())!r}.split()",
            f"creator = CrosswordCreator(Crossword.from_lists({self.grid.rows}, words))",
        ]
        if self.domains or parameters:
            lines += [f"{name} = {slot}" for slot, name in names.items()]
        for slot, words in self._sorted_domains().items():
            lines.append(f"creator.domains[{names[slot]}] = set({' '.join(words)!r}.split())")
        return "\n".join(["from crossword import Crossword, Variable", *lines, *parameters])

    def __str__(self) -> str:
        words = [f"{self.grid.names[x]}: {listed(d)}" for x, d in self._sorted_domains().items()]
        words = words or [f"word list: {listed(self.vocabulary())}"]
        return "\n".join([str(self.grid), *words, *self._parameters()])
