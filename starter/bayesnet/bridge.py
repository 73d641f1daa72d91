"""Between pomegranate, which numbers variables and values, and our networks, which name them."""

import warnings
from itertools import product

import torch
from network import Assignment, Distribution, Network, Variable
from pomegranate.bayesian_network import BayesianNetwork

Names = dict[str, tuple[str, ...]]  # each variable's values, all in pomegranate's order

COMMUTE: Names = {
    "rain": ("none", "light", "heavy"),
    "maintenance": ("yes", "no"),
    "train": ("on time", "delayed"),
    "appointment": ("attend", "miss"),
}


def as_network(model: BayesianNetwork, names: Names) -> Network:
    """The model's arrows and tables, as plain Python."""
    name_of = dict(zip(model.distributions, names, strict=True))
    network = {}
    for node, name in name_of.items():
        parents = tuple(name_of[parent] for parent, child in model.edges if child is node)
        rows = node.probs[0].reshape(-1, len(names[name])).tolist()
        table = {
            # In pomegranate's 32 bits, 0.7 is 0.699999988.
            given: {value: round(p, 6) for value, p in zip(names[name], row, strict=True)}
            for given, row in zip(product(*(names[p] for p in parents)), rows, strict=True)
        }
        network[name] = Variable(names[name], parents, table)
    return network


def predict_proba(
    model: BayesianNetwork, names: Names, evidence: Assignment
) -> dict[str, Distribution]:
    """What loopy belief propagation makes of each variable, given the evidence."""
    known = [names[name].index(evidence[name]) if name in evidence else -1 for name in names]
    rows = torch.tensor([known])
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The PyTorch API of MaskedTensors is in prototype")
        masked = torch.masked.MaskedTensor(rows, mask=rows >= 0)  # type: ignore[no-untyped-call]
        beliefs = model.predict_proba(masked)
    return {
        name: dict(zip(names[name], belief[0].tolist(), strict=True))
        for name, belief in zip(names, beliefs, strict=True)
    }
