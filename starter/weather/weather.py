"""What is the weather outside? Inference in Markov chains and hidden Markov models."""

from itertools import pairwise
from math import prod

from model import Distribution, Model, normalize


def chain_probability(model: Model, states: list[str]) -> float:
    """The probability that the first days have just these states."""
    raise NotImplementedError


def predict(model: Model, belief: Distribution, days: int) -> Distribution:
    """The distribution of the state this many days after a day on which it was `belief`."""
    raise NotImplementedError


def filtering(model: Model, observations: list[str]) -> list[Distribution]:
    """For each day, P(its state | the observations up to and including that day)."""
    raise NotImplementedError


def smoothing(
    model: Model, observations: list[str], filtered: list[Distribution]
) -> list[Distribution]:
    """For each day, P(its state | all of the observations). `filtered` is filtering's answer."""
    raise NotImplementedError


def viterbi(model: Model, observations: list[str]) -> list[str]:
    """The likeliest whole sequence of states, given the observations."""
    raise NotImplementedError
