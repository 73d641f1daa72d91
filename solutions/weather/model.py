"""Hidden Markov models as plain Python, and the one about sun, rain and umbrellas."""

from random import Random
from typing import NamedTuple

Distribution = dict[str, float]


class Model(NamedTuple):
    start: Distribution  # start[state], on the first day. Its keys are all of the states
    transition: dict[str, Distribution]  # transition[today][tomorrow]
    sensor: dict[str, Distribution]  # sensor[state][observation]


WEATHER = Model(
    start={"sun": 0.5, "rain": 0.5},
    transition={"sun": {"sun": 0.8, "rain": 0.2}, "rain": {"sun": 0.3, "rain": 0.7}},
    sensor={"sun": {"umbrella": 0.2, "none": 0.8}, "rain": {"umbrella": 0.9, "none": 0.1}},
)


def normalize(weights: dict[str, float]) -> Distribution:
    """The weights, scaled so that they sum to 1."""
    total = sum(weights.values())
    return {state: weight / total for state, weight in weights.items()}


def simulate(model: Model, days: int, random: Random) -> tuple[list[str], list[str]]:
    """A random history: each day's state, and each day's observation."""

    def draw(distribution: Distribution) -> str:
        return random.choices(list(distribution), list(distribution.values()))[0]

    states: list[str] = []
    for _ in range(days):
        states.append(draw(model.transition[states[-1]] if states else model.start))
    return states, [draw(model.sensor[state]) for state in states]
