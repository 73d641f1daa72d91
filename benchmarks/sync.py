"""Times a first and an idle `sync` beside `grade` on the same files.

    python benchmarks/sync.py [STUDENTS]

Each student has a local repository with a branch for each of the eight core projects. Their files
are distinct, except for traffic's: training 600 networks would hide the cost of everything else.
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from autograder.authoring.sample_class import BRANCH, make_repository
from autograder.authoring.variants import REFERENCE
from autograder.runner.workspace import write_files
from autograder.spec.catalog import chosen_projects
from benchmarks.made_up_term import CORE

# The command, which then reports its own peak memory: that of all but the workers.
MEASURED = """
import resource, sys
from autograder.frontends.cli import main
status = main()
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
sys.exit(status)
"""


def timed(folder: Path, *arguments: str) -> tuple[float, int, list[str]]:
    start = time.perf_counter()
    output = subprocess.check_output(
        [sys.executable, "-c", MEASURED, *arguments], cwd=folder, text=True
    )
    *lines, megabytes = output.splitlines()
    return time.perf_counter() - start, int(megabytes), lines


def main() -> None:
    students = [f"student-{n:02}" for n in range(1, 1 + int([*sys.argv, "600"][1]))]
    references = {project: REFERENCE.apply(project) for project in chosen_projects(CORE)}
    with TemporaryDirectory() as root:
        folder = Path(root)
        for student in students:
            branches = {}
            for project, files in references.items():
                mark = b"" if project.trains else f"# {student}\n".encode()
                theirs = files | {project.main_file: files[project.main_file] + mark}
                branches[BRANCH.format(project=project.name)] = theirs
                write_files(str(folder / "class" / student / project.name), theirs)
            make_repository(folder / "repositories" / student, branches)
        tables = "".join(f"[projects.{name}]\n" for name in CORE)
        (folder / "course.toml").write_text(f'repository = "repositories/{{student}}"\n{tables}')
        (folder / "roster.csv").write_text("\n".join(["username", *students]))

        grade, _, lines = timed(folder, "grade", "class", "--json", "--seed", "1")
        print(f"grade: {len(lines)} submissions in {grade:.1f} s", flush=True)
        for name in ("first", "idle"):
            seconds, megabytes, [line] = timed(folder, "sync", "--json")
            graded = json.loads(line)["graded"]
            cost = f"{seconds:.1f} s, {seconds / grade:.2f}x grade, {megabytes} MB"
            print(f"{name} sync: {graded} graded in {cost}")


if __name__ == "__main__":
    main()
