"""A state and a Q-table to go with it."""

from collections.abc import Iterable
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

State = tuple[int, ...]
Action = tuple[int, int]
Table = dict[tuple[State, Action], float]

MISSING = None


def actions_in(state: State) -> list[Action]:
    return [(pile, count) for pile, size in enumerate(state) for count in range(1, size + 1)]


class Position(NamedTuple):
    state: State
    q: Table
    values: dict[Action, float]  # of every available action
    future: float
    best: list[Action]
    worse: list[Action]

    def arguments(self) -> tuple[object, ...]:
        return self.q, list(self.state)

    def setup(self, settings: str = "epsilon=0") -> str:
        entries = "".join(f"    {key}: {value},\n" for key, value in self.q.items())
        fill = f"ai.q.update({{\n{entries}}})\n" if entries else ""
        return f"ai = NimAI({settings})\n{fill}state = {list(self.state)}"

    def __str__(self) -> str:
        lines = [f"state {list(self.state)}" + ("" if self.values else ", with no actions")]
        for action in self.values:
            lines.append(f"action {action}: {self.q.get((self.state, action), 'not in ai.q')}")
        if any(state != self.state for state, _ in self.q):
            lines.append("ai.q holds values for other states too")
        return "\n".join(lines)


def position(state: State, row: Iterable[float | None], others: Table | None = None) -> Position:
    """`row` has an entry for each action, in order."""
    entries = dict(zip(actions_in(state), row, strict=True))
    q = {(state, action): value for action, value in entries.items() if value is not None}
    values = {action: value or 0 for action, value in entries.items()}
    top = max(values.values(), default=0)
    best = [action for action in values if values[action] == top]
    worse = [action for action in values if values[action] < top]
    return Position(state, (others or {}) | q, values, top, best, worse)


def decoys(state: State, value: float) -> Table:
    """Entries for states that could be mistaken for this one."""
    similar = [state[::-1], tuple(sorted(state)), (state[0] + 1, *state[1:])]
    others = [other for other in similar if other != state]
    return {(other, actions_in(other)[-1]): value for other in others}


def random_state(random: Random, piles: int) -> State:
    sizes = [random.randint(0, 4) for _ in range(piles - 1)] + [random.randint(2, 7)]
    return tuple(random.sample(sizes, piles))


def random_position(random: Random, piles: int, highest: float, missing: float) -> Position:
    """Values from -1 to `highest`, of which about this share is missing."""
    state = random_state(random, piles)
    row = [
        MISSING if random.random() < missing else round(random.uniform(-1, highest), 6)
        for _ in range(sum(state))
    ]
    return position(state, row, decoys(state, random.choice([-1, 1])))


def with_one_best(random: Random, state: State, best: int) -> Position:
    """A clear, positive best action, so that a fault with negative values costs nothing here.

    The seed changes the values but not their order, so it does not change which action is drawn.
    """
    lower = [random.randint(1, 4) / 10, MISSING, random.randint(-9, -1) / 10, 0]
    row = list(islice(cycle(lower), sum(state)))
    row[best] = random.randint(5, 9) / 10
    return position(state, row)
