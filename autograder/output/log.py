"""Notes for standard error, which may well be a workflow's log."""

import re
import sys

from autograder.judge.display import plain


def inert(text: str) -> str:
    """GitHub's runner obeys "::command" at the start of a line, and "##[command]" anywhere."""
    return re.sub(r"(?m)^(\s*:):", r"\1 :", plain(text)).replace("##[", "## [")


def note(text: str) -> None:
    print(inert(text), file=sys.stderr)
