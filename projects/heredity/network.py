"""The family's Bayesian network, as plain tables. A test holds it against pomegranate."""

from itertools import product
from math import prod
from typing import NamedTuple

PRIOR = (0.96, 0.03, 0.01)  # for 0, 1 and 2 copies
SHOWS_TRAIT = (0.01, 0.56, 0.65)
CHILD = {  # by the parents' copies, in either order
    (0, 0): (0.9801, 0.0198, 0.0001),
    (0, 1): (0.495, 0.5, 0.005),
    (0, 2): (0.0099, 0.9802, 0.0099),
    (1, 1): (0.25, 0.5, 0.25),
    (1, 2): (0.005, 0.5, 0.495),
    (2, 2): (0.0001, 0.0198, 0.9801),
}


class Person(NamedTuple):
    name: str
    parents: tuple[str, ...] = ()  # mother and father, or neither
    trait: bool | None = None


Family = list[Person]
Probabilities = dict[str, dict[str, dict[int, float]]]


def weight(family: Family, genes: dict[str, int], traits: dict[str, bool | None]) -> float:
    """P(these genes, and those of these traits that are not None)."""

    def factor(person: Person) -> float:
        parents = sorted(genes[parent] for parent in person.parents)
        own = genes[person.name]
        shows = {True: SHOWS_TRAIT[own], False: 1 - SHOWS_TRAIT[own], None: 1}
        return (CHILD[parents[0], parents[1]] if parents else PRIOR)[own] * shows[
            traits[person.name]
        ]

    return prod(map(factor, family))


def posterior(family: Family) -> Probabilities:
    traits = {person.name: person.trait for person in family}
    worlds = [dict(zip(traits, row, strict=True)) for row in product(range(3), repeat=len(family))]
    weights = [(genes, weight(family, genes, traits)) for genes in worlds]
    total = sum(w for _, w in weights)
    answer: Probabilities = {}
    for name, trait in traits.items():
        gene = {n: sum(w for genes, w in weights if genes[name] == n) / total for n in (2, 1, 0)}
        shows = sum(gene[n] * SHOWS_TRAIT[n] for n in gene) if trait is None else float(trait)
        answer[name] = {"gene": gene, "trait": {True: shows, False: 1 - shows}}
    return answer
