"""What the commands that run other people's code have in common."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from functools import partial
from importlib.util import find_spec
from typing import TypeVar

from autograder.judge.parallel import Pool, available_cores, grade_all
from autograder.output.log import note
from autograder.runner.choice import SANDBOX_ADVICE, best_sandbox
from autograder.runner.launcher import Isolation, LaunchError
from autograder.spec.errors import UsageError

NO_SANDBOX = f"""\
Other people's code needs a sandbox, and none starts here: {{reason}}.
{SANDBOX_ADVICE}
If you trust every submission with your files and your network, add --no-sandbox."""

Item = TypeVar("Item")


def chosen_pool(arguments: Namespace) -> tuple[Isolation, Pool]:
    """Where and how student code is to run. With no sandbox, it refuses."""
    if (address := getattr(arguments, "scheduler", None)) is not None:
        return _cluster_pool(address, arguments)
    try:
        isolation: Isolation = "none" if arguments.no_sandbox else best_sandbox()
    except LaunchError as error:
        raise UsageError(NO_SANDBOX.format(reason=str(error).rstrip("."))) from error
    return isolation, partial(grade_all, processes=arguments.jobs or available_cores())


def _cluster_pool(address: str, arguments: Namespace) -> tuple[Isolation, Pool]:
    if not find_spec("distributed"):
        raise UsageError('--scheduler needs Dask: python -m pip install "ai-autograder[dask]"')
    from autograder.course.cluster import grade_on_cluster

    if arguments.jobs:
        note("--jobs has no effect with --scheduler: every worker is used.")
    # Each worker swaps "nested" for the best sandbox that it has. None is needed here.
    return "none" if arguments.no_sandbox else "nested", partial(grade_on_cluster, address=address)


def with_progress(results: Iterable[Item], total: int) -> Iterable[Item]:
    if not sys.stderr.isatty():
        return results
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # no thread, since the judges are forked
    return tqdm(results, "Grading", total, leave=False, unit=" submissions")
