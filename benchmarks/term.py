"""Times gradebook and report on a term, and on ten times the students: python benchmarks/term.py"""

import argparse
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from tabulate import tabulate

from benchmarks.made_up_term import write_term
from benchmarks.running import command_costs


def page_costs(report: Path) -> dict[str, float]:
    costs = {"page, MB": report.stat().st_size / 1e6}
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        steps: list[tuple[str, Callable[[], object], str]] = [
            ("open it", lambda: page.goto(report.as_uri()), "#overview tbody tr"),
            ("search", lambda: page.fill("#search", "student-01"), "#students tbody tr"),
            ("show a student", lambda: page.click("#students tbody a"), "#student h2"),
        ]
        for name, act, outcome in steps:
            start = time.perf_counter()
            act()
            page.wait_for_selector(outcome)
            costs[f"{name}, s"] = time.perf_counter() - start
    return costs


def costs(course: Path, report: Path) -> dict[str, float]:
    return (
        command_costs("gradebook", "--course", course)
        | command_costs("report", "--course", course, "--output", report)
        | page_costs(report)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=600)
    parser.add_argument("--runs", type=int, default=3, help="the median is shown")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the courses here, for reuse")
    arguments = parser.parse_args()
    sizes, columns = [arguments.students, arguments.students * 10], []
    with TemporaryDirectory() as scratch:
        for students in sizes:
            course = (arguments.keep or Path(scratch)) / f"term{students}"
            if not (course / "roster.csv").exists():  # it is written last
                write_term(course, students)
            runs = [costs(course, Path(scratch, "report.html")) for _ in range(arguments.runs)]
            columns.append({name: median(run[name] for run in runs) for name in runs[0]})
    usual, large = columns
    rows = [[name, usual[name], large[name], large[name] / usual[name]] for name in usual]
    print(tabulate(rows, ["students", *map(str, sizes), "ratio"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
