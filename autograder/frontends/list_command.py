"""list."""

import json
from argparse import Namespace

from autograder.course.config import load_course
from autograder.course.progress import progress_in
from autograder.output.syllabus import syllabus, syllabus_record
from autograder.spec.catalog import COURSE


def run_list(arguments: Namespace) -> int:
    course = load_course(arguments.course or COURSE)
    rows = [(each, progress_in(each.project)) for each in course.assignments.values()]
    if arguments.json:
        for row in rows:
            print(json.dumps(syllabus_record(*row)))
    else:
        print(syllabus(rows, course))
    return 0
