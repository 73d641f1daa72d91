"""check. Most of a quick check is Python starting twice, so the two starts overlap."""

from argparse import Namespace
from contextlib import closing

from autograder.frontends.whereabouts import project_and_folder
from autograder.runner.choice import open_launcher


def run_check(arguments: Namespace) -> int:
    project, folder = project_and_folder(arguments.project, arguments.folder)
    with closing(open_launcher(project.probes, "none")) as launcher:
        from autograder.frontends.checking import check_with

        return check_with(launcher, project, folder, arguments)
