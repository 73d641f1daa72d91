"""Notices when a student saves their work."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from autograder.judge.single import own_submission
from autograder.spec.errors import UsageError
from autograder.spec.project import Project

QUIET_MS = 20  # an editor's save is several changes in a row
LOOK_ANYWAY_MS = 1000  # for subfolders, and for shared drives that report no changes


def saves(project: Project, folder: Path) -> Iterator[None]:
    """Yields at once, and then whenever the files that are checked have changed."""
    last = own_submission(project, folder)
    yield
    changes = watchfiles.watch(
        folder,
        recursive=False,  # a data set or an environment could use up the system's watches
        step=QUIET_MS,
        rust_timeout=LOOK_ANYWAY_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for _ in changes:
        now = last
        with suppress(UsageError):  # in the middle of a save
            now = own_submission(project, folder)
        if now != last:
            last = now
            yield
