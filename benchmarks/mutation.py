"""Grades every small mutation of the reference solutions, to find holes in the checks.

    python benchmarks/mutation.py [PROJECT...] [--jobs N]

mutmut's operators change what students write: the marked blocks. A mutant that keeps full marks is
a hole to close, unless it obeys the handout. Those are recorded in the solution's variants.toml:

    [[harmless]]
    why = "Either of two equal moves is right"
    mutants = ['best_move: if value >= best:']

The exit status is 1 if any survivor is not recorded, or any record is out of date.
"""

import argparse
import ast
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from difflib import SequenceMatcher
from itertools import chain

import libcst
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators
from tabulate import tabulate

from autograder.authoring.starter import reference, student_lines
from autograder.authoring.variants import REFERENCE, harmless_mutants
from autograder.judge.parallel import available_cores
from autograder.judge.single import Judge, Options
from autograder.judge.submission import Submission
from autograder.spec.catalog import chosen_projects
from autograder.spec.project import Files, Project


def nodes_within(node: libcst.CSTNode) -> Iterator[libcst.CSTNode]:
    if not isinstance(node, libcst.Annotation):
        yield node
        for child in node.children:
            yield from nodes_within(child)


def mutations(source: str) -> Iterator[tuple[int, str]]:
    """Each changed line's number, with the whole changed source."""
    wrapper, theirs = MetadataWrapper(libcst.parse_module(source)), student_lines(source)
    positions = wrapper.resolve(PositionProvider)
    for node in nodes_within(wrapper.module):
        if (line := positions[node].start.line) in theirs:
            for kind, _, operator in mutation_operators:
                for changed in operator(node) if isinstance(node, kind) else []:
                    mutated = wrapper.module.deep_replace(node, changed)
                    yield line, wrapper.module.code_for_node(mutated)


def describe(source: str, line: int, mutated: str) -> str:
    """A name that outlasts edits elsewhere in the file."""
    holders = [
        node.name
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef) and node.lineno <= line <= (node.end_lineno or 0)
    ]
    old, new = ([each.strip() for each in text.splitlines()] for text in (source, mutated))
    changes = [
        " ".join(new[c:d]) or f"without {' '.join(old[a:b])}"
        for tag, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes()
        if tag != "equal"
    ]
    return f"{holders[0] if holders else 'module'}: {' '.join(changes)}"


def mutants(project: Project) -> list[tuple[str, Files]]:
    files, sources = REFERENCE.apply(project), reference(project)
    made = {}
    for name in files:
        source = sources[name].decode()
        for line, mutated in mutations(source):
            try:
                compile(mutated, name, "exec")
            except SyntaxError:  # too easy to count
                continue
            made[mutated] = describe(source, line, mutated), files | {name: mutated.encode()}
    return list(made.values())


def survivors_among(project: Project, share: list[tuple[str, Files]]) -> list[str]:
    """The first failure is enough: a mutant that loops would otherwise do so in every check."""
    alive, checks = [], sorted(project.checks(), key=lambda check: check.trains)
    with closing(Judge(project, Options("none", seed=1))) as judge:
        for name, files in share:
            with closing(judge.run(Submission(files), checks)) as results:
                failure = next((each for each in results if each.status != "passed"), None)
            if failure is None:
                alive.append(name)
            elif failure.status == "error":
                raise RuntimeError(f"{project.name}: {name!r} broke a check. {failure.message}")
    return alive


def survivors(project: Project, made: list[tuple[str, Files]], processes: int) -> list[str]:
    shares = [made[start::processes] for start in range(processes)]
    with ProcessPoolExecutor(processes) as pool:
        return sorted(chain(*pool.map(survivors_among, [project] * processes, shares)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", nargs="*")
    parser.add_argument("--jobs", type=int, default=available_cores())
    arguments = parser.parse_args()
    rows: dict[str, tuple[int, ...]] = {}
    stale = False
    for project in chosen_projects(arguments.projects):
        made, harmless = mutants(project), harmless_mutants(project)
        alive = survivors(project, made, arguments.jobs)
        holes = [name for name in alive if name not in harmless]
        for name in holes:
            print(f"{project.name} survives {name!r}", flush=True)
        for name in sorted(harmless.difference(alive)):
            print(f"{project.name} records a mutant that is caught or gone: {name!r}", flush=True)
            stale = True
        rows[project.name] = len(made), len(made) - len(alive), len(alive) - len(holes), len(holes)
    rows["all"] = total = tuple(map(sum, zip(*rows.values(), strict=True)))
    headers = ["project", "mutants", "caught", "harmless", "unexplained"]
    print(tabulate([[name, *row] for name, row in rows.items()], headers, tablefmt="github"))
    return int(stale or total[-1] > 0)


if __name__ == "__main__":
    sys.exit(main())
