"""Looks for luck in the crossword checks: a verdict that changes with the seed or a set's order.

    PYTHONHASHSEED=7 python benchmarks/crossword_luck.py FIRST_SEED LAST_SEED

The grader fixes the hash seed of a student's code, so `verify` cannot vary it. This runs our own
variants (never a student's code) in this process instead, and also shuffles each crossword's
variables. It prints each wrong verdict, and exits with 1 if there is any.
"""

import sys
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from types import ModuleType
from typing import Any

from autograder.authoring.variants import REFERENCE, load_variants
from autograder.judge.shapes import returned_by
from autograder.spec.catalog import find_project
from autograder.spec.checks import Check

PROJECT = find_project("crossword")


@cache
def generated(cases: Callable[[Random], Any], seed: int) -> list[Any]:
    return list(cases(Random(f"{seed} {cases.__name__}")))


class InProcess:
    """As much of a Student as these checks use."""

    def __init__(self, module: ModuleType, seed: int) -> None:
        self.module, self.seed = module, seed

    def call(self, probe: Callable[..., Any], case: Any) -> Any:
        return returned_by(probe).conform(probe(self.module, *case.arguments()))

    def map(self, probe: Callable[..., Any], cases: Callable[[Random], Any]) -> Iterator[Any]:
        return ((case, self.call(probe, case)) for case in generated(cases, self.seed))

    def advise(self, advice: str) -> None:
        pass


def load(name: str, source: bytes) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    exec(source, vars(module))
    return module


def passes(check: Check, student: Any) -> bool:
    try:
        check.run(student)
    except Exception:
        return False
    return True


def wrong_verdicts(seeds: range) -> Iterator[str]:
    support = load("crossword", REFERENCE.apply(PROJECT)["crossword.py"])
    variants = [REFERENCE, *load_variants(PROJECT)]
    modules = [load("generate", variant.apply(PROJECT)["generate.py"]) for variant in variants]
    checks = PROJECT.checks()[1:]
    for seed in seeds:
        support.hash = lambda key, salt=str(seed): hash((salt, key))  # type: ignore[attr-defined]
        for variant, module in zip(variants, modules, strict=True):
            for check in checks:
                right = not variant.caught_by
                judged = right or check.name == variant.caught_by
                if judged and passes(check, InProcess(module, seed)) != right:
                    verdict = "fails" if right else "passes"
                    yield f"On seed {seed}, {variant.name} {verdict} {check.name}."
        generated.cache_clear()


if __name__ == "__main__":
    first, last = map(int, sys.argv[1:])
    sys.exit("\n".join(wrong_verdicts(range(first, last + 1))) or None)
