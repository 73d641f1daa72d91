"""Colour on a terminal; plain text in a pipe or under NO_COLOR."""

import os
import sys


def on_a_terminal() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def coloured(text: str, colour: str) -> str:
    if os.environ.get("NO_COLOR") or not on_a_terminal():
        return text
    import colorama

    colorama.just_fix_windows_console()
    return f"{getattr(colorama.Fore, colour.upper())}{text}{colorama.Fore.RESET}"
