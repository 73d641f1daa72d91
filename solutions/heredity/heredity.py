"""Who carries a gene? Inference by enumeration, in a family's Bayesian network."""

import csv
import sys
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path
from typing import Any, TypedDict

PROBS: dict[str, Any] = {
    # P(copies of the gene), for someone whose parents are unknown
    "gene": {2: 0.01, 1: 0.03, 0: 0.96},
    # P(trait | copies of the gene)
    "trait": {
        2: {True: 0.65, False: 0.35},
        1: {True: 0.56, False: 0.44},
        0: {True: 0.01, False: 0.99},
    },
    # P(what a parent hands down turns into its opposite)
    "mutation": 0.01,
}

COLUMNS = ["name", "mother", "father", "trait"]


class Person(TypedDict):
    name: str
    mother: str | None
    father: str | None
    trait: bool | None  # None if nobody has looked


People = dict[str, Person]
Probabilities = dict[str, dict[str, dict[int, float]]]  # [name]["gene" or "trait"][value]


def joint_probability(
    people: People, one_gene: set[str], two_genes: set[str], have_trait: set[str]
) -> float:
    """The probability of the one world in which everybody is just as these three sets say."""
    # BEGIN SOLUTION
    genes = {name: copies(name, one_gene, two_genes) for name in people}
    p = 1.0
    for name, person in people.items():
        mother, father = person["mother"], person["father"]
        if mother and father:
            p *= inheritance(genes[mother], genes[father])[genes[name]]
        else:
            p *= PROBS["gene"][genes[name]]
        p *= PROBS["trait"][genes[name]][name in have_trait]
    return p
    # END SOLUTION


# BEGIN HELPERS
def copies(name: str, one_gene: set[str], two_genes: set[str]) -> int:
    """How many copies of the gene this person has."""
    return 2 if name in two_genes else 1 if name in one_gene else 0


def passes_on(parent: int) -> float:
    """P(a child gets the gene from a parent with this many copies)."""
    picked = parent / 2
    mutation: float = PROBS["mutation"]
    return picked * (1 - mutation) + (1 - picked) * mutation


def inheritance(mother: int, father: int) -> dict[int, float]:
    """P(a child's copies | the parents' copies)."""
    m, f = passes_on(mother), passes_on(father)
    return {2: m * f, 1: m * (1 - f) + (1 - m) * f, 0: (1 - m) * (1 - f)}


# END HELPERS
def update(
    probabilities: Probabilities,
    one_gene: set[str],
    two_genes: set[str],
    have_trait: set[str],
    p: float,
) -> None:
    """Add this world's probability, p, to each person's totals for what they are in it."""
    # BEGIN SOLUTION
    for name, totals in probabilities.items():
        totals["gene"][copies(name, one_gene, two_genes)] += p
        totals["trait"][name in have_trait] += p
    # END SOLUTION


def normalize(probabilities: Probabilities) -> None:
    """Scale each distribution, in place, so that it sums to 1."""
    # BEGIN SOLUTION
    for distributions in probabilities.values():
        for distribution in distributions.values():
            total = sum(distribution.values())
            for value in distribution:
                distribution[value] /= total
    # END SOLUTION


def powerset(s: Iterable[str]) -> list[set[str]]:
    """Every subset of s."""
    items = list(s)
    return [set(subset) for size in range(len(items) + 1) for subset in combinations(items, size)]


def read_rows(filename: str) -> list[list[str]]:
    """The rows below the header, each as [name, mother, father, trait]."""
    try:
        lines = Path(filename).read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        sys.exit(f"Cannot read {filename} as a CSV file in UTF-8: {error}")
    for separator in ",;\t":
        table = ([cell.strip() for cell in row] for row in csv.reader(lines, delimiter=separator))
        rows = (row for row in table if any(row))
        for row in rows:
            header = [cell.lower() for cell in row]
            if set(COLUMNS) <= set(header):
                records = (dict(zip(header, cells, strict=False)) for cells in rows)
                return [[record.get(column, "") for column in COLUMNS] for record in records]
    sys.exit(f"{filename} needs a header with the columns {', '.join(COLUMNS)}.")


def load_data(filename: str) -> People:
    """The family in a CSV file."""
    traits = {"1": True, "true": True, "0": False, "false": False, "": None}
    people: People = {}
    for name, mother, father, trait in read_rows(filename):
        if not name or name in people:
            sys.exit(f"In {filename}, every row needs a name of its own: see {name!r}.")
        if trait.lower() not in traits:
            sys.exit(f"In {filename}, {name}'s trait is {trait}. It must be 1, 0 or blank.")
        people[name] = Person(
            name=name, mother=mother or None, father=father or None, trait=traits[trait.lower()]
        )
    for name, person in people.items():
        parents = {person["mother"], person["father"]}
        if parents != {None} and not parents <= people.keys():
            sys.exit(f"In {filename}, {name} needs two parents with rows of their own, or none.")
    return people


def infer(people: People) -> Probabilities:
    """Each person's distributions, given the traits that were observed."""
    probabilities: Probabilities = {
        name: {"gene": {2: 0, 1: 0, 0: 0}, "trait": {True: 0, False: 0}} for name in people
    }
    observed = {name for name in people if people[name]["trait"]}
    unknown = {name for name in people if people[name]["trait"] is None}
    for have_trait in (observed | others for others in powerset(unknown)):
        for one_gene in powerset(people):
            for two_genes in powerset(people.keys() - one_gene):
                p = joint_probability(people, one_gene, two_genes, have_trait)
                update(probabilities, one_gene, two_genes, have_trait, p)
    normalize(probabilities)
    return probabilities


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("Usage: python heredity.py data/family0.csv")
    for name, distributions in infer(load_data(sys.argv[1])).items():
        print(f"{name}:")
        for variable, distribution in distributions.items():
            print(f"  {variable.capitalize()}:")
            for value, p in distribution.items():
                print(f"    {value}: {p:.4f}")


if __name__ == "__main__":
    main()
