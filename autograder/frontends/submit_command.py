"""submit."""

from argparse import Namespace
from contextlib import closing
from datetime import datetime
from pathlib import Path

from autograder.course.config import FILE, Course, git_address, load_course
from autograder.course.deadlines import days_late
from autograder.course.git import scratch_git, without_credentials
from autograder.course.github import repository_name, server
from autograder.course.progress import remember
from autograder.course.roster import is_username
from autograder.course.submitting import submit
from autograder.frontends.whereabouts import project_and_folder
from autograder.judge.single import Judge, Options, own_submission
from autograder.output.actions import feedback_workflow
from autograder.output.feedback import feedback, score
from autograder.output.grades import local_time
from autograder.spec.catalog import COURSE
from autograder.spec.errors import UsageError


def run_submit(arguments: Namespace) -> int:
    project, folder = project_and_folder(arguments.project, arguments.folder)
    course = load_course(arguments.course or COURSE)
    if project.name not in course.assignments:
        raise UsageError(f"{project.name} is not handed in, in this course: see its {FILE}.")
    student = _student(arguments, course)
    url = git_address(arguments.to, Path()) if arguments.to else course.url(student, project.name)
    branch = course.branch_of(student, project.name)

    submission = own_submission(project, folder)
    if submission.problem:
        raise UsageError(f"NOT SUBMITTED. {submission.problem}")
    print("Files to submit:", *submission.files, sep="\n  ", end="\n\n", flush=True)
    with closing(Judge(project, Options("none", quick=arguments.quick))) as judge:
        result = judge.grade(submission)
    print(feedback(result), end="\n\n", flush=True)

    workflow = feedback_workflow(project, branch, course.release)
    receipt = submit(url, branch, student or "student", submission.files, workflow)
    remember(result, project, submitted=True)
    now = datetime.now(course.timezone)
    lines = {
        "Repository": without_credentials(url),
        "Branch": branch,
        "Commit": receipt.commit,
        "Time": f"{local_time(now, course)}, by this computer's clock",
        "Checks here": score(result),
    }
    if due := course.assignments[project.name].due:
        passed = " (it has passed)" if days_late(now, due, course.late) else ""
        lines["Deadline"] = local_time(due, course) + passed
    if name := repository_name(url):
        lines["Result"] = f"{server()}/{name}/commit/{receipt.commit}"
    print(
        "Submitted." if receipt.changed else "Submitted already: the branch holds these very files."
    )
    print(*(f"  {label + ':':<13}{text}" for label, text in lines.items()), sep="\n")
    if not receipt.with_workflow:
        print("Your token may not push workflows, so GitHub will show only the staff's result.")
    return result.exit_status


def _student(arguments: Namespace, course: Course) -> str:
    with scratch_git({}, unattended=False) as git:
        student: str = arguments.student or git.text("config", "--default", "", "github.user")
    needed = "{student}" in course.branch or not arguments.to
    if needed and not student:
        raise UsageError(
            "Say who you are: add --student USERNAME, or run once: "
            "git config --global github.user USERNAME"
        )
    if student and not is_username(student):
        raise UsageError(f"{student!r} is not a username.")
    return student
