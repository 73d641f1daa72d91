"""Colour on a terminal; plain text in a pipe or under NO_COLOR."""

import os
import sys


def coloured(text: str, colour: str) -> str:
    if os.environ.get("NO_COLOR") or not sys.stdout.isatty():
        return text
    import colorama

    colorama.just_fix_windows_console()
    return f"{getattr(colorama.Fore, colour.upper())}{text}{colorama.Fore.RESET}"
