"""doctor."""

from argparse import Namespace
from pathlib import Path
from textwrap import indent

from autograder.course import diagnosis
from autograder.course.diagnosis import Finding
from autograder.output.colour import coloured
from autograder.spec.catalog import all_projects, chosen_projects, projects_in


def run_doctor(arguments: Namespace) -> int:
    named = chosen_projects(arguments.projects) if arguments.projects else projects_in(Path())
    projects = named or all_projects()
    sandbox, finding = diagnosis.sandbox()
    for each in [*diagnosis.python(projects), diagnosis.git(), finding]:
        _show(each)
    for each in diagnosis.shadows(projects):
        _show(each)
    for project in projects:
        # Importing every project's libraries would take a minute.
        _show(diagnosis.packages(project, sandbox, thorough=bool(named)))
    if not named:
        print("\nName a project, or go to its folder, to try its packages and see where it trains.")
    return 0


def _show(finding: Finding) -> None:
    badge = coloured("FIX ", "red") if finding.fix else coloured("ok  ", "green")
    print(f"{badge}  {finding.subject}: {finding.state}", flush=True)
    if finding.fix:
        print(indent(finding.fix, " " * 6))
