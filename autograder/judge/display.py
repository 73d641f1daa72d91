"""Shows untrusted values and text: bounded in size, and unable to steer a terminal."""

import re
import reprlib

from autograder.spec.checks import Text

MAX_CHARACTERS = 4000

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

_values = reprlib.Repr()  # it sorts sets, so the hash seed does not show
_values.maxlevel = 4
_values.maxlist = _values.maxtuple = _values.maxset = _values.maxfrozenset = _values.maxdict = 20
_values.maxstring = _values.maxother = 200


def plain(text: str) -> str:
    """The text with control characters spelt out."""
    if len(text) > MAX_CHARACTERS:
        text = text[:MAX_CHARACTERS] + "..."
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def show(value: object) -> str:
    return plain(value if isinstance(value, Text) else _values.repr(value))
