"""What each check asks. Q-values stay between -1 and 1, as they do in training."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from .tables import (
    MISSING,
    Action,
    Position,
    State,
    Table,
    actions_in,
    decoys,
    position,
    random_position,
    with_one_best,
)

ONE, TWO, THREE = (0, 0, 0, 1), (0, 0, 0, 2), (0, 2, 1, 0)  # named for their number of actions
START, END = (1, 3, 5, 7), (0, 0, 0, 0)

# No value is positive, and each action has its turn at being best.
NO_GAIN = [(-0.5, -0.2), (-0.2, -0.5), (-0.5, MISSING), (MISSING, -0.5), (0, -1), (-1, 0)]


class Lookup(NamedTuple):
    position: Position
    action: Action

    def arguments(self) -> tuple[object, ...]:
        return *self.position.arguments(), self.action

    def setup(self) -> str:
        return f"{self.position.setup('')}\naction = {self.action}"

    def __str__(self) -> str:
        return f"action {self.action} in {self.position}"


class Update(NamedTuple):
    position: Position
    action: Action
    alpha: float
    reward: int
    future: float

    @property
    def numbers(self) -> tuple[float, int, float]:
        return self.position.values[self.action], self.reward, self.future

    @property
    def after(self) -> Table:
        value = blend(self.numbers[0], self.reward + self.future, self.alpha)
        return {(self.position.state, self.action): value}

    def arguments(self) -> tuple[object, ...]:
        return self.position.q, self.alpha, list(self.position.state), self.action, *self.numbers

    def setup(self) -> str:
        return (
            f"{self.position.setup(f'alpha={self.alpha}')}\naction = {self.action}\n"
            f"old_q, reward, future_rewards = {self.numbers}"
        )

    def __str__(self) -> str:
        return (
            f"action {self.action} in state {list(self.position.state)}, with alpha {self.alpha}\n"
            f"old_q {self.numbers[0]}, reward {self.reward}, future_rewards {self.future}"
        )


class Draws(NamedTuple):
    position: Position
    epsilon: float
    calls: int

    def arguments(self) -> tuple[object, ...]:
        return *self.position.arguments(), self.epsilon, self.calls

    def setup(self) -> str:
        ai = self.position.setup(f"epsilon={self.epsilon}")
        return f"from collections import Counter\n{ai}\ncalls = {self.calls}"

    def __str__(self) -> str:
        return f"{self.calls} calls, with ai.epsilon = {self.epsilon}, in {self.position}"


class Replay(NamedTuple):
    steps: list[tuple[list[int], Action, list[int], int]]
    after: Table

    def arguments(self) -> tuple[object, ...]:
        return (self.steps,)

    def setup(self) -> str:
        return "\n".join(["ai = NimAI()", "steps = [", *(f"    {s}," for s in self.steps), "]"])

    def __str__(self) -> str:
        story = "action {1} in {0} led to {2}, with reward {3}"
        return "\n".join(["a new AI learns that:", *(story.format(*s) for s in self.steps)])


class Training(NamedTuple):
    games: int

    def arguments(self) -> tuple[object, ...]:
        return (self.games,)

    def setup(self) -> str:
        return f"games = {self.games}"

    def __str__(self) -> str:
        return f"{self.games} games of training"


def blend(old: float, target: float, alpha: float) -> float:
    return (1 - alpha) * old + alpha * target


def few_positions(random: Random) -> Iterator[Position]:
    yield position(TWO, [0.5, -0.25])
    yield position(TWO, [MISSING, MISSING])
    yield position(THREE, [-1 / 3, MISSING, 0], decoys(THREE, 1))
    yield position(THREE, [MISSING, random.random(), MISSING], decoys(THREE, -1))


def few_lookups(random: Random) -> Iterator[Lookup]:
    return (Lookup(each, action) for each in few_positions(random) for action in each.values)


def lookups(random: Random) -> Iterator[Lookup]:
    yield from few_lookups(random)
    for piles in (1, 3, 4, 4, 5):
        each = random_position(random, piles, highest=1, missing=0.3)
        yield from (Lookup(each, action) for action in random.sample(list(each.values), 2))


def updates(random: Random) -> Iterator[Update]:
    yield Update(position(ONE, [MISSING]), (3, 1), 0.5, -1, 0)
    yield Update(position(TWO, [0.6, MISSING]), (3, 1), 0.5, 0, 0.8)
    yield Update(position(TWO, [0.5, -0.5]), (3, 1), 0.5, 0, -0.5)  # the new value is 0
    yield Update(position(TWO, [0.5, -0.5]), (3, 2), 0.25, 0, 0)
    for alpha, reward, known in product([0.1, 0.7, 1], [-1, 0, 1], [False, True]):
        old = round(random.uniform(-1, 1), 7) if known else MISSING
        future = round(random.uniform(0.1, 0.9), 7) * (-reward or random.choice([-1, 1]))
        before = position(THREE, [MISSING, old, 0.25], {((1, 2, 1, 0), (1, 2)): -0.75})
        yield Update(before, (1, 2), alpha, reward, future)


def positions(random: Random) -> Iterator[Position]:
    """Every mix of missing, negative, zero and positive values for up to three actions."""
    yield from (position(ONE, [value]) for value in (0.5, MISSING, -0.5, 0, -1, 1))
    for row in product([0.5, -0.5, MISSING, -0.2, 0, -1, 1], repeat=2):
        yield position(TWO, row)
    low, high = random.randint(-9, -6) / 10, random.randint(-4, -1) / 10
    for row in product([MISSING, low, high, 0, random.randint(1, 9) / 10], repeat=3):
        yield position(THREE, row)
    for value in (0, 0.9, -0.9):  # training leaves values as close as these
        yield position(TWO, [value, value + 1e-7])
        yield position(TWO, [value + 1e-7, value])
    yield position(THREE, [-0.5, -0.2, -0.8], decoys(THREE, 1))
    yield position(THREE, [0.2, 0.5, MISSING], decoys(THREE, 1))
    for piles, (highest, missing) in product([1, 3, 4, 5], [(1, 0.3), (0, 0), (0, 0.2)]):
        yield random_position(random, piles, highest, missing)
    yield position(START, [MISSING] * 16)
    yield with_one_best(random, START, best=random.randrange(16))


def futures(random: Random) -> Iterator[Position]:
    yield position(END, [])
    yield position(END, [], decoys(END, -1))
    yield from positions(random)


def temptations(random: Random) -> Iterator[Draws]:
    yield Draws(position(TWO, [0.8, 0.2]), 0.9, 50)
    yield Draws(with_one_best(random, THREE, best=2), 1, 50)
    yield Draws(with_one_best(random, (2, 0, 1, 3), best=4), 0.1, 200)


def rates(random: Random) -> Iterator[Draws]:
    yield Draws(position(ONE, [0.5]), 0.5, 30)  # there is nothing else to try
    yield Draws(position(TWO, [0.8, 0.2]), 0.1, 200)
    # Some solutions find the best action in a second way when they are allowed to explore.
    yield from (Draws(position(TWO, row), 0, 25) for row in NO_GAIN)
    yield Draws(position(THREE, [-0.8, -0.2, -0.5], decoys(THREE, 1)), 0, 50)
    # With six actions, it matters little whether the best is among those explored.
    yield Draws(with_one_best(random, (0, 3, 3, 0), best=2), 0, 1200)
    yield Draws(with_one_best(random, (2, 0, 2, 2), best=5), 0.1, 800)
    yield Draws(with_one_best(random, (0, 3, 3, 0), best=0), 0.3, 800)
    yield Draws(with_one_best(random, (2, 0, 2, 2), best=3), 0.8, 400)
    yield Draws(position(START, [MISSING] * 16), 0.5, 20)


def spreads(random: Random) -> Iterator[Draws]:
    yield Draws(position((0, 0, 0, 3), [MISSING, 0.5, MISSING]), 1, 100)
    yield Draws(position((1, 1, 1, 1), [-0.5, -0.2, -1, -0.7]), 1, 150)
    yield Draws(with_one_best(random, (2, 0, 1, 3), best=3), 1, 300)


def replays(random: Random) -> Iterator[Replay]:
    """Lessons that feed on one another: a loss, then the moves that led to it."""
    lose, win = (ONE, (3, 1), END, -1), (TWO, (3, 1), END, 1)
    blunder = (TWO, (3, 2), END, -1)
    early = ((0, 1, 2, 2), (2, 2), TWO, 0)
    doomed = ((0, 1, 1, 1), (1, 1), ONE, 0)
    pool: list[tuple[State, Action, State, int]] = [lose, win, blunder, early, doomed]
    fixed = [lose, lose], [blunder, early, win, early], [win, lose, doomed], [lose] * 6
    for steps in (*fixed, random.sample(pool * 3, 15)):
        q: Table = {}
        for state, action, then, reward in steps:
            future = position(then, [q.get((then, each)) for each in actions_in(then)]).future
            q[state, action] = blend(q.get((state, action), 0), reward + future, 0.5)
        yield Replay([(list(a), action, list(b), reward) for a, action, b, reward in steps], q)


def trainings(_: Random) -> Iterator[Training]:
    yield Training(5)
