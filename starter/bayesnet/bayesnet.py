"""Will you make your appointment? Exact and approximate inference in Bayesian networks."""

from collections.abc import Iterable
from itertools import product
from math import prod

from network import Assignment, Distribution, Network, Variable, draw, normalize
from pomegranate.bayesian_network import BayesianNetwork
from pomegranate.distributions import Categorical, ConditionalCategorical

Weighted = tuple[Assignment, float]  # a world, and how much it counts


def commute() -> BayesianNetwork:
    """The handout's network, in pomegranate: rain, maintenance, train, appointment."""
    raise NotImplementedError


def joint(network: Network, world: Assignment) -> float:
    """The probability of this world."""
    raise NotImplementedError


def enumeration(network: Network, query: str, evidence: Assignment) -> Distribution | None:
    """P(query | evidence), exactly. None if the evidence is impossible."""
    raise NotImplementedError


def sample(network: Network) -> Assignment:
    """A world at random, each with its joint probability."""
    raise NotImplementedError


def rejection_sampling(
    network: Network, query: str, evidence: Assignment, samples: list[Assignment]
) -> Distribution | None:
    """P(query | evidence), estimated from the samples that agree with it. None if none does."""
    raise NotImplementedError


def weighted_sample(network: Network, evidence: Assignment) -> Weighted:
    """A random world in which the evidence is fixed, and the likelihood of the evidence there."""
    raise NotImplementedError


def likelihood_weighting(
    network: Network, query: str, samples: list[Weighted]
) -> Distribution | None:
    """P(query | evidence), estimated from weighted samples. None if none has any weight."""
    raise NotImplementedError
