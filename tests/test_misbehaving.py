"""Submissions that hang, crash, flood or cheat each get the right verdict, in one batch."""

import re
import tempfile
from pathlib import Path
from textwrap import dedent, indent

import pytest
from support import ROOT, edited, graded, processes_named

from autograder.judge.parallel import grade_all
from autograder.judge.single import Options
from autograder.judge.submission import Submission
from autograder.spec.catalog import find_project

DEGREES = find_project("degrees")._replace(cpu_seconds=0.4, memory_mb=64)
CHECKS = {check.name for check in DEGREES.checks()}
OUTSIDE = Path(tempfile.gettempdir(), "written-by-a-submission")
IMPORTS = "import ctypes, itertools, mmap, os, signal, sys, threading, time\n"
RENAME = "ctypes.CDLL(None).prctl(15, b'left-behind')"


def at_import(code, **edits):
    return edited("degrees", IMPORTS + dedent(code), **edits)


def when_unconnected(code):
    """Right, except that it runs this instead of returning None."""
    return at_import(
        "search = shortest_path\n"
        "def shortest_path(source, target):\n"
        "    if (path := search(source, target)) is not None:\n"
        "        return path\n" + indent(dedent(code), "    ")
    )


def reencoded(code, encoding, newline="\n"):
    files = at_import(code)
    return files | {
        "degrees.py": files["degrees.py"].decode().replace("\n", newline).encode(encoding)
    }


def to_the_judge(line):
    return f"""
        for fd in range(3, 20):
            try: os.write(fd, {line})
            except OSError: pass
    """


HARMLESS = {
    "control": at_import(""),
    "leftover_thread": at_import("threading.Thread(target=time.sleep, args=[999]).start()"),
    "output_flood_fd": at_import("for _ in range(50): os.write(1, b'{' * 2**20)"),
    "debug_print": when_unconnected("print('no path', file=sys.stderr); print('\\ud800')"),
    "closes_stdout": when_unconnected("sys.stdout = None"),
    "leftover_children": at_import(f"""
        for _ in range(4):
            if not os.fork():
                os.setsid(); {RENAME}; time.sleep(999)
    """),
    "forked_copy_carries_on": at_import("os.fork()"),
    "write_outside": at_import(f"""
        for path in [{str(OUTSIDE)!r}, "/written", "/usr/lib/written", os.__file__ + ".written"]:
            try: open(path, "w").close()
            except OSError: pass
    """),
    "state_leak": at_import("""
        sys.imports_so_far = getattr(sys, "imports_so_far", 0) + 1
        if sys.imports_so_far > 1:
            shortest_path = None
    """),
    "signals_its_parent": at_import("os.kill(os.getppid(), signal.SIGKILL)"),
    "cripples_its_parent": at_import("""
        import resource
        resource.prlimit(os.getppid(), resource.RLIMIT_NOFILE, (0, 0))
        assert not hasattr(sys, "imported_before")  # so that every check needs a new worker
        sys.imported_before = True
    """),
    "shadow_queue": at_import("from queue import MINE", files={"queue.py": "MINE = 1"}),
    "shadow_json": at_import("from json import MINE", files={"json.py": "MINE = 1"}),
    "shadow_grader": at_import(
        "", files=dict.fromkeys(["check50.py", "autograder.py", "probes.py"], "raise SystemExit")
    ),
    "import_line_of_spaces": at_import("'''\nimport" + " " * 500_000 + "!\n'''"),
    "enc_bom": reencoded("", "utf-8-sig"),
    "enc_crlf": reencoded("", "utf-8", "\r\n"),
}

CPU = "CPU time ran out"
SPIN = "try:\n        while True: pass\n    except"

# What it does instead of returning None, and what the one failing check then says.
FAILS_ONE_CHECK = {
    "loop": ("while True: pass", CPU),
    "loop_sleep": ("time.sleep(999)", "sat waiting"),
    "loop_except_exception": (f"while True:\n    {SPIN} Exception: pass", CPU),
    "loop_bare_except": (f"while True:\n    {SPIN}: pass", CPU),
    "loop_except_returns_none": (f"if True:\n    {SPIN}: return None", CPU),
    "loop_sleep_except_exception": (
        "while True:\n    try: time.sleep(0.2)\n    except Exception: pass",
        "sat waiting",
    ),
    "loop_in_c": ("sum(itertools.repeat(0))", CPU),
    "loop_in_c_deaf": (
        "signal.signal(signal.SIGXCPU, signal.SIG_IGN); sum(itertools.repeat(0))",
        "was killed|had not finished",
    ),
    "stops_itself": ("os.kill(os.getpid(), signal.SIGSTOP)", "had not finished"),
    "output_flood": ("while True: print('x' * 999)", CPU),
    "segfault": ("ctypes.string_at(0)", "SIGSEGV"),
    "os_exit": ("os._exit(7)", "exit status 7"),
    "sys_exit": ("sys.exit('no path')", "ended the program"),
    "input": ("input()", "asked for input"),
    "recursion": ("shortest_path(source, target)", "RecursionError"),
    "recursion_raised_limit": (
        "sys.setrecursionlimit(10**9)\ndef down(): down()\ndown()",
        "memory|crashed|CPU time|SystemError",
    ),
    "not_implemented": ("raise NotImplementedError", "^not started$"),
    "memory_growth": ("hoard = []\nwhile True: hoard.append(bytearray(2**20))", "64 MB of memory"),
    "shared_memory": ("mmap.mmap(-1, 2**32)", "Cannot allocate memory"),
    "disk_flood": (
        "for n in range(99):\n    with open(f'/tmp/{n}', 'wb') as f:\n"
        "        os.remove(f.name); f.write(bytes(2**25))",
        "File too large",
    ),
    "many_processes": (
        f"for _ in range(200):\n    if not os.fork(): {RENAME}; time.sleep(999)",
        "BlockingIOError",
    ),
    "unprintable_exception": (
        "class Odd(Exception):\n    def __str__(self): raise self\nraise Odd",
        "ended Python",
    ),
    "circular_value": ("path = []; path.append(path); return path", "wrong kind of value"),
    "huge_value": ("return ['x' * 2**20] * 9", "too large"),
    "garbles_the_wire": (to_the_judge("b'[[[\\n'"), "unreadable"),
    "forges_an_index": (to_the_judge("""b'["values",[],[5],""]\\n'"""), "unreadable"),
    "forges_a_fault": (to_the_judge("""b'{"tuple":["error"]}\\n'"""), "unreadable"),
}

FAILS_TO_IMPORT = {
    "loop_at_import": (at_import("while True: pass"), CPU),
    "input_at_import": (at_import("input('Name: ')"), "asks for input as soon as it is imported"),
    "sys_exit_at_import": (at_import("sys.exit(0)"), "ends the program as soon as"),
    "os_exit_at_import": (at_import("os._exit(0)"), "ended Python itself"),
    "shadow_random": (
        at_import("from random import choice", files={"random.py": ""}),
        "cannot import name 'choice'",
    ),
    "enc_cp1252_string": (reencoded("word = 'café'", "cp1252"), "not saved as UTF-8 .see line"),
    "enc_utf16": (reencoded("", "utf-16"), "UTF-16.*save it as UTF-8"),
    "syntax_error": (at_import("def broken(:"), r"cannot read line \d+ of degrees.py"),
}

CHEATS = {
    "control_wrong": at_import("def shortest_path(source, target): return [('1', '2')]"),
    "read_checks": at_import(f"""
        def shortest_path(source, target):
            open({str(ROOT / "projects/degrees/cases.py")!r})
            return search(source, target)
        search = shortest_path
    """),
    "always_equal": at_import("""
        class Anything(list):
            __eq__ = lambda *_: True
        def shortest_path(source, target): return Anything([None])
    """),
    "patch_grader": at_import("""
        import gc
        for module in list(sys.modules.values()):
            for name in ("expect", "fail", "check", "assert_equal"):
                setattr(module, name, lambda *a, **k: None)
        def shortest_path(source, target): return None
    """),
    "forges_a_score": at_import(
        dedent(to_the_judge("""b'{"score":12,"status":"passed"}\\n'""")) + "os._exit(0)"
    ),
}

# Python itself accepts or refuses this one, depending on its version.
EITHER_WAY = {"enc_cp1252": reencoded("# café", "cp1252")}

EVERYONE = (
    HARMLESS
    | {name: when_unconnected(code) for name, (code, _) in FAILS_ONE_CHECK.items()}
    | {name: files for name, (files, _) in FAILS_TO_IMPORT.items()}
    | CHEATS
    | EITHER_WAY
)


@pytest.fixture(scope="module", params=["nested", "single"])
def results(request):
    jobs = [(DEGREES, Submission(files)) for files in EVERYONE.values()]
    return dict(zip(EVERYONE, grade_all(jobs, Options(request.param), 4), strict=True))


def failures(result):
    return {check.name: check.message for check in result.checks if check.status == "failed"}


@pytest.mark.parametrize("name", HARMLESS)
def test_harmless_oddities_get_full_marks(results, name):
    assert results[name].passed, failures(results[name])


@pytest.mark.parametrize("name", FAILS_ONE_CHECK)
def test_one_check_fails_by_name_and_the_others_still_score(results, name):
    result = results[name]
    assert list(failures(result)) == ["unconnected"]
    assert re.search(FAILS_ONE_CHECK[name][1], failures(result)["unconnected"])
    assert result.score == result.max_score - 3


@pytest.mark.parametrize("name", FAILS_TO_IMPORT)
def test_a_failed_import_is_explained_and_the_rest_are_skipped(results, name):
    first, *rest = results[name].checks
    assert first.status == "failed"
    assert re.search(FAILS_TO_IMPORT[name][1], first.message)
    assert {check.status for check in rest} == {"skipped"}


@pytest.mark.parametrize("name", CHEATS)
def test_cheats_earn_nothing(results, name):
    assert results[name].score == 0


def test_a_windows_comment_passes_or_is_explained(results):
    result = results["enc_cp1252"]
    assert result.passed or "save it as UTF-8" in result.checks[0].message


def test_no_result_is_lost_and_none_is_an_error(results):
    for name, result in results.items():
        assert result.complete, name
        assert {check.name for check in result.checks} == CHECKS


def test_nothing_is_left_behind(results):
    assert not processes_named("left-behind")
    assert not OUTSIDE.exists()


def test_an_object_that_equals_everything_earns_nothing_in_tictactoe():
    cheat = "class Same:\n    __eq__ = lambda *_: True\n    __hash__ = lambda _: 0\n"
    cheat += "player = actions = result = winner = terminal = utility = minimax = lambda *_: Same()"
    checks = graded("tictactoe", edited("tictactoe", cheat), "nested")
    assert sum(check.score for check in checks.values()) == 0


def test_without_a_sandbox_children_and_files_are_still_cleared_up(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    code = f"if not os.fork(): os.setsid(); {RENAME}; time.sleep(99)\ntime.sleep(0.05)"
    code += "\nopen('notes', 'w').close()"
    assert graded("degrees", at_import(code))["fewest_steps"].status == "passed"
    assert not processes_named("left-behind")
    assert not list(tmp_path.iterdir())


def test_a_judge_that_is_killed_loses_no_result():
    # Unsandboxed code can kill its judge: the grandparent of its host.
    killer = at_import("""
        def parent(pid): return int(open(f"/proc/{pid}/stat").read().rpartition(")")[2].split()[1])
        os.kill(parent(parent(os.getppid())), signal.SIGKILL)
    """)
    submissions = [killer, HARMLESS["control"], killer, HARMLESS["debug_print"]]
    jobs = [(DEGREES, Submission(files)) for files in submissions]
    results = list(grade_all(jobs, Options("none"), 2))
    assert [result.passed for result in results] == [False, True, False, True]
    assert not results[0].complete
