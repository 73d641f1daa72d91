"""Times `grade` on classes of 600 and 6,000, made of distinct copies of real submissions.

python benchmarks/large_class.py CLASS_DIR PROJECT
"""

import argparse
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tabulate import tabulate

from autograder.spec.catalog import find_project
from benchmarks.running import command_costs, distinct_copies, grade, within_limits

SIZES = 600, 6000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("class_dir", type=Path)
    parser.add_argument("project", type=find_project)
    arguments = parser.parse_args()
    folders = within_limits(grade(arguments.class_dir, arguments.project)[1])
    columns = []
    for size in SIZES:
        with TemporaryDirectory() as root:
            distinct_copies([*islice(cycle(folders), size)], arguments.project, Path(root))
            columns.append(command_costs("grade", root, "--quick", "--json", "--seed", 1))
    usual, large = columns
    names = "grade, s", "grade, peak MB"  # the sandbox's CPU time is not reported to its parent
    rows = [[name, usual[name], large[name], large[name] / usual[name]] for name in names]
    print(tabulate(rows, ["students", *map(str, SIZES), "ratio"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
