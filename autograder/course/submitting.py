"""Pushes a student's files as one commit, without touching any repository of theirs."""

import re
from typing import NamedTuple

from autograder.course.git import Git, GitError, scratch_git
from autograder.spec.errors import UsageError
from autograder.spec.project import Files

LEDGER_BRANCH = "ledger"


class Receipt(NamedTuple):
    commit: str
    changed: bool  # False if the branch held these very files already
    with_workflow: bool


def submit(url: str, branch: str, student: str, files: Files, workflow: Files) -> Receipt:
    with scratch_git({}, unattended=False) as git:
        try:
            git.initialise()
            branches = git.branches(url)
            _refuse_staff_repository(git, url, branches)
            # Branches are matched in any case, and two that differ only in it confuse Windows.
            branch = next((each for each in branches if each.lower() == branch.lower()), branch)
            _refuse_blocked(url, branch, branches)
            if parent := branches.get(branch):
                git.fetch(url, parent)
            try:
                return Receipt(*_push(git, url, branch, parent, student, files | workflow), True)
            except GitError as error:
                # The work matters more than the feedback, and a token may lack that scope.
                if not re.search(r"refusing to allow.*workflow", error.output):
                    raise
                return Receipt(*_push(git, url, branch, parent, student, files), False)
        except GitError as error:
            raise UsageError(f"NOT SUBMITTED. {_explain(error)}") from error


def _explain(error: GitError) -> str:
    if re.search("fetch first|non-fast-forward|cannot lock ref", error.output):
        return "Something else was pushed to the branch just now. Submit again."
    return f"Check the address, and that you have access. git said:\n{error.output.strip()}"


def _refuse_staff_repository(git: Git, url: str, branches: dict[str, str]) -> None:
    listing = ""
    if main := [commit for name, commit in branches.items() if name in ("main", "master")]:
        git.fetch(url, main[0])
        listing = git.text("ls-tree", "-r", "--name-only", main[0], "solutions/")
    if LEDGER_BRANCH in branches or "/variants.toml" in listing:
        raise UsageError("NOT SUBMITTED. That is the staff's repository. Submit to your own.")


def _refuse_blocked(url: str, branch: str, branches: dict[str, str]) -> None:
    for other in branches:
        if branch.startswith(f"{other}/") or other.startswith(f"{branch}/"):
            raise UsageError(
                f"NOT SUBMITTED. git cannot have a branch {branch} while there is one called "
                f"{other}. Rename that one (on GitHub: Branches, then Rename), or, if you do not "
                f"need it, delete it with: git push REPOSITORY --delete {other}"
            )


def _push(
    git: Git, url: str, branch: str, parent: str | None, student: str, files: Files
) -> tuple[str, bool]:
    def blob(data: bytes) -> str:
        return git.text("hash-object", "-w", "--no-filters", "--stdin", stdin=data)

    index = "".join(f"100644 {blob(data)}\t{path}\0" for path, data in files.items())
    git.run("read-tree", "--empty")
    git.run("update-index", "-z", "--index-info", stdin=index.encode())
    tree = git.text("write-tree")
    if parent and tree == git.text("rev-parse", f"{parent}^{{tree}}"):
        return parent, False
    identity = []
    for key, otherwise in [("user.name", student), ("user.email", f"{student}@example.invalid")]:
        identity += ["-c", f"{key}={git.text('config', '--default', otherwise, key)}"]
    parents = ["-p", parent] if parent else []
    commit = git.text(*identity, "commit-tree", tree, *parents, "-m", f"Submit to {branch}")
    git.run("push", "--quiet", "--", url, f"{commit}:refs/heads/{branch}")
    return commit, True
