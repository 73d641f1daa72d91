"""Runs beside the student's heredity.py."""

import io
import sys
from contextlib import redirect_stdout
from typing import Annotated, Any

# [name]["gene" or "trait"][value]
Probabilities = Annotated[
    dict[str, dict[str, dict[int | bool, Annotated[float, "An entry in probabilities"]]]],
    "probabilities, after the call,",
]

KEPT_CHARACTERS = 20_000


def joint(heredity: Any, people: object, *world: set[str]) -> float:
    """joint_probability(people, one_gene, two_genes, have_trait)"""
    return heredity.joint_probability(people, *world)


def update(heredity: Any, probabilities: Probabilities, *world_and_p: object) -> Probabilities:
    """
    update(probabilities, one_gene, two_genes, have_trait, p)
    probabilities
    """
    heredity.update(probabilities, *world_and_p)
    return probabilities


def normalize(heredity: Any, probabilities: Probabilities) -> Probabilities:
    """
    normalize(probabilities)
    probabilities
    """
    heredity.normalize(probabilities)
    return probabilities


def program(heredity: Any, table: str) -> str:
    """main()"""
    with open("family.csv", "w", encoding="utf-8") as file:
        file.write(table)
    sys.argv = ["heredity.py", "family.csv"]
    code = heredity.__loader__.get_code(heredity.__name__)
    with redirect_stdout(io.StringIO()) as output:
        try:
            exec(code, {"__name__": "__main__", "__file__": heredity.__file__})
        except SystemExit as exit:
            if exit.code:
                raise
    return output.getvalue()[-KEPT_CHARACTERS:]
