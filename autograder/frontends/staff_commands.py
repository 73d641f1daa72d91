"""grade and demo."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from autograder.course.class_folder import ClassFolder, grade_entries, read_class
from autograder.judge.display import plain
from autograder.judge.parallel import available_cores
from autograder.judge.single import Options
from autograder.output.feedback import feedback
from autograder.output.json_lines import result_line
from autograder.runner.choice import best_sandbox
from autograder.runner.launcher import Isolation, LaunchError
from autograder.spec.catalog import chosen_projects
from autograder.spec.errors import UsageError
from autograder.spec.results import Result

NO_SANDBOX = """\
Other people's code needs a sandbox, and none starts here: {reason}.
  Debian, Ubuntu:         sudo apt install bubblewrap
  Ubuntu 24.04 also:      sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
  Windows, macOS, Docker: use WSL 2, a Linux virtual machine or a privileged container
If you trust every submission with your files and your network, add --no-sandbox."""


def _note(text: str) -> None:
    print(plain(text), file=sys.stderr)


def run_grade(arguments: Namespace) -> int:
    projects = chosen_projects([arguments.project] if arguments.project else [])
    found = read_class(arguments.folder, projects)
    try:
        isolation: Isolation = "none" if arguments.no_sandbox else best_sandbox()
    except LaunchError as error:
        raise UsageError(NO_SANDBOX.format(reason=str(error).rstrip("."))) from error
    seed = _secret_seed() if arguments.seed is None else arguments.seed
    options = Options(isolation, seed, arguments.quick, secret=(arguments.folder, Path.cwd()))
    for note in found.notes:
        _note(note)

    results = []
    for student, result in _graded(found, options, arguments.jobs):
        results.append((student, result))
        if arguments.json:
            print(result_line(result, student), flush=True)
    if not arguments.json:
        _show(found, results, [each for each in results if arguments.details])
    return _status(results)


def run_demo(arguments: Namespace) -> int:
    from autograder.authoring.sample_class import write_sample_class

    projects = chosen_projects(arguments.projects)
    try:
        isolation = best_sandbox()
    except LaunchError as error:
        isolation = "none"
        _note(f"No sandbox here ({error}). The sample class is our own code, so it runs without.")
    with TemporaryDirectory(prefix="autograder-demo-") as root:
        write_sample_class(Path(root), projects)
        found = read_class(Path(root), projects)
        options = Options(isolation, quick=arguments.quick)
        results = list(_graded(found, options, arguments.jobs))
    # One failure from each project shows what students read.
    examples = {
        result.project: (student, result)
        for student, result in results
        if sum(check.status == "failed" for check in result.checks) == 1
    }
    _show(found, results, examples.values())
    return _status(results)


def _secret_seed() -> int:
    from autograder.course.seed import new_seed, stored_seed

    try:
        return stored_seed()
    except OSError as error:
        seed = new_seed()
        _note(f"Cannot keep a seed in {error.filename}. To repeat this run, add --seed {seed}")
        return seed


def _graded(found: ClassFolder, options: Options, jobs: int | None) -> Iterator[tuple[str, Result]]:
    results = grade_entries(found.entries, options, jobs or available_cores())
    if not sys.stderr.isatty():
        return results
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # no thread, since the judges are forked
    return iter(tqdm(results, "Grading", len(found.entries), leave=False, unit=" submissions"))


def _show(
    found: ClassFolder, results: list[tuple[str, Result]], detailed: Iterable[tuple[str, Result]]
) -> None:
    from autograder.output.tables import class_table, one_line

    for student, result in detailed:
        print(f"===== {one_line(student)}: {result.project} =====\n{feedback(result)}\n")
    print(class_table(found.students, results))


def _status(results: list[tuple[str, Result]]) -> int:
    incomplete = [(student, result) for student, result in results if not result.complete]
    for student, result in incomplete:
        reason = next(check.message for check in result.checks if check.status == "error")
        _note(f"{student}/{result.project} is incomplete, not a zero. {reason}")
    return 3 if incomplete else 0
