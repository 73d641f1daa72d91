"""report."""

from argparse import Namespace

from autograder.frontends.gradebook_command import open_gradebook
from autograder.output.pages import save_page
from autograder.output.report import report_page


def run_report(arguments: Namespace) -> int:
    save_page(arguments.output, report_page(*open_gradebook(arguments)), "report")
    print(f"Wrote {arguments.output.resolve()}. Open it in a browser. It is for staff alone.")
    return 0
