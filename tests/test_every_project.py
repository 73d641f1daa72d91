"""What must hold of every assignment, including any that is added later."""

import re
import sys

import pytest
from front_ends import agreed_statuses
from support import ROOT, autograder, run, write

from autograder.authoring.release import public_files
from autograder.authoring.variants import REFERENCE, load_variants
from autograder.judge.parallel import grade_all
from autograder.judge.single import Options
from autograder.judge.submission import Submission, with_support
from autograder.judge.verdict import limits_of
from autograder.runner.launcher import environment
from autograder.spec.catalog import all_projects
from autograder.spec.project import read_folder

pytestmark = pytest.mark.parametrize("project", all_projects(), ids=lambda project: project.name)


def one_mistake_for_each_check(project):
    mistakes = {each.caught_by: each for each in load_variants(project)[::-1]}
    return [each for check, each in mistakes.items() if check not in ("", "imports")]


def test_verify_passes(project):
    seeds = 1 if project.trains or project.lab else 2
    done = autograder("verify", project.name, "--seeds", seeds, "--jobs", 1)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_handout_gives_each_checks_points(project):
    handout = (project.folder / "README.md").read_text()
    listed = re.findall(r"^\| `(\w+)` \| (\d+) \|", handout.partition("## Points")[2], re.MULTILINE)
    assert dict(listed) == {check.name: str(check.points) for check in project.checks()[1:]}


def test_work_that_loops_everywhere_is_allowed_well_under_a_minute(project):
    first = [check for check in project.checks() if check.needs == "imports"]
    assert sum(limits_of(project, check).cpu_seconds for check in first) <= 40


def test_the_checks_load_with_the_standard_library_alone(project):
    """Finding pushes and `doctor` read the checks where no project's extra is installed."""
    code = "from autograder.spec.catalog import find_project\n"
    code += f"find_project({project.name!r}).checks()"
    done = run(sys.executable, "-S", "-c", code, cwd=ROOT)
    assert done.returncode == 0, done.stderr


def test_a_release_carries_all_of_the_project(project):
    released = public_files([project])
    assert [
        name
        for name in read_folder(project.folder)
        if f"projects/{project.name}/{name}" not in released
    ] == []


def test_the_warm_server_has_one_thread_when_it_forks(project):
    """A lock that another thread held would stay locked in the child for ever."""
    code = "import os, sys\nfrom autograder.runner import workspace\n"
    code += "workspace.load_probes(sys.argv[1]); workspace.preload(sys.argv[2:])\n"
    code += "print(len(os.listdir('/proc/self/task')), all(n in sys.modules for n in sys.argv[2:]))"
    arguments = project.probes, *project.packages
    assert run(sys.executable, "-c", code, *arguments, env=environment()).stdout == "1 True\n"


def test_all_three_front_ends_agree(project, tmp_path):
    folder = write(tmp_path / "work", one_mistake_for_each_check(project)[0].apply(project))
    assert {"failed", "passed"} <= agreed_statuses(project, folder)


def test_the_lines_to_paste_run(project, tmp_path):
    quick = {check.name for check in project.checks(quick=True)[1:]}
    mistakes = [each for each in one_mistake_for_each_check(project) if each.caught_by in quick]
    jobs = [(project, Submission(mistake.apply(project))) for mistake in mistakes]
    results = list(grade_all(jobs, Options("none", quick=True), 1))
    # Against the reference, so that any exception is the fault of the lines themselves.
    write(tmp_path, with_support(project, REFERENCE.apply(project)))
    checks = [
        check
        for mistake, result in zip(mistakes, results, strict=True)
        for check in result.checks
        if check.name == mistake.caught_by and "an exception" not in check.expected
    ]
    assert all(check.input and check.hint and check.reproduce for check in checks)
    session = "\n".join(check.reproduce for check in checks) + "\n"
    done = run(sys.executable, "-i", input=session, cwd=tmp_path)
    assert not re.search("Traceback|SyntaxError", done.stderr), done.stderr
    assert len(done.stdout.splitlines()) >= len(checks)
