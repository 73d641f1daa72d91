"""The secret seed that a class is graded on, unless the instructor gives one."""

import os
import secrets
from pathlib import Path

from platformdirs import user_state_path

from autograder.spec.errors import UsageError


def seed_file() -> Path:
    return user_state_path("ai-autograder") / "seed"


def new_seed() -> int:
    return secrets.randbits(128)


def stored_seed() -> int:
    """Made on first use and then kept, so that grading again gives the same results."""
    path = seed_file()
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"seed.{os.getpid()}")
        draft.touch(mode=0o600)
        draft.write_text(f"{new_seed()}\n")
        draft.replace(path)
    try:
        return int(path.read_text())
    except ValueError:
        raise UsageError(f"{path} should hold one whole number. Mend it or delete it.") from None
