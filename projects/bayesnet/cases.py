"""Small networks with random tables, and questions to ask of them."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from .tables import Assignment, Distribution, Network, Variable, World, chances, conditional, named

DRAWS = 2000
VALUES = [("yes", "no"), ("low", "middle", "high")]

# Each variable as the positions of its parents.
Shape = list[tuple[int, ...]]
SHAPES: list[Shape] = [
    [()],
    [(), (0,)],
    [(), (0,), (1,)],
    [(), (), (1, 0)],  # one effect of two causes, which it lists in another order
    [(), (0,), (0, 1), (2,)],  # the commuter's
    [(), (0,), (0,), (2, 1), (3, 0, 1)],
]


def _either(p: float) -> Distribution:
    return {"yes": p, "no": round(1 - p, 12)}


def _effect(cause: str, if_yes: float, if_no: float) -> Variable:
    return Variable(VALUES[0], (cause,), {("yes",): _either(if_yes), ("no",): _either(if_no)})


def _cause(p: float) -> Variable:
    return Variable(VALUES[0], (), {(): _either(p)})


# Each effect follows its cause closely, so that a sampler which forgets this is far out.
CHAIN = {"C": _cause(0.7), "B": _effect("C", 0.9, 0.2), "A": _effect("B", 0.1, 0.8)}
CERTAIN = {"A": _cause(0.5), "B": _effect("A", 1, 0.5), "C": _effect("B", 1, 0)}
RARE = {"A": _cause(0.3), "B": _effect("A", 2e-9, 1e-9), "C": _effect("B", 1e-9, 0.5)}


class Case(NamedTuple):
    network: Network
    given: dict[str, object]  # the call's other arguments, by name
    worlds: dict[World, float]  # the joint probabilities, or for a sampler its chances
    answer: Distribution | None = None

    def arguments(self) -> tuple[object, ...]:
        return {name: tuple(variable) for name, variable in self.network.items()}, self.given

    def setup(self) -> str:
        imports = "from collections import Counter\nfrom network import Variable"
        variables = [f"    {name!r}: {variable}," for name, variable in self.network.items()]
        return "\n".join([imports, "network = {", *variables, "}", *self._given()])

    def _given(self) -> list[str]:
        return [f"{name} = {value!r}" for name, value in self.given.items() if name != "joints"]

    def __str__(self) -> str:
        lines = []
        for name, (_, parents, table) in self.network.items():
            for values, row in table.items():
                given = ", ".join(map("=".join, zip(parents, values, strict=True)))
                lines.append(f"P({name}{given and ' | '}{given}) = {row}")
        return "\n".join(lines + self._given())


class Commute:
    def arguments(self) -> tuple[object, ...]:
        return ()

    def setup(self) -> str:
        return "from itertools import product\nworlds = list(product(range(3), *[range(2)] * 3))"

    def __str__(self) -> str:
        return "The handout's network"


def _row(random: Random, values: tuple[str, ...]) -> Distribution:
    cuts = [0, *sorted(random.sample(range(1, 20), len(values) - 1)), 20]
    entries = [(value, (b - a) / 20) for value, (a, b) in zip(values, pairwise(cuts), strict=True)]
    return dict(random.sample(entries, len(entries)))


def network_of(random: Random, shape: Shape) -> Network:
    names = random.sample("ABCDEF", len(shape))
    network: Network = {}
    for number, (name, places) in enumerate(zip(names, shape, strict=True)):
        values = VALUES[number == len(shape) // 2]
        parents = tuple(names[place] for place in places)
        rows = product(*(network[parent].values for parent in parents))
        network[name] = Variable(values, parents, {row: _row(random, values) for row in rows})
    return network


def _networks(random: Random, shapes: list[Shape]) -> list[Network]:
    return sorted([*(network_of(random, shape) for shape in shapes), CERTAIN], key=len)


def _evidence(random: Random, network: Network, names: list[str]) -> Assignment:
    return {name: random.choice(network[name].values) for name in names}


def _questions(random: Random, network: Network) -> Iterator[tuple[str, Assignment]]:
    for size, query in product(range(len(network)), network):
        others = random.sample([name for name in network if name != query], size)
        yield query, _evidence(random, network, others)
    if network is CERTAIN:
        yield "A", {"B": "no"}  # leaves a value with no chance
        yield "A", {"B": "yes", "C": "no"}  # impossible
    if network is RARE:
        yield "A", {"B": "yes", "C": "yes"}


def _in_any_order(random: Random, world: Assignment) -> Assignment:
    return {name: world[name] for name in random.sample(list(world), len(world))}


def worlds(random: Random) -> Iterator[Case]:
    for network in [*_networks(random, SHAPES), RARE]:
        for world, p in chances(network, {}).items():
            yield Case(network, {"world": _in_any_order(random, named(network, world))}, {world: p})


def questions(random: Random) -> Iterator[Case]:
    for network in [*_networks(random, SHAPES), RARE]:
        joints = chances(network, {})
        for query, evidence in _questions(random, network):
            given: dict[str, object] = {"query": query, "evidence": evidence, "joints": joints}
            yield Case(network, given, joints, conditional(network, joints, query, evidence))


def priors(random: Random) -> Iterator[Case]:
    for network in [*_networks(random, SHAPES[:2] + SHAPES[3:4]), CHAIN]:
        yield Case(network, {"n": DRAWS}, chances(network, {}))


def fixed_evidence(random: Random) -> Iterator[Case]:
    pair, causes = network_of(random, SHAPES[1]), network_of(random, SHAPES[3])
    for network, evidence in [
        (pair, {}),
        (pair, _evidence(random, pair, list(pair))),
        (CHAIN, {"B": "no"}),
        (CHAIN, {"A": "yes", "C": "no"}),
        (CERTAIN, {"B": "no"}),  # half of the samples weigh nothing
        (causes, _evidence(random, causes, list(causes)[2:])),
    ]:
        yield Case(network, {"evidence": evidence, "n": DRAWS}, chances(network, evidence))


def _some(random: Random, among: dict[World, float], n: int) -> list[World]:
    return random.choices(list(among), list(among.values()), k=n)


def drawn_samples(random: Random) -> Iterator[Case]:
    for network in _networks(random, SHAPES[:5]):
        joints = chances(network, {})
        for (query, evidence), n in product(list(_questions(random, network)), [1, 12]):
            drawn = _some(random, joints, n)
            samples = [named(network, world) for world in drawn]
            given: dict[str, object] = {"query": query, "evidence": evidence, "samples": samples}
            yield Case(network, given, {}, conditional(network, Counter(drawn), query, evidence))


def weighted_samples(random: Random) -> Iterator[Case]:
    for network in [*_networks(random, SHAPES[:5]), RARE]:
        joints = chances(network, {})
        for (query, evidence), n in product(list(_questions(random, network)), [1, 8]):
            forced = chances(network, evidence)
            drawn = _some(random, forced, n)
            weight = {world: float(f"{joints[world] / forced[world]:.12g}") for world in drawn}
            masses = {world: drawn.count(world) * weight[world] for world in drawn}
            samples = [(named(network, world), weight[world]) for world in drawn]
            given: dict[str, object] = {"query": query, "samples": samples}
            yield Case(network, given, {}, conditional(network, masses, query, {}))
