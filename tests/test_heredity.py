import sys
from itertools import product
from random import Random

import pytest
import torch
from pomegranate.bayesian_network import BayesianNetwork
from pomegranate.distributions import Categorical, ConditionalCategorical
from support import ROOT, run

from projects.heredity import cases, network

SOLUTION = ROOT / "solutions/heredity"


def in_pomegranate(family):
    """The handout's model, built from its prose rather than from the judge's tables."""

    def table(rows):
        return torch.tensor(rows, dtype=torch.float64)

    gives = [0.01, 0.5, 0.99]
    child = [[[(1 - m) * (1 - f), m + f - 2 * m * f, m * f] for f in gives] for m in gives]
    genes = {
        person.name: ConditionalCategorical([table(child)])
        if person.parents
        else Categorical(table([[0.96, 0.03, 0.01]]))
        for person in family
    }
    traits = {
        name: ConditionalCategorical([table([[0.99, 0.01], [0.44, 0.56], [0.35, 0.65]])])
        for name in genes
    }
    edges = [(genes[parent], genes[person.name]) for person in family for parent in person.parents]
    edges += [(genes[name], traits[name]) for name in genes]
    return BayesianNetwork([*genes.values(), *traits.values()], edges)


def probabilities(family, rows):
    return in_pomegranate(family).log_probability(torch.tensor(rows)).exp().tolist()


@pytest.mark.parametrize("worlds", [cases.unrelated, cases.trios, cases.families])
def test_joint_probabilities_agree_with_pomegranate(worlds):
    for family, world, expected in worlds(Random(1)):
        names = [person.name for person in family]
        row = [world.genes[name] for name in names] + [int(world.traits[name]) for name in names]
        assert probabilities(family, [row]) == [pytest.approx(expected, rel=1e-5, abs=0)]


def test_posteriors_agree_with_pomegranate():
    # Its own inference is approximate on networks with loops, so its joints are summed instead.
    for family, answer in cases.runs(Random(1)):
        traits = [[0, 1] if person.trait is None else [int(person.trait)] for person in family]
        rows = list(product(*[range(3)] * len(family), *traits))
        weights = probabilities(family, rows)
        columns = product(["gene", "trait"], [person.name for person in family])
        for column, (variable, name) in enumerate(columns):
            for value, p in answer[name][variable].items():
                share = sum(w for row, w in zip(rows, weights, strict=True) if row[column] == value)
                assert p == pytest.approx(share / sum(weights), rel=1e-5)


def test_the_handouts_examples():
    family = [
        network.Person("Hazel"),
        network.Person("Alder"),
        network.Person("Rowan", ("Hazel", "Alder")),
    ]
    genes, traits = (
        {"Hazel": 2, "Alder": 0, "Rowan": 1},
        {"Hazel": True, "Alder": False, "Rowan": False},
    )
    handout = (ROOT / "projects/heredity/README.md").read_text()
    assert f"{network.weight(family, genes, traits):.8f}" in handout
    printed = run(sys.executable, "heredity.py", "data/family0.csv", cwd=SOLUTION).stdout
    assert printed.partition("Hazel")[0] in handout


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("\ufeffname,mother,father,trait\r\n\r\nOak,,, 1\r\n,,,\r\n", "2: 0.1976"),
        ("name,mother,father,trait\nOak,Elm,,1\n", "Oak needs two parents"),
        ("name,mother,father,trait\nOak,,,yes\n", "must be 1, 0 or blank"),
        ("Our family\nName;Mother;Father;Trait\nOak;;;TRUE\n", "2: 0.1976"),
        ("name,mum,dad,trait\nOak,,,1\n", "needs a header with the columns"),
    ],
)
def test_a_family_file_is_read_or_the_cause_is_named(tmp_path, table, said):
    (tmp_path / "family.csv").write_text(table)
    done = run(sys.executable, SOLUTION / "heredity.py", tmp_path / "family.csv")
    assert said in done.stdout + done.stderr
