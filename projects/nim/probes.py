"""Runs beside the student's nim.py."""

from collections import Counter
from typing import Annotated, Any, NamedTuple

Action = Annotated[tuple[int, int], "The chosen action"]
Tally = list[tuple[Action, int]]  # each action drawn, and how often
Table = Annotated[dict[object, Annotated[float, "A value in ai.q"]], "ai.q"]


class Afterwards(NamedTuple):
    state: object
    q: Table


def _ai(nim: Any, q: Table, **settings: float) -> Any:
    ai = nim.NimAI(**settings)
    ai.q.update(q)  # it may be a defaultdict
    return ai


def _tally(drawn: list[Any]) -> Tally:
    try:
        return list(Counter(drawn).items())
    except TypeError:  # a list, say: the judge will explain that it is no action
        return [(action, 1) for action in drawn]


def q_value(nim: Any, q: Table, state: object, action: object) -> float:
    """ai.get_q_value(state, action)"""
    return _ai(nim, q).get_q_value(state, action)


def after_q_value(nim: Any, q: Table, state: object, action: object) -> Afterwards:
    """
    ai.get_q_value(state, action)
    state, ai.q
    """
    ai = _ai(nim, q)
    ai.get_q_value(state, action)
    return Afterwards(state, ai.q)


def after_update(nim: Any, q: Table, alpha: float, state: object, *rest: object) -> Afterwards:
    """
    ai.update_q_value(state, action, old_q, reward, future_rewards)
    state, ai.q
    """
    ai = _ai(nim, q, alpha=alpha)
    ai.update_q_value(state, *rest)
    return Afterwards(state, ai.q)


def future(nim: Any, q: Table, state: object) -> float:
    """ai.best_future_reward(state)"""
    return _ai(nim, q).best_future_reward(state)


def after_future(nim: Any, q: Table, state: object) -> Afterwards:
    """
    ai.best_future_reward(state)
    state, ai.q
    """
    ai = _ai(nim, q)
    ai.best_future_reward(state)
    return Afterwards(state, ai.q)


def choice(nim: Any, q: Table, state: object) -> Action:
    """ai.choose_action(state, epsilon=False)"""
    return _ai(nim, q, epsilon=0).choose_action(state, epsilon=False)


def after_choice(nim: Any, q: Table, state: object) -> Afterwards:
    """
    ai.choose_action(state, epsilon=False)
    state, ai.q
    """
    ai = _ai(nim, q, epsilon=0)
    ai.choose_action(state, epsilon=False)
    return Afterwards(state, ai.q)


def greedy_draws(nim: Any, q: Table, state: object, epsilon: float, calls: int) -> Tally:
    """Counter(ai.choose_action(state, epsilon=False) for _ in range(calls))"""
    choose = _ai(nim, q, epsilon=epsilon).choose_action
    return _tally([choose(state, epsilon=False) for _ in range(calls)])


def draws(nim: Any, q: Table, state: object, epsilon: float, calls: int) -> Tally:
    """Counter(ai.choose_action(state) for _ in range(calls))"""
    choose = _ai(nim, q, epsilon=epsilon).choose_action
    return _tally([choose(state) for _ in range(calls)])


def replay(nim: Any, steps: list[Any]) -> Table:
    """
    _ = [ai.update(*step) for step in steps]
    ai.q
    """
    ai = nim.NimAI()
    for step in steps:
        ai.update(*step)
    return ai.q


def trained(nim: Any, games: int) -> Table:
    """
    ai = train(games)
    {key: value for key, value in ai.q.items() if value != 0}
    """
    return {key: value for key, value in nim.train(games).q.items() if value != 0}
