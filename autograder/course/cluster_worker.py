"""What runs on a Dask worker. It grades with its own copy of the checks, in its own sandbox."""

import socket
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from queue import Empty, SimpleQueue

from autograder.course.ledger import version_of
from autograder.judge.single import Judge, Options
from autograder.judge.submission import Submission
from autograder.runner.choice import best_sandbox
from autograder.runner.launcher import LaunchError
from autograder.spec.catalog import find_project
from autograder.spec.errors import UsageError
from autograder.spec.project import Project
from autograder.spec.results import Result


@dataclass(frozen=True)
class Order:
    project: str  # by name: the worker's checkout may lie elsewhere
    version: str
    options: Options = field(repr=False)  # Dask logs a failed task's arguments, and one is the seed


_idle: SimpleQueue[tuple[Order, Judge]] = SimpleQueue()  # at most one for each thread
_loaded: dict[str, str] = {}  # Python keeps the checks that it first imported
_sandbox = cache(best_sandbox)


def _accepted(order: Order) -> tuple[Project, Options]:
    """Raises UsageError unless this worker would grade it just as the sender would."""
    worker = f"A worker on {socket.gethostname()}"
    try:
        project = find_project(order.project)
    except UsageError as error:
        raise UsageError(f"{worker} needs this course's checkout. {error}") from None
    on_disk = version_of.__wrapped__(project)  # uncached: a worker outlives edits
    for version in (on_disk, _loaded.get(project.name, on_disk)):
        if version != order.version:
            raise UsageError(
                f"{worker} has version {version} of the {project.name} checks, and this machine "
                f"has {order.version}. Give both the same checkout, and restart the worker."
            )
    if order.options.isolation == "none":
        return project, order.options
    try:
        return project, order.options._replace(isolation=_sandbox())
    except LaunchError as error:
        raise UsageError(
            f"{worker} has no sandbox: {str(error).rstrip('.')}. See docs/sandbox.md. If you trust "
            "every submission with the workers' files and network, add --no-sandbox."
        ) from None


def accept_all(orders: list[Order]) -> None:
    for order in orders:
        _accepted(order)


def grade(order: Order, submission: Submission) -> Result:
    judge = _judge_for(order)
    try:
        result = judge.grade(submission)
    except BaseException:
        judge.close()
        raise
    _idle.put((order, judge))
    return result


def _judge_for(order: Order) -> Judge:
    with suppress(Empty):
        last_order, judge = _idle.get_nowait()
        if last_order == order:
            return judge
        judge.close()
    project, options = _accepted(order)  # again, for a worker that joined late
    _loaded[project.name] = order.version
    return Judge(project, options)


def stop_servers() -> None:
    with suppress(Empty):
        while True:
            _idle.get_nowait()[1].close()
