"""Times each reference solution through every front end, in wall seconds.

    python benchmarks/front_ends.py [PROJECT...] [--endless]

"import" is Python importing the libraries that the solution does, and nothing more. "training" is
what `--quick` leaves out. `--endless` also times a submission whose every function loops for ever.
"""

import argparse
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tabulate import tabulate

from autograder.authoring.starter import starter_files
from autograder.authoring.variants import REFERENCE
from autograder.judge.single import libraries_of
from autograder.judge.submission import with_support
from autograder.runner.workspace import write_files
from autograder.spec.catalog import COURSE, chosen_projects
from autograder.spec.project import Project
from benchmarks.running import AUTOGRADER, CHECK50, PYTEST, compile_the_grader, run

FOR_EVER = "[0 for _ in iter(int, 1) if _]"


def measure(project: Project, folder: Path, arguments: argparse.Namespace) -> dict[str, float]:
    def seconds(*command: object, within: Path = folder) -> float:
        return median(run(command, within)[0] for _ in range(arguments.runs))

    files = with_support(project, REFERENCE.apply(project))
    write_files(str(folder), files)
    imports = ", ".join(["sys", *libraries_of(project, files)])
    check = AUTOGRADER, "check", project.name
    row = {
        "import": seconds(sys.executable, "-c", f"import {imports}; print(0)"),
        "check --quick": seconds(*check, "--quick"),
    }
    if project.trains:
        row["training"] = seconds(*check) - row["check --quick"]
    row["check50"] = seconds(CHECK50, "--dev", project.folder)
    row["pytest"] = seconds(PYTEST, project.folder, "--submission", folder, within=COURSE)
    if arguments.endless:
        write_files(str(folder), starter_files(project, FOR_EVER))
        row["endless"] = run(check, folder)[0]
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", nargs="*")
    parser.add_argument("--runs", type=int, default=1, help="the median is shown")
    parser.add_argument("--endless", action="store_true")
    arguments = parser.parse_args()
    compile_the_grader()
    rows = []
    for project in chosen_projects(arguments.projects):
        with TemporaryDirectory() as folder:
            rows.append({"": project.name, **measure(project, Path(folder), arguments)})
    print(tabulate(rows, "keys", tablefmt="github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
