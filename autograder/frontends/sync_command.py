"""sync: find, grade, publish. A workflow runs the three steps as separate jobs."""

import json
import math
from argparse import Namespace
from pathlib import Path

from autograder.course import grading
from autograder.course.config import Course, load_course
from autograder.course.finding import find_pushes
from autograder.course.ledger import FOLDER, Ledger
from autograder.course.posting import post_results, unposted
from autograder.course.roster import read_roster
from autograder.frontends.sandboxing import chosen_pool, with_progress
from autograder.judge.single import Options
from autograder.output.log import note
from autograder.output.markdown import post_for
from autograder.spec.errors import UsageError

PUSHES_PER_SHARD = 1000
MAX_SHARDS = 16


def run_sync(arguments: Namespace) -> int:
    course = load_course(arguments.course)
    ledger = Ledger(course.folder / FOLDER)
    steps = [arguments.step] if arguments.step else ["find", "grade", "publish"]
    if arguments.results and not arguments.step:
        raise UsageError("--results goes with --step grade or --step publish.")
    counts = dict.fromkeys(["found", "unreachable", "graded", "incomplete", "posted"], 0)
    members, notes = read_roster(course.roster)
    course.url(members[0].username, "")  # a placeholder is refused before a ledger is made
    with ledger.writing():
        if "find" in steps:
            for text in notes:
                note(text)
            counts["found"], counts["unreachable"] = find_pushes(course, members, ledger, note)
        if "grade" in steps:
            counts["graded"], counts["incomplete"] = _grade(course, ledger, arguments)
        if "publish" in steps:
            if arguments.results:
                _merge(ledger, arguments.results)
            counts["posted"] = post_results(course, ledger, post_for, note)
        if arguments.json:
            print(json.dumps(counts | _work_left(course, ledger)))
        else:
            print(", ".join(f"{count} {name}" for name, count in counts.items()))
    return 3 if counts["incomplete"] else 1 if counts["unreachable"] else 0


def _grade(course: Course, ledger: Ledger, arguments: Namespace) -> tuple[int, int]:
    pushes = [
        push
        for push in grading.ungraded(course, ledger)
        if arguments.kind in (None, grading.kind_of(course, push))
        and grading.in_shard(push, *arguments.shard)
    ]
    if not pushes:
        return 0, 0
    isolation, pool = chosen_pool(arguments)
    options = Options(isolation, ledger.seed, secret=(course.folder,))
    save = grading.recorder(ledger, Ledger(arguments.results) if arguments.results else ledger)
    results = grading.grade_pushes(course, ledger, pushes, options, pool)
    incomplete = 0
    for each in with_progress(grading.saved_as_they_come(results, save), len(pushes)):
        if not each.complete:
            incomplete += 1
            note(f"{each.student}/{each.project} is incomplete, not a zero. {each.result().fault}")
    return len(pushes) - incomplete, incomplete


def _merge(ledger: Ledger, results: Path) -> None:
    pushed = {push.key for push in ledger.pushes()}
    gradings = Ledger(results).all_gradings()
    grading.recorder(ledger, ledger)([each for each in gradings if each.key in pushed])


def _work_left(course: Course, ledger: Ledger) -> dict[str, object]:
    """The shards that a workflow should start on each kind of runner."""
    kinds = [grading.kind_of(course, push) for push in grading.ungraded(course, ledger)]
    left: dict[str, object] = {"unposted": len(unposted(course, ledger))}
    for kind, size in [("cpu", PUSHES_PER_SHARD), ("gpu", PUSHES_PER_SHARD // 10)]:
        count = min(MAX_SHARDS, math.ceil(sum(each == kind for each in kinds) / size))
        left[kind] = [f"{index}/{count}" for index in range(1, count + 1)]
    return left
