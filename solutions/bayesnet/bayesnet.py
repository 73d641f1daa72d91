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
    # BEGIN SOLUTION
    rain = Categorical([[0.7, 0.2, 0.1]])
    maintenance = ConditionalCategorical([[[0.4, 0.6], [0.2, 0.8], [0.1, 0.9]]])
    by_rain_and_maintenance = [
        [[0.8, 0.2], [0.9, 0.1]],
        [[0.6, 0.4], [0.7, 0.3]],
        [[0.4, 0.6], [0.5, 0.5]],
    ]
    train = ConditionalCategorical([by_rain_and_maintenance])
    appointment = ConditionalCategorical([[[0.9, 0.1], [0.6, 0.4]]])
    arrows = [(rain, maintenance), (rain, train), (maintenance, train), (train, appointment)]
    return BayesianNetwork([rain, maintenance, train, appointment], arrows)
    # END SOLUTION


# BEGIN HELPERS
def row(variable: Variable, world: Assignment) -> Distribution:
    """P(variable | its parents' values in this world)."""
    return variable.table[tuple(world[parent] for parent in variable.parents)]


def agrees(world: Assignment, evidence: Assignment) -> bool:
    """Is everything that was observed true in this world?"""
    return all(world[name] == value for name, value in evidence.items())


def shares(network: Network, query: str, weighted: Iterable[Weighted]) -> Distribution | None:
    """The share of the total weight that goes to each value of the query."""
    totals = dict.fromkeys(network[query].values, 0.0)
    for world, weight in weighted:
        totals[world[query]] += weight
    return normalize(totals)


# END HELPERS
def joint(network: Network, world: Assignment) -> float:
    """The probability of this world."""
    # BEGIN SOLUTION
    return prod(row(variable, world)[world[name]] for name, variable in network.items())
    # END SOLUTION


def enumeration(network: Network, query: str, evidence: Assignment) -> Distribution | None:
    """P(query | evidence), exactly. None if the evidence is impossible."""
    # BEGIN SOLUTION
    choices = [[evidence[name]] if name in evidence else network[name].values for name in network]
    worlds = (dict(zip(network, values, strict=True)) for values in product(*choices))
    return shares(network, query, ((world, joint(network, world)) for world in worlds))
    # END SOLUTION


def sample(network: Network) -> Assignment:
    """A world at random, each with its joint probability."""
    # BEGIN SOLUTION
    world: Assignment = {}
    for name, variable in network.items():
        world[name] = draw(row(variable, world))
    return world
    # END SOLUTION


def rejection_sampling(
    network: Network, query: str, evidence: Assignment, samples: list[Assignment]
) -> Distribution | None:
    """P(query | evidence), estimated from the samples that agree with it. None if none does."""
    # BEGIN SOLUTION
    return shares(network, query, ((world, 1) for world in samples if agrees(world, evidence)))
    # END SOLUTION


def weighted_sample(network: Network, evidence: Assignment) -> Weighted:
    """A random world in which the evidence is fixed, and the likelihood of the evidence there."""
    # BEGIN SOLUTION
    world, weight = dict(evidence), 1.0
    for name, variable in network.items():
        if name in evidence:
            weight *= row(variable, world)[evidence[name]]
        else:
            world[name] = draw(row(variable, world))
    return world, weight
    # END SOLUTION


def likelihood_weighting(
    network: Network, query: str, samples: list[Weighted]
) -> Distribution | None:
    """P(query | evidence), estimated from weighted samples. None if none has any weight."""
    # BEGIN SOLUTION
    return shares(network, query, samples)
    # END SOLUTION
