"""grade."""

from argparse import Namespace
from pathlib import Path

from autograder.course.class_folder import grade_entries, read_class
from autograder.frontends.sandboxing import chosen_pool, with_progress
from autograder.judge.single import Options
from autograder.output.feedback import feedback
from autograder.output.json_lines import result_line
from autograder.output.log import note
from autograder.spec.catalog import chosen_projects


def run_grade(arguments: Namespace) -> int:
    projects = chosen_projects([arguments.project] if arguments.project else [])
    found = read_class(arguments.folder, projects)
    isolation, pool = chosen_pool(arguments)
    seed = _secret_seed() if arguments.seed is None else arguments.seed
    options = Options(isolation, seed, arguments.quick, secret=(arguments.folder, Path.cwd()))
    for text in found.notes:
        note(text)

    results = []
    graded = grade_entries(found.entries, options, pool)
    for student, result in with_progress(graded, len(found.entries)):
        results.append((student, result))
        if arguments.json:
            print(result_line(result, student), flush=True)
    if not arguments.json:
        from autograder.output.tables import class_table, one_line

        for student, result in results if arguments.details else []:
            print(f"===== {one_line(student)}: {result.project} =====\n{feedback(result)}\n")
        print(class_table(found.students, results))

    incomplete = [(student, result) for student, result in results if not result.complete]
    for student, result in incomplete:
        note(f"{student}/{result.project} is incomplete, not a zero. {result.fault}")
    return 3 if incomplete else 0


def _secret_seed() -> int:
    from autograder.course.seed import new_seed, stored_seed

    try:
        return stored_seed()
    except OSError as error:
        seed = new_seed()
        note(f"Cannot keep a seed in {error.filename}. To repeat this run, add --seed {seed}")
        return seed
