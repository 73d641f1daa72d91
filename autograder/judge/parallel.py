"""Many submissions at once, on several processes that each keep a warm server."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection, wait

from autograder.judge.single import Judge, Options
from autograder.judge.submission import Submission
from autograder.judge.verdict import ATTEMPTS, outcome
from autograder.spec.project import Project
from autograder.spec.results import Result

Job = tuple[Project, Submission]
Pool = Callable[[Sequence[Job], Options], Iterator[Result]]  # results in the order of the jobs


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def identity(job: Job) -> tuple[Project, object, str]:
    """Equal for submissions that need grading only once."""
    project, (files, problem) = job
    return project, frozenset(files.items()), problem


def ungraded(project: Project, options: Options, reason: str) -> Result:
    checks = project.checks(options.quick)
    return Result(project.name, tuple(outcome(check, "error", reason) for check in checks))


def grade_all(jobs: Sequence[Job], options: Options, processes: int) -> Iterator[Result]:
    """Results in the order of the jobs. Identical submissions are graded once."""
    keys = list(map(identity, jobs))
    first: dict[object, int] = {}
    originals = [first.setdefault(key, index) for index, key in enumerate(keys)]
    for project in {project for project, _ in jobs}:
        project.checks()  # loaded once, before the processes fork
    results: dict[int, Result] = {}
    finished = _as_finished({index: jobs[index] for index in first.values()}, options, processes)
    try:
        for index in originals:
            while index not in results:
                results.update([next(finished)])
            yield results[index]
    finally:
        finished.close()


def _as_finished(
    jobs: dict[int, Job], options: Options, processes: int
) -> Generator[tuple[int, Result], None, None]:
    """Unlike the standard pools, this loses nothing when a process dies."""
    waiting = deque((index, 1) for index in jobs)
    idle: list[Connection] = []
    busy: dict[Connection, tuple[int, int]] = {}
    judges: list[Process] = []
    try:
        while waiting or busy:
            while waiting and len(busy) < processes:
                if not idle:
                    ours, theirs = Pipe()
                    judges.append(Process(target=_serve, args=(theirs, [ours, *busy], options)))
                    judges[-1].start()
                    theirs.close()
                    idle.append(ours)
                pipe = idle.pop()
                busy[pipe] = waiting.popleft()
                with suppress(OSError):  # noticed below
                    pipe.send(jobs[busy[pipe][0]])
            for pipe in [each for each in wait(list(busy)) if isinstance(each, Connection)]:
                index, attempt = busy.pop(pipe)
                try:
                    result = pipe.recv()
                    idle.append(pipe)
                except (EOFError, OSError):
                    pipe.close()
                    if attempt < ATTEMPTS:
                        waiting.appendleft((index, attempt + 1))
                        continue
                    result = ungraded(jobs[index][0], options, "The grader's process kept dying.")
                yield index, result
    finally:
        for judge in judges:
            judge.terminate()
        for judge in judges:
            judge.join()


def _serve(pipe: Connection, inherited: list[Connection], options: Options) -> None:
    for other in inherited:  # or this process would outlive a parent that was killed
        other.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _leave)
    judge = None
    try:
        with suppress(EOFError, BrokenPipeError, ConnectionResetError):
            while True:
                project, submission = pipe.recv()
                if judge and judge.project != project:
                    judge.close()
                    judge = None
                judge = judge or Judge(project, options)
                pipe.send(judge.grade(submission))
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        if judge:
            judge.close()


def _leave(*_: object) -> None:
    raise SystemExit
