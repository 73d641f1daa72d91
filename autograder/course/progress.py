"""What a student's own checks last said, for `list`. It decides no grade."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_state_path

from autograder.spec.project import Project
from autograder.spec.results import Result


class Progress(NamedTuple):
    score: int
    max_score: int  # of all the checks, even if some were left out
    submitted: float | None  # when, in seconds since 1970


def _path(project: Project) -> Path:
    return user_state_path("ai-autograder") / "progress" / f"{project.name}.json"


def progress_in(project: Project) -> Progress | None:
    with suppress(OSError, RuntimeError, ValueError, TypeError):
        return Progress(**json.loads(_path(project).read_bytes()))
    return None


def remember(result: Result, project: Project, submitted: bool = False) -> None:
    if not (result.complete or submitted):
        return
    before = progress_in(project)
    when = time.time() if submitted else before.submitted if before else None
    progress = Progress(result.score, sum(check.points for check in project.checks()), when)
    with suppress(OSError, RuntimeError):  # checking must work with no home folder to write in
        _path(project).parent.mkdir(parents=True, exist_ok=True)
        _path(project).write_text(json.dumps(progress._asdict()))
