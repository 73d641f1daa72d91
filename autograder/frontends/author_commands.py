"""new, verify and release."""

from argparse import Namespace
from textwrap import indent
from traceback import format_exception

from autograder.authoring.release import write_release
from autograder.authoring.scaffold import write_scaffold
from autograder.authoring.starter import regenerate
from autograder.authoring.variants import load_variants
from autograder.authoring.verify import graded_problems, static_problems
from autograder.course.config import load_course
from autograder.judge.parallel import available_cores
from autograder.judge.single import PUBLIC_SEED, Options
from autograder.spec.catalog import chosen_projects
from autograder.spec.errors import UsageError
from autograder.spec.project import Project


def run_new(arguments: Namespace) -> int:
    project = write_scaffold(arguments.name)
    print(
        "Wrote a small working assignment, to change into your own:",
        f"  {project.solution}: the reference solution and its variants",
        f"  {project.folder}: the handout, the checks and the probes",
        f"  {project.starter}: generated, so never edit it",
        f"Follow docs/authoring.md, and then run: autograder verify --update {project.name}",
        sep="\n",
    )
    return 0


def _load_checks(project: Project) -> None:
    """A slip in them is the author's to mend, and no fault of the grader."""
    try:
        project.checks()
    except Exception as error:
        lines = "".join(format_exception(error, limit=-1)).rstrip()
        raise UsageError(f"The checks of {project.name} cannot be loaded.\n{lines}") from error


def run_verify(arguments: Namespace) -> int:
    options = Options("none", quick=arguments.quick)  # the variants are the author's own code
    seeds = range(PUBLIC_SEED, PUBLIC_SEED + arguments.seeds)
    status = 0
    for project in chosen_projects(arguments.projects):
        _load_checks(project)
        if arguments.update:
            regenerate(project)
        problems = list(static_problems(project))
        if not problems and not arguments.static:
            problems += graded_problems(
                project, options, seeds, arguments.jobs or available_cores()
            )
        if problems:
            status = 1
            print(f"{project.name}: NOT SOUND\n" + indent("\n".join(problems), "  "), flush=True)
        elif arguments.static:
            print(f"{project.name}: up to date")
        else:
            variants = load_variants(project)
            mistakes = sum(bool(variant.caught_by) for variant in variants)
            counts = f"{mistakes} mistakes, {len(variants) - mistakes} alternatives"
            print(f"{project.name}: sound ({counts}, {len(seeds)} seeds)", flush=True)
    return status


def run_release(arguments: Namespace) -> int:
    course = load_course(arguments.course)
    projects = chosen_projects(arguments.projects or list(course.assignments))
    write_release(arguments.folder, course, projects)
    print(f"Wrote {', '.join(project.name for project in projects)} to {arguments.folder}.")
    return 0
