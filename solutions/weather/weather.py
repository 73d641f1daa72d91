"""What is the weather outside? Inference in Markov chains and hidden Markov models."""

from itertools import pairwise
from math import prod

from model import Distribution, Model, normalize


def chain_probability(model: Model, states: list[str]) -> float:
    """The probability that the first days have just these states."""
    # BEGIN SOLUTION
    steps = (model.transition[today][tomorrow] for today, tomorrow in pairwise(states))
    return model.start[states[0]] * prod(steps)
    # END SOLUTION


def predict(model: Model, belief: Distribution, days: int) -> Distribution:
    """The distribution of the state this many days after a day on which it was `belief`."""
    # BEGIN SOLUTION
    for _ in range(days):
        belief = {
            tomorrow: sum(belief[today] * model.transition[today][tomorrow] for today in belief)
            for tomorrow in belief
        }
    return belief
    # END SOLUTION


# BEGIN HELPERS
def observe(model: Model, weights: dict[str, float], observation: str) -> Distribution:
    """Bayes' rule: each state's weight grows with how well it explains the observation."""
    return normalize({s: weight * model.sensor[s][observation] for s, weight in weights.items()})


def look_back(model: Model, later: dict[str, float]) -> dict[str, float]:
    """How well each of today's states explains the future, given how well tomorrow's do."""
    return {today: sum(model.transition[today][s] * later[s] for s in later) for today in later}


def best_before(model: Model, best: dict[str, float], state: str) -> str:
    """Yesterday's state on the likeliest path that reaches this one today."""
    return max(best, key=lambda before: best[before] * model.transition[before][state])


# END HELPERS
def filtering(model: Model, observations: list[str]) -> list[Distribution]:
    """For each day, P(its state | the observations up to and including that day)."""
    # BEGIN SOLUTION
    beliefs, expected = [], model.start
    for observation in observations:
        beliefs.append(observe(model, expected, observation))
        expected = predict(model, beliefs[-1], 1)
    return beliefs
    # END SOLUTION


def smoothing(
    model: Model, observations: list[str], filtered: list[Distribution]
) -> list[Distribution]:
    """For each day, P(its state | all of the observations). `filtered` is filtering's answer."""
    # BEGIN SOLUTION
    beliefs, future = [], dict.fromkeys(model.start, 1.0)
    for day in reversed(range(len(observations))):
        beliefs.append(normalize({s: filtered[day][s] * future[s] for s in future}))
        future = look_back(model, observe(model, future, observations[day]))
    return beliefs[::-1]
    # END SOLUTION


def viterbi(model: Model, observations: list[str]) -> list[str]:
    """The likeliest whole sequence of states, given the observations."""
    # BEGIN SOLUTION
    best, trail = observe(model, model.start, observations[0]), []
    for observation in observations[1:]:
        came_from = {state: best_before(model, best, state) for state in best}
        reached = {s: best[before] * model.transition[before][s] for s, before in came_from.items()}
        best = observe(model, reached, observation)
        trail.append(came_from)
    path = [max(best, key=lambda state: best[state])]
    for came_from in reversed(trail):
        path.append(came_from[path[-1]])
    return path[::-1]
    # END SOLUTION
