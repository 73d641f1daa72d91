"""Proves that a project's checks pass right work and fail wrong work."""

import ast
from collections import Counter
from collections.abc import Iterator, Sequence

from autograder.authoring.starter import stale_files, starter_files
from autograder.authoring.variants import REFERENCE, Variant, load_variants
from autograder.judge.parallel import grade_all
from autograder.judge.single import Options
from autograder.judge.submission import Submission
from autograder.spec.errors import suggestion
from autograder.spec.project import IMPORTS, Files, Project
from autograder.spec.results import NOT_STARTED, Result

# Returned by every function at once. The first few are never right, and must earn nothing.
NEVER_RIGHT = [
    'float("nan")',
    'type("Equal", (), {"__eq__": lambda *_: True, "__hash__": lambda _: 0})()',
]
JUNK = [*NEVER_RIGHT, "None", "False", "-1", '"junk"', "[]", "[None]", "[[]]", "{}", "(9, 9)"]


def static_problems(project: Project) -> Iterator[str]:
    """The quick part: it runs no submission."""
    for path in stale_files(project):
        where = path.relative_to(project.folder.parents[1])
        yield f"{where} is out of date. Run: autograder verify --update {project.name}"

    # A function that is defined twice would silently replace the first check.
    tree = ast.parse((project.folder / "checks.py").read_bytes())
    defined = Counter([IMPORTS, *(n.name for n in tree.body if isinstance(n, ast.FunctionDef))])
    yield from (f"{name} is defined twice." for name, count in defined.items() if count > 1)

    checks = [check.name for check in project.checks()]
    variants = load_variants(project)
    for variant in variants:
        variant.apply(project)
        if variant.caught_by not in ["", *checks]:
            near = suggestion(variant.caught_by, checks)
            yield f"{variant.name} is caught_by {variant.caught_by}, which is no check.{near}"
    named = {IMPORTS, *(variant.caught_by for variant in variants)}
    yield from (f"No mistake is caught_by {name}." for name in checks if name not in named)


def graded_problems(
    project: Project, options: Options, seeds: Sequence[int], processes: int
) -> Iterator[str]:
    def grade(submissions: Sequence[Files], seed: int) -> list[Result]:
        jobs = [(project, Submission(files)) for files in submissions]
        return list(grade_all(jobs, options._replace(seed=seed), processes))

    starter, *junk = grade([starter_files(project, answer) for answer in [None, *JUNK]], seeds[0])
    for check in starter.checks[1:]:
        if check.status != "skipped" and check.message != NOT_STARTED:
            yield f'The starter should read "{NOT_STARTED}" on {check.name}: {check.message}'
    if starter.checks[0].status != "passed":
        yield f"The starter cannot be imported: {starter.checks[0].message}"
    for answer, result in zip(JUNK, junk, strict=True):
        yield from _errors(f"Returning {answer}", result)
        if result.passed or (answer in NEVER_RIGHT and result.score):
            yield f"Returning {answer} everywhere earns {result.score} points."

    checks = [check.name for check in project.checks(options.quick)]
    variants = [REFERENCE, *(v for v in load_variants(project) if v.caught_by in ["", *checks])]
    submissions = [variant.apply(project) for variant in variants]
    first = grade(submissions, seeds[0])
    for seed in seeds:
        results = first if seed == seeds[0] else grade(submissions, seed)
        for variant, result, before in zip(variants, results, first, strict=True):
            name = f"On seed {seed}, {variant.name}"
            yield from _errors(name, result)
            yield from _misjudged(name, variant, result)
            for check, was in zip(result.checks, before.checks, strict=True):
                if check.status != was.status:
                    yield f"{name} {check.status} {check.name}; on seed {seeds[0]} it {was.status}."


def _errors(name: str, result: Result) -> Iterator[str]:
    for check in result.checks:
        if check.status == "error":
            yield f"{name} breaks {check.name}: {check.message}\n{check.traceback}".rstrip()


def _misjudged(name: str, variant: Variant, result: Result) -> Iterator[str]:
    for check in result.checks:
        if check.name == variant.caught_by and check.status != "failed":
            yield f"{name} is a mistake, but {check.name} was {check.status}."
        elif not variant.caught_by and check.status == "failed":
            yield f"{name} is right, but failed {check.name}: {check.message}"
