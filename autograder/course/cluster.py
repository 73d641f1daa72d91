"""A pool whose processes are the workers of a Dask scheduler."""

import logging
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any

import distributed

from autograder.course import cluster_worker
from autograder.course.cluster_worker import Order
from autograder.course.ledger import version_of
from autograder.judge.parallel import Job, identity, ungraded
from autograder.judge.single import Options
from autograder.spec.errors import UsageError
from autograder.spec.results import Result

CONNECT_SECONDS = 5  # for the scheduler to answer, and again for a first worker to join it
POLL_SECONDS = 5
RESTART_SECONDS = 30  # for a worker to come back, once all are gone


def grade_on_cluster(jobs: Sequence[Job], options: Options, address: str) -> Iterator[Result]:
    """Results in the order of the jobs. Dask gives a lost worker's share to the others."""
    options = options._replace(secret=tuple(path.resolve() for path in options.secret))
    orders = {project: Order(project.name, version_of(project), options) for project, _ in jobs}
    keys = list(map(identity, jobs))
    with _connect(address) as client:
        _check_workers(client, address, list(orders.values()))
        # By priority, so that a worker stays on one project and its server stays warm.
        futures = {
            key: client.submit(cluster_worker.grade, orders[project], work, pure=False, priority=-n)
            for n, (key, (project, work)) in enumerate(dict(zip(keys, jobs, strict=True)).items())
        }
        results: dict[object, Result] = {}
        lost = ""
        try:
            for key in keys:
                if key not in results and not lost:
                    try:
                        results[key] = _result(client, futures.pop(key))
                    except distributed.KilledWorker:
                        results[key] = ungraded(key[0], options, "Its workers kept dying.")
                    except CancelledError:
                        lost = "The connection to the scheduler was lost."
                    except OSError as error:
                        lost = f"The cluster stopped grading: {error}"
                yield results.get(key) or ungraded(key[0], options, lost)
        finally:
            if client.status == "running":
                with suppress(OSError):
                    client.cancel(list(futures.values()))
                    client.run(cluster_worker.stop_servers, on_error="ignore")


def _connect(address: str) -> Any:
    # Its own log repeats, with tracebacks, what is said here in a sentence.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    if not address.rpartition(":")[2].isdecimal() or ":" not in address:
        raise UsageError(f"--scheduler needs an address such as tls://HOST:8786, not {address!r}.")
    # In two steps, to close one that fails: left half open, it stalls Python's exit.
    client: Any = distributed.Client.__new__(distributed.Client)
    try:
        client.__init__(address, timeout=CONNECT_SECONDS, set_as_default=False)
        return client
    except Exception as error:  # what it raises depends on the protocol
        with suppress(Exception):
            client.close()
        raise UsageError(
            f"Cannot reach a Dask scheduler at {address}: {str(error).rstrip('.')}. "
            "See docs/cluster.md."
        ) from error


def _has_workers(client: Any, seconds: float) -> bool:
    try:
        client.wait_for_workers(1, timeout=seconds)
    except TimeoutError:
        return False
    return True


def _check_workers(client: Any, address: str, orders: list[Order]) -> None:
    if not _has_workers(client, CONNECT_SECONDS):
        raise UsageError(f"The scheduler has no workers. Start one with: dask worker {address}")
    for worker, error in client.run(cluster_worker.accept_all, orders, on_error="return").items():
        if isinstance(error, UsageError):
            raise error
        if error and not isinstance(error, OSError):  # one that has just gone does no harm
            raise UsageError(
                f"The worker at {worker} cannot run this grader: {error}. Install the same one."
            )


def _result(client: Any, future: Any) -> Result:
    while True:
        with suppress(TimeoutError):
            result: Result = future.result(timeout=POLL_SECONDS)
            return result
        if not _has_workers(client, RESTART_SECONDS):  # Dask itself would wait for ever
            raise ConnectionError("every worker is gone.")
