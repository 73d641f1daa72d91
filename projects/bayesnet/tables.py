"""Networks as plain tables, and the chance of each of their worlds."""

from collections.abc import Mapping
from typing import NamedTuple

Distribution = dict[str, float]
Assignment = dict[str, str]
World = tuple[str, ...]  # a value for each variable, in the network's order


class Variable(NamedTuple):
    values: tuple[str, ...]
    parents: tuple[str, ...]
    table: dict[tuple[str, ...], Distribution]


Network = dict[str, Variable]

# P(rain, maintenance, train, appointment) in the handout's network. The last varies fastest.
COMMUTE = (
    *(0.2016, 0.0224, 0.0336, 0.0224, 0.3402, 0.0378, 0.0252, 0.0168),
    *(0.0216, 0.0024, 0.0096, 0.0064, 0.1008, 0.0112, 0.0288, 0.0192),
    *(0.0036, 0.0004, 0.0036, 0.0024, 0.0405, 0.0045, 0.027, 0.018),
)
COMMUTE_VALUES = {
    "rain": ("none", "light", "heavy"),
    "maintenance": ("yes", "no"),
    "train": ("on time", "delayed"),
    "appointment": ("attend", "miss"),
}
COMMUTE_ARROWS = {(0, 1), (0, 2), (1, 2), (2, 3)}


def chances(network: Network, forced: Assignment) -> dict[World, float]:
    """The leaves of the probability tree, had these variables been set by decree."""
    names = list(network)
    leaves: dict[World, float] = {(): 1.0}
    for name, (_, parents, table) in network.items():
        places = [names.index(parent) for parent in parents]
        leaves = {
            (*path, value): p * branch
            for path, p in leaves.items()
            for value, branch in (
                {forced[name]: 1.0} if name in forced else table[tuple(path[n] for n in places)]
            ).items()
        }
    return leaves


def named(network: Network, world: World) -> Assignment:
    return dict(zip(network, world, strict=True))


def conditional(
    network: Network, masses: Mapping[World, float], query: str, evidence: Assignment
) -> Distribution | None:
    """By the definition: the mass of (value and evidence) over the mass of the evidence."""

    def mass(*facts: tuple[str, str]) -> float:
        return sum(p for world, p in masses.items() if {*facts} <= named(network, world).items())

    if not (whole := mass(*evidence.items())):
        return None
    return {v: mass((query, v), *evidence.items()) / whole for v in network[query].values}
