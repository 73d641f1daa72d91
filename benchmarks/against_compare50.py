"""Times `similar` beside compare50, and sees where each ranks a disguised copy.

    python benchmarks/against_compare50.py CLASS_DIR COMPARE50

CLASS_DIR holds real work, as <student>/tictactoe/. None of it is run. COMPARE50 is the executable,
in a virtual environment of its own. It asks the network for its version, so both tools run inside
bubblewrap. The large classes are made up: each function is some real student's, lightly altered.
"""

import argparse
import ast
import json
import re
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tabulate import tabulate

from autograder.course.similarity import Comparison
from autograder.course.works import Work, from_class, our_own
from autograder.runner.workspace import write_files
from autograder.spec.catalog import find_project
from benchmarks.disguise import disguised

AUTOGRADER = Path(sys.executable).with_name("autograder")
PROJECT = find_project("tictactoe")
TOP = 20
COPY = "the-copy"


def measured(command: list[object], work: Path) -> tuple[float, float, str]:
    """Wall seconds, the largest process's peak MB, and the output."""
    jail: list[object] = ["bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/", "/"]
    jail += [
        "--dev",
        "/dev",
        "--proc",
        "/proc",
        "--bind",
        work,
        work,
        "--chdir",
        work,
        "--clearenv",
    ]
    path = f"{Path(str(command[0])).parent}:/usr/bin"
    for name, value in {"HOME": work, "TMPDIR": work, "PATH": path}.items():
        jail += ["--setenv", name, value]
    meter = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)"
    )
    start = time.perf_counter()
    whole = [*jail, sys.executable, "-c", meter, *command]
    done = subprocess.run([*map(str, whole)], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024, done.stdout


def write_class(folder: Path, sources: dict[str, bytes]) -> Path:
    files = {f"{name}/{PROJECT.name}/{PROJECT.main_file}": data for name, data in sources.items()}
    write_files(str(folder), files)
    return folder


def ours(folder: Path) -> tuple[float, float, list[set[str]]]:
    command: list[object] = [AUTOGRADER, "similar", "--class", folder, "--top", TOP, "--json"]
    seconds, megabytes, lines = measured(command, folder.parent)
    pairs = map(json.loads, lines.splitlines())
    return seconds, megabytes, [{pair["student"], pair["other"]} for pair in pairs]


def theirs(compare50: Path, folder: Path, *options: str) -> tuple[float, float, list[set[str]]]:
    with TemporaryDirectory(dir=folder.parent) as scratch:
        output = Path(scratch, "results")
        command: list[object] = [compare50, *sorted(folder.iterdir()), "-n", TOP, "-o", output]
        command += ["-d", PROJECT.starter / PROJECT.main_file, *options]
        seconds, megabytes, _ = measured(command, folder.parent)
        pages = sorted(output.glob("match_*.html"), key=lambda page: int(page.stem[6:]))
        student = re.compile(rf"{re.escape(str(folder))}/([\w-]+)")
        return seconds, megabytes, [set(student.findall(page.read_text())) for page in pages]


def made_up(real: dict[str, bytes], size: int) -> dict[str, bytes]:
    random, versions = Random(0), defaultdict(list)
    for source in real.values():
        text = source.decode(errors="replace").removeprefix("\ufeff")
        for node in ast.parse(source).body:
            if isinstance(node, ast.FunctionDef):
                versions[node.name].append(ast.get_source_segment(text, node) or "")

    def altered(digit: re.Match[str]) -> str:
        return str(random.randrange(1, 99)) if random.random() < 0.3 else digit[0]

    def one() -> bytes:
        functions = [
            random.choice(found)
            for found in versions.values()
            if random.random() < len(found) / len(real)
        ]
        return re.sub(r"\b\d\b", altered, "\n\n\n".join(functions) + "\n").encode()

    return {f"student-{number:02}": one() for number in range(1, size + 1)}


def pairs_missed(works: list[Work], top: int) -> int:
    """How many of the best pairs the shortlists lose, against scoring every pair."""
    comparison = Comparison(PROJECT, works + our_own(PROJECT))
    every = ((n, other) for n in range(len(works)) for other in range(n + 1, len(comparison.works)))
    full, quick = (
        {(pair.first.name, pair.second.name) for pair in comparison.best(candidates, top)}
        for candidates in (every, comparison.candidates())
    )
    return len(full - quick)


def parses(source: bytes) -> bool:
    try:
        ast.parse(source)
    except SyntaxError:
        return False
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("class_dir", type=Path)
    parser.add_argument("compare50", type=Path)
    parser.add_argument("--copies", type=int, default=10, help="students to copy from, in turn")
    arguments = parser.parse_args()
    compare50 = arguments.compare50.absolute()
    works = from_class(arguments.class_dir, [PROJECT]).works
    real = {w.name: data for w in works if parses(data := w.files.get(PROJECT.main_file, b"?"))}

    with TemporaryDirectory() as scratch:
        work, ranks = Path(scratch), []
        for name in Random(0).sample(sorted(real), min(arguments.copies, len(real))):
            folder = write_class(work / "real", real | {COPY: disguised(real[name])})
            pair, runs = {name, COPY}, (ours(folder), theirs(compare50, folder, "-p", "structure"))
            ranks.append([name, *(p.index(pair) + 1 if pair in p else None for *_, p in runs)])
        headers = [f"copy of one in {len(real)}", "rank in similar", "rank in compare50"]
        print(tabulate(ranks, headers, tablefmt="github", missingval=f"over {TOP}"), end="\n\n")

        small, large = (write_class(work / str(n), made_up(real, n)) for n in (600, 6000))
        timings = {
            "similar, 600": ours(small),
            "compare50, 600": theirs(compare50, small),
            "compare50 -p structure, 600": theirs(compare50, small, "-p", "structure"),
            "similar, 6,000": ours(large),
        }
        base = timings["similar, 600"][0]
        rows = [[name, took, took / base, peak] for name, (took, peak, _) in timings.items()]
        print(tabulate(rows, ["run", "s", "ratio", "peak MB"], tablefmt="github", floatfmt=".1f"))
        for label, group in {"real": works, "600": from_class(small, [PROJECT]).works}.items():
            print(f"Of the top {TOP} pairs ({label}), shortlists lose {pairs_missed(group, TOP)}.")


if __name__ == "__main__":
    main()
