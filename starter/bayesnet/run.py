"""Asks the commuter's network one question in four ways, and prints the answers side by side."""

import argparse
import random

import bayesnet
from bridge import COMMUTE, as_network, predict_proba
from network import Assignment, Distribution

FACTS = [f"{name}={value}" for name, values in COMMUTE.items() for value in values]


def parse_arguments() -> tuple[Assignment, int, int | None]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("evidence", nargs="*", help=f"what is known, from: {', '.join(FACTS)}")
    parser.add_argument("--samples", type=int, default=10_000, help="for each way of sampling")
    parser.add_argument("--seed", type=int, help="to draw the same samples again")
    arguments = parser.parse_args()
    evidence: Assignment = {}
    for fact in arguments.evidence:
        if fact not in FACTS:
            parser.error(f"{fact!r} is not one of {', '.join(map(repr, FACTS))}")
        name, value = fact.split("=")
        if evidence.setdefault(name, value) != value:
            parser.error(f"{name} cannot have two values")
    if arguments.samples < 1:
        parser.error("--samples must be at least 1")
    return evidence, arguments.samples, arguments.seed


def print_table(query: str, answers: dict[str, Distribution | None]) -> None:
    print(f"\n{query:<12}" + "".join(f"{method:>13}" for method in answers))
    for value in COMMUTE[query]:
        cells = (f"{answer[value]:.4f}" if answer else "-" for answer in answers.values())
        print(f"  {value:<10}" + "".join(f"{cell:>13}" for cell in cells))


def main() -> None:
    evidence, n, seed = parse_arguments()
    random.seed(seed)
    model = bayesnet.commute()
    network = as_network(model, COMMUTE)
    loopy = predict_proba(model, COMMUTE, evidence)
    samples = [bayesnet.sample(network) for _ in range(n)]
    weighted = [bayesnet.weighted_sample(network, evidence) for _ in range(n)]
    kept = sum(evidence.items() <= world.items() for world in samples)
    print(f"Rejection sampling keeps {kept:,} of {n:,} samples.")
    for query in (name for name in network if name not in evidence):
        answers = {
            "enumeration": bayesnet.enumeration(network, query, evidence),
            "pomegranate": loopy[query],
            "rejection": bayesnet.rejection_sampling(network, query, evidence, samples),
            "weighting": bayesnet.likelihood_weighting(network, query, weighted),
        }
        print_table(query, answers)


if __name__ == "__main__":
    main()
