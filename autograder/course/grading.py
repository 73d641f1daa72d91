"""Grades the pushes in a ledger."""

import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from autograder.course.config import Course
from autograder.course.ledger import Grading, Ledger, Push, grading_of
from autograder.judge.parallel import Pool
from autograder.judge.single import Options

SAVE_SECONDS = 5  # at most this much grading is done again after a crash
PUSHES_IN_MEMORY = 2000

Kind = Literal["cpu", "gpu"]  # the runner that a project asks for


def gradable(course: Course, ledger: Ledger) -> list[Push]:
    """One push for each commit that counts, project by project so that servers stay warm."""
    pushes = {push.key: push for push in ledger.pushes() if push.counts}
    return [push for name in course.assignments for push in pushes.values() if push.project == name]


def ungraded(course: Course, ledger: Ledger) -> list[Push]:
    """An incomplete result is tried again by every sync."""
    done = {key for key, grading in ledger.gradings().items() if grading.complete}
    return [push for push in gradable(course, ledger) if push.key not in done]


def kind_of(course: Course, push: Push) -> Kind:
    return "gpu" if course.assignments[push.project].project.asks_for_gpu else "cpu"


def in_shard(push: Push, index: int, count: int) -> bool:
    """By the push alone, so that shards agree even if they see the ledger at different times."""
    return zlib.crc32(repr(push.key).encode()) % count == index - 1


def grade_pushes(
    course: Course, ledger: Ledger, pushes: list[Push], options: Options, pool: Pool
) -> Iterator[Grading]:
    for start in range(0, len(pushes), PUSHES_IN_MEMORY):
        some = pushes[start : start + PUSHES_IN_MEMORY]
        jobs = [
            (course.assignments[push.project].project, ledger.submission(push)) for push in some
        ]
        for push, job, result in zip(some, jobs, pool(jobs, options), strict=True):
            yield grading_of(push, job[0], result)


def saved_as_they_come(
    gradings: Iterable[Grading], save: Callable[[list[Grading]], None]
) -> Iterator[Grading]:
    unsaved: list[Grading] = []
    saved_at = time.monotonic()
    try:
        for grading in gradings:
            unsaved.append(grading)
            if time.monotonic() - saved_at > SAVE_SECONDS:
                batch, unsaved, saved_at = unsaved, [], time.monotonic()
                save(batch)
            yield grading
    finally:
        save(unsaved)


def recorder(ledger: Ledger, into: Ledger) -> Callable[[list[Grading]], None]:
    """Saves a commit's first result, and its first complete one. Any other says nothing new."""
    complete = {key: grading.complete for key, grading in ledger.gradings().items()}

    def save(gradings: list[Grading]) -> None:
        news = []
        for grading in gradings:
            if grading.key not in complete or grading.complete > complete[grading.key]:
                complete[grading.key] = grading.complete
                news.append(grading)
        into.add_gradings(news)

    return save
