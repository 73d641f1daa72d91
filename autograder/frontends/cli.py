"""The `autograder` command. Each command's module is imported only when it is needed."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from autograder.spec.errors import UsageError

BAD_USAGE, GRADER_FAULT, INTERRUPTED = 2, 3, 130


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above zero")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="autograder", description="Check and grade AI projects.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, module: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(module=f"autograder.frontends.{module}", function=f"run_{name}")
        return sub

    listing = command("list", "student_commands", "show the projects")
    start = command("start", "student_commands", "copy a project's starter and handout")
    check = command("check", "student_commands", "check your own work")
    data = command("data", "setup_commands", "download a project's real data set")
    doctor = command("doctor", "setup_commands", "say what works on this machine")
    grade = command("grade", "staff_commands", "grade a class, in a sandbox")
    demo = command("demo", "staff_commands", "grade a sample class")
    verify = command("verify", "author_commands", "test the checks themselves")

    start.add_argument("project", metavar="PROJECT")
    start.add_argument("folder", metavar="DIR", nargs="?", type=Path, help="default: ./PROJECT")
    check.add_argument("project", metavar="PROJECT", nargs="?", help="default: known from DIR")
    check.add_argument("folder", metavar="DIR", nargs="?", type=Path, help="default: here")
    check.add_argument("--seed", type=int, metavar="N", help="draw other cases")
    data.add_argument("project", metavar="PROJECT")
    data.add_argument("folder", metavar="DIR", nargs="?", type=Path, help="default: here")
    data.add_argument("--url", help="a mirror of the publisher's file")
    grade.add_argument("folder", metavar="CLASS_DIR", type=Path, help="holds <student>/<project>/")
    grade.add_argument("--project", metavar="NAME", help="grade this project alone")
    grade.add_argument("--seed", type=int, metavar="N", help="default: your stored secret seed")
    grade.add_argument("--details", action="store_true", help="show each student's feedback")
    grade.add_argument("--no-sandbox", action="store_true", help="only for code that you trust")
    verify.add_argument("--update", action="store_true", help="regenerate the starters first")
    verify.add_argument("--static", action="store_true", help="run no submission")
    verify.add_argument("--seeds", type=_positive, default=3, metavar="N", help="default: 3")
    for sub in (doctor, demo, verify):
        sub.add_argument("projects", metavar="PROJECT", nargs="*", help="default: all")
    for sub in (listing, check, grade):
        sub.add_argument("--json", action="store_true", help="print one JSON object a line")
    for sub in (check, grade, demo, verify):
        sub.add_argument("--quick", action="store_true", help="leave out checks that train")
    for sub in (grade, demo, verify):
        sub.add_argument("--jobs", type=_positive, metavar="N", help="default: one for each core")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):  # students print what a console may not know
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        module = importlib.import_module(arguments.module)
        status: int = getattr(module, arguments.function)(arguments)
        sys.stdout.flush()
        return status
    except UsageError as error:
        print(f"autograder: {error}", file=sys.stderr)
        return BAD_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return INTERRUPTED
    except Exception:
        import traceback

        traceback.print_exc()
        print("autograder: that is a fault in the grader, not in your work.", file=sys.stderr)
        return GRADER_FAULT
