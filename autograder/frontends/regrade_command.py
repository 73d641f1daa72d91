"""regrade."""

import sys
from argparse import Namespace

from autograder.course import grading
from autograder.course.gradebook import derive
from autograder.course.ledger import version_of
from autograder.frontends.gradebook_command import open_gradebook
from autograder.frontends.sandboxing import chosen_pool, with_progress
from autograder.judge.single import Options
from autograder.output.log import inert, note
from autograder.output.moves import moves
from autograder.spec.catalog import chosen_projects


def run_regrade(arguments: Namespace) -> int:
    book, ledger = open_gradebook(arguments)
    course = book.course
    projects = chosen_projects(arguments.projects or list(course.assignments))
    versions = {project.name: version_of(project) for project in projects}
    with ledger.writing():
        old = ledger.gradings()
        pushes = [
            push
            for push in grading.gradable(course, ledger)
            if push.project in versions and push.key in old
            if arguments.all or old[push.key].version != versions[push.project]
        ]
        if not pushes:
            print("Every result comes from today's checks. To grade them again anyway, add --all.")
            return 0
        isolation, pool = chosen_pool(arguments)
        options = Options(isolation, ledger.seed, secret=(course.folder,))
        new = [
            *with_progress(grading.grade_pushes(course, ledger, pushes, options, pool), len(pushes))
        ]
        if faults := [each for each in new if not each.complete]:
            # Half a class on new checks and half on old ones would be unfair to one of them.
            note(f"Nothing was changed: {len(faults)} results are incomplete.")
            note(faults[0].result().fault)
            return 3

        before = derive(course, ledger, old)
        moved = list(moves(before, derive(course, ledger, old | {each.key: each for each in new})))
        for move in moved:
            print(*map(inert, move), sep="\n    ")
        print(f"{len(new)} pushes were graded again, and {len(moved)} grades would move.")
        if not (arguments.yes or _confirmed()):
            print("Nothing was changed. To apply it without being asked, add --yes.")
            return 0
        ledger.add_gradings(new)
    print("Applied. The old results stay in the ledger.")
    return 0


def _confirmed() -> bool:
    print("Apply? [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
