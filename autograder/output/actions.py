"""What `check` and `submit` write for GitHub Actions."""

import json
import re

from autograder.output.feedback import details
from autograder.spec.catalog import COURSE
from autograder.spec.project import Files, Project
from autograder.spec.results import CheckResult, Result

WORKFLOW = ".github/workflows/feedback.yml"
MAX_ANNOTATIONS = 10
MAX_CHARACTERS = 4000


def feedback_workflow(project: Project, branch: str, release: str) -> Files:
    """The course's feedback workflow, set up for one branch."""
    text = (COURSE / WORKFLOW).read_text(encoding="utf-8")
    settings = {"branches": [branch], "PROJECT": project.name} | (
        {"RELEASE": release} if release else {}
    )
    for key, value in settings.items():
        before, after = re.split(rf"(?<= {key}: ).*", text)
        text = before + json.dumps(value) + after
    return {WORKFLOW: text.encode()}


def _escaped(text: str, special: str = "") -> str:
    text = text.replace("##[", "## [")
    return re.sub(f"[%\r\n{special}]", lambda found: f"%{ord(found[0]):02X}", text)


def _place(check: CheckResult, project: Project, files: Files) -> tuple[str, int]:
    """The student's line that raised, or else the function that the check is about."""
    if frames := re.findall(r"^(\S.*?), line (\d+)", check.traceback, re.MULTILINE):
        return frames[-1][0], int(frames[-1][1])
    subject = re.escape(check.description.split()[0]).encode()
    source = files.get(project.main_file, b"")
    found = re.search(rb"^(?: *+def )?%b\b" % subject, source, re.MULTILINE)
    return project.main_file, source.count(b"\n", 0, found.start() if found else 0) + 1


def annotations(result: Result, project: Project, files: Files) -> list[str]:
    """Commands for the runner, one a line, that put each failure beside the student's code."""
    commands = []
    for check in [each for each in result.checks if each.status in ("failed", "error")]:
        path, line = _place(check, project, files)
        where = f"file={_escaped(path, ':,')},line={line},title={_escaped(check.description, ':,')}"
        commands.append(f"::error {where}::{_escaped(details(check)[:MAX_CHARACTERS])}")
    return commands[:MAX_ANNOTATIONS]
