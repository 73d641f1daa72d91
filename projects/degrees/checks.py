"""Any shortest path passes: each step is verified, and then the length."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from autograder.spec import Student, check, expect, fail

from . import cases, probes
from .cases import Query

Path = Sequence[Sequence[str]]


def flaw(query: Query, path: Path) -> str | None:
    """Why this is no path from the source to the target, if it is none."""
    cast, here = query.cast, query.source
    for number, step in enumerate(path, start=1):
        if len(step) != 2 or step[0] not in cast.stars or step[1] not in cast.names:
            return f"Step {number} is not a pair (movie_id, person_id), in that order."
        film, there = step
        for person in (here, there):
            if person not in cast.stars[film]:
                return f"Step {number} goes through film {film}, which lacks {cast.label(person)}."
        here = there
    if here != query.target:
        return f"The path ends at {cast.label(here)}, not at {cast.label(query.target)}."
    return None


def expect_paths(
    student: Student, queries: Callable[[Random], Iterator[Query]], shortest: bool = True
) -> None:
    for query, path in student.map(probes.search, queries):
        if path is None:
            fail(
                "These two are connected, but you found no path.",
                expected=query.example(),
                got=None,
            )
        if problem := flaw(query, path):
            fail(problem, expected=query.example(), got=path)
        if shortest and len(path) != query.distance:
            problem = f"Your path has {len(path)} steps, but {query.distance} would do."
            fail(problem, expected=query.example(), got=path)
        if any(isinstance(step, list) for step in path):
            student.advise("Make each step a tuple, as neighbors_for_person does, not a list.")


@check(points=2, hint="Trace your code by hand on this cast. When does it notice the target?")
def co_stars(student: Student) -> None:
    """shortest_path links two actors in one film by a single step"""
    expect_paths(student, cases.co_stars)


@check(points=2, hint="Read your path aloud from the source. Is each step one that can be taken?")
def real_steps(student: Student) -> None:
    """shortest_path leads from source to target, one shared film at a time"""
    expect_paths(student, cases.indirect, shortest=False)


@check(points=3, hint="In what order must people be explored, for the nearest to come first?")
def fewest_steps(student: Student) -> None:
    """shortest_path takes the fewest steps when there are several routes"""
    expect_paths(student, cases.detours)


@check(points=1, hint="Does anything stop your search early? Is anyone explored more than once?")
def long_paths(student: Student) -> None:
    """shortest_path finds a path however long it is"""
    expect_paths(student, cases.long_chains)


@check(points=3, hint="What should happen once everyone within reach has been explored, once?")
def unconnected(student: Student) -> None:
    """shortest_path returns None when no path exists"""
    for _, path in student.map(probes.search, cases.strangers):
        expect(path is None, "No path links these two.", expected=None, got=path)
    # Returning None is worth nothing in a function that never returns anything else.
    query = next(cases.co_stars(Random(0)))
    if student.call(probes.search, query) is None:
        fail(
            "None means that no path exists, but here one does.", expected=query.example(), got=None
        )


@check(points=1, hint="How many films does it take to get to where you already are?")
def same_person(student: Student) -> None:
    """shortest_path returns an empty list from a person to themselves"""
    for _, path in student.map(probes.search, cases.oneself):
        expect(path == [], "The source is the target already.", expected=[], got=path)
