"""A ledger of any size, for the benchmarks. Its results are real ones, dealt out at random."""

import hashlib
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from random import Random

from autograder.authoring.variants import REFERENCE, load_variants
from autograder.course.ledger import FOLDER, Ledger, Push, grading_of
from autograder.judge.parallel import available_cores, grade_all
from autograder.judge.single import Options
from autograder.judge.submission import Submission
from autograder.spec.catalog import chosen_projects
from autograder.spec.project import Files, Project
from autograder.spec.results import Result

CORE = ["degrees", "tictactoe", "knights", "heredity", "crossword", "nim", "traffic", "parser"]
PUSHES = 5
VARIANTS = 8
FIRST_DUE = datetime(2026, 9, 14, 23, 59, tzinfo=UTC)


@cache
def graded_variants(project: Project) -> list[tuple[Files, Result]]:
    variants = [REFERENCE, *Random(0).sample(load_variants(project), VARIANTS - 1)]
    work = [variant.apply(project) for variant in variants]
    jobs = [(project, Submission(files)) for files in work]
    results = grade_all(jobs, Options("none", quick=True), available_cores())
    return list(zip(work, results, strict=True))


def write_term(folder: Path, students: int, projects: list[str] = CORE) -> None:
    random = Random(0)
    names = [f"student-{number:02}" for number in range(1, students + 1)]
    settings = 'timezone = "UTC"\nrepository = "{student}"\n'
    settings += "[late]\npenalty_per_day = 10\nslip_days = 3\n"
    folder.mkdir(parents=True, exist_ok=True)
    ledger = Ledger(folder / FOLDER)
    with ledger.writing():
        for week, project in enumerate(chosen_projects(projects)):
            due = FIRST_DUE + timedelta(weeks=week)
            settings += f"[projects.{project.name}]\ndue = {due.isoformat()}\n"
            pushes, gradings = [], []
            for name in [name for name in names for _ in range(PUSHES)]:
                files, result = random.choice(graded_variants(project))
                commit = hashlib.sha1(random.randbytes(8)).hexdigest()
                own = files[project.main_file] + f"# {commit}\n".encode()
                saved = ledger.save_files(files | {project.main_file: own})
                at = due + timedelta(hours=random.uniform(-120, 30))
                pushes.append(Push(name, project.name, commit, project.name, at, at, name, saved))
                gradings.append(grading_of(pushes[-1], project, result))
            ledger.add_pushes(pushes)
            ledger.add_gradings(gradings)
    (folder / "course.toml").write_text(settings)
    (folder / "roster.csv").write_text("\n".join(["username", *names]) + "\n")
