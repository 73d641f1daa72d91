"""similar."""

from argparse import Namespace

from autograder.course.works import from_class, from_course, from_earlier, our_own
from autograder.output.log import note
from autograder.output.pages import save_page
from autograder.spec.catalog import chosen_projects
from autograder.spec.errors import UsageError


def run_similar(arguments: Namespace) -> int:
    try:
        from autograder.course.similarity import rank
    except ModuleNotFoundError as error:
        command = 'python -m pip install "ai-autograder[similar]"'
        raise UsageError(f"similar needs {error.name}. Run: {command}") from None
    from autograder.output.similar import pair_lines, pair_table, similar_page

    projects = chosen_projects(arguments.projects)
    folder = arguments.folder or arguments.course
    works, notes = (from_class if arguments.folder else from_course)(folder, projects)
    for text in notes:
        note(text)
    projects = [p for p in projects if any(work.project == p.name for work in works)]
    if not projects:
        raise UsageError(f"There is no work to compare in {folder.resolve()}.")
    for resolved, earlier in {path.resolve(): path for path in arguments.earlier}.items():
        if resolved == folder.resolve():
            raise UsageError(f"--earlier {earlier} is this class: everyone would match themselves.")
        works += from_earlier(earlier, projects)

    rankings = []
    for project in projects:
        theirs = [work for work in works if work.project == project.name]
        rankings.append(rank(project, theirs + our_own(project), arguments.top))
    save_page(arguments.output, similar_page(rankings), "similar")
    for line in pair_lines(rankings) if arguments.json else [pair_table(rankings)]:
        print(line)
    note(f"Wrote {arguments.output.resolve()}. Read the code there before you conclude anything.")
    return 0
