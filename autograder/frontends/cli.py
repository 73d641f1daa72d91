"""The `autograder` command. Each command's module is imported only when it is needed."""

import argparse
import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from autograder.spec.errors import UsageError, suggestion

BAD_USAGE, GRADER_FAULT, INTERRUPTED = 2, 3, 130

Declare = Callable[..., argparse.ArgumentParser]


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above zero")
    return int(text)


def _shard(text: str) -> tuple[int, int]:
    index, _, count = text.partition("/")
    if _positive(index) > _positive(count or "0"):
        raise argparse.ArgumentTypeError(f"{text} is not a share such as 2/5")
    return int(index), int(count)


# Options that several commands share.
_OPTIONS: dict[str, dict[str, Any]] = {
    "projects": {"metavar": "PROJECT", "nargs": "*", "help": "default: all"},
    "--json": {"action": "store_true", "help": "print one JSON object a line"},
    "--quick": {"action": "store_true", "help": "leave out checks that train a network"},
    "--jobs": {"type": _positive, "metavar": "N", "help": "default: one for each core"},
    "--no-sandbox": {"action": "store_true", "help": "only for code that you trust"},
    "--scheduler": {"metavar": "ADDRESS", "help": "grade on this Dask scheduler's workers"},
    "--course": {"type": Path, "default": Path(), "metavar": "DIR", "help": "holds course.toml"},
}


def _parse(words: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="autograder", description="Check and grade AI projects.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, module: str, summary: str, *shared: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(module=f"autograder.frontends.{module}", function=f"run_{name}")
        for option in shared:
            sub.add_argument(option, **_OPTIONS[option])
        return sub

    name = words[0] if words else "--help"
    for declare in (_student_commands, _staff_commands, _author_commands):
        declare(command)
        if name in commands.choices:  # the others would only slow the start
            break
    if (
        name.isalpha()
        and name not in commands.choices
        and (advice := suggestion(name, commands.choices))
    ):
        parser.error(f"There is no command called {name}.{advice}")
    return parser.parse_args(words or [name])


def _student_commands(command: Declare) -> None:
    listing = command("list", "list_command", "show the course, and your progress", "--json")

    start = command("start", "start_command", "copy a project's starter and handout")
    start.add_argument("project", metavar="PROJECT")
    start.add_argument("folder", metavar="DIR", nargs="?", type=Path, help="default: ./PROJECT")

    check = command("check", "check_command", "check your own work", "--json", "--quick")
    submit = command("submit", "submit_command", "check your work, and push it", "--quick")
    for sub in (check, submit):
        sub.add_argument("project", metavar="PROJECT", nargs="?", help="default: known from DIR")
        sub.add_argument("folder", metavar="DIR", nargs="?", type=Path, help="default: here")
    check.add_argument("--seed", type=int, metavar="N", help="draw other cases")
    check.add_argument("--only", metavar="CHECK", help="run this check, and any that it needs")
    mode = check.add_mutually_exclusive_group()
    mode.add_argument("--watch", action="store_true", help="check again whenever you save")
    mode.add_argument("--debug", action="store_true", help="step through the first failure")
    mode.add_argument("--github", action="store_true", help="write for GitHub Actions")
    submit.add_argument("--student", metavar="USERNAME", help="default: git's github.user")
    submit.add_argument("--to", metavar="URL", help="default: the course's repository for you")
    for sub in (listing, submit):
        sub.add_argument("--course", type=Path, metavar="DIR", help="holds another course.toml")

    data = command("data", "data_command", "download a project's real data sets")
    data.add_argument("project", metavar="PROJECT")
    data.add_argument("folder", metavar="DIR", nargs="?", type=Path, help="default: here")
    data.add_argument("--only", metavar="NAME", help="fetch this data set alone")
    data.add_argument("--mirror", metavar="URL", help="a web folder with copies of the files")

    command("doctor", "doctor_command", "find what is wrong with your set-up", "projects")


def _staff_commands(command: Declare) -> None:
    grading = "--jobs", "--no-sandbox"

    demo = command("demo", "demo_command", "grade a sample class's pushes", "projects", "--jobs")
    demo.add_argument("--keep", type=Path, metavar="DIR", help="leave the sample course there")

    grade = command("grade", "grade_command", "grade a folder", "--json", "--quick", *grading)
    grade.add_argument("folder", metavar="CLASS_DIR", type=Path, help="holds <student>/<project>/")
    grade.add_argument("--project", metavar="NAME", help="grade this project alone")
    grade.add_argument("--seed", type=int, metavar="N", help="default: your stored secret seed")
    grade.add_argument("--scheduler", **_OPTIONS["--scheduler"])
    grade.add_argument("--details", action="store_true", help="show each student's feedback")

    sync = command("sync", "sync_command", "grade new pushes", "--course", "--json", *grading)
    sync.add_argument("--step", choices=["find", "grade", "publish"], help="do this step alone")
    sync.add_argument("--kind", choices=["cpu", "gpu"], help="grade only projects of this kind")
    sync.add_argument("--shard", type=_shard, default=(1, 1), metavar="I/N", help="grade a share")
    sync.add_argument("--results", type=Path, metavar="DIR", help="grade into it; publish from it")

    book = command("gradebook", "gradebook_command", "show the grades", "--course")
    form = book.add_mutually_exclusive_group()
    form.add_argument("--json", **_OPTIONS["--json"])
    form.add_argument("--csv", action="store_true", help="print a row for each student")
    form.add_argument("--explain", nargs=2, metavar=("STUDENT", "PROJECT"), help="step by step")
    form.add_argument("--fill", type=Path, metavar="EXPORT", help="a Canvas or Moodle grades file")
    book.add_argument("--output", type=Path, metavar="FILE", help="where --fill writes its copy")

    report = command("report", "report_command", "write the class's report page", "--course")
    report.add_argument("--output", type=Path, default=Path("report.html"), metavar="FILE")

    similar = command("similar", "similar_command", "rank alike submissions", "projects", "--json")
    source = similar.add_mutually_exclusive_group()
    source.add_argument("--course", **_OPTIONS["--course"])
    source.add_argument("--class", dest="folder", type=Path, metavar="DIR", help="a class folder")
    similar.add_argument(
        "--earlier",
        action="append",
        type=Path,
        default=[],
        metavar="DIR",
        help="an earlier year's course or class folder",
    )
    similar.add_argument("--top", type=_positive, default=20, metavar="N", help="default: 20")
    similar.add_argument("--output", type=Path, default=Path("similar.html"), metavar="FILE")

    regrade = command(
        "regrade",
        "regrade_command",
        "apply changed checks",
        "projects",
        "--course",
        "--scheduler",
        *grading,
    )
    regrade.add_argument("--all", action="store_true", help="even where the checks are unchanged")
    regrade.add_argument("--yes", action="store_true", help="apply it without asking")

    package = command("package", "host_commands", "pack a project for another grading service")
    host = command("host", "host_commands", "grade one submission there (the package runs this)")
    for sub in (package, host):
        sub.add_argument("service", choices=["gradescope", "classroom50"])
        sub.add_argument("project", metavar="PROJECT")
    package.add_argument("output", type=Path, metavar="OUTPUT")
    host.add_argument("folder", type=Path, metavar="DIR")
    host.add_argument("output", type=Path, metavar="OUTPUT")
    host.add_argument("--seed-file", type=Path, metavar="FILE")


def _author_commands(command: Declare) -> None:
    new = command("new", "author_commands", "begin a new assignment")
    new.add_argument("name", metavar="NAME")

    verify = command(
        "verify", "author_commands", "test the checks", "projects", "--quick", "--jobs"
    )
    verify.add_argument("--update", action="store_true", help="regenerate the starters first")
    verify.add_argument("--static", action="store_true", help="run no submission")
    verify.add_argument("--seeds", type=_positive, default=3, metavar="N", help="default: 3")

    release = command("release", "author_commands", "write the students' repository", "--course")
    release.add_argument("folder", metavar="DIR", type=Path)
    release.add_argument("projects", metavar="PROJECT", nargs="*", help="default: the course's")


def main(argv: Sequence[str] | None = None) -> int:
    # Cases and results are many small objects, nearly all kept: collecting them is wasted time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    arguments = _parse(sys.argv[1:] if argv is None else argv)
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
