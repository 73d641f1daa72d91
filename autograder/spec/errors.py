"""Problems that are reported as a sentence, without a traceback."""

from collections.abc import Iterable


class UsageError(Exception):
    """Bad usage or input. The message names the cause."""


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A "Did you mean" sentence to append to a message, or nothing if no choice is near."""
    from difflib import get_close_matches

    near = get_close_matches(word.lower(), list(choices), n=1)
    return f" Did you mean {near[0]}?" if near else ""
