"""Runs the lines that reproduce a failure, and stops in the student's function."""

import ast
import bdb
import linecache
import os
import pdb
import sys
import traceback
from contextlib import suppress
from types import FrameType
from typing import Any

from autograder.runner import workspace

CASE = "<the failing case>"


def _calls_any(statement: ast.stmt, functions: list[str]) -> bool:
    called = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
    return any(ast.unparse(each).rpartition(".")[2] in functions for each in called)


def _run(code: str, functions: list[str], debugger: pdb.Pdb) -> None:
    folder = os.getcwd() + os.sep

    def stop_on_entry(frame: FrameType, *_: object) -> Any:
        if frame.f_code.co_name in functions and frame.f_code.co_filename.startswith(folder):
            debugger.set_trace(frame)
            return debugger.trace_dispatch
        return None

    statements = ast.parse(code).body
    # Earlier calls only set the scene.
    last = max((n for n, each in enumerate(statements) if _calls_any(each, functions)), default=1)
    names: dict[str, Any] = {}
    exec(compile(ast.Module(statements[:last], []), CASE, "exec"), names)
    rest = compile(ast.Module(statements[last:], []), CASE, "exec")
    sys.settrace(stop_on_entry)
    try:
        exec(rest, names)
    finally:
        entered = sys.gettrace() is not stop_on_entry
        sys.settrace(None)
    if not entered:
        print("That called none of your functions. You can still print its names with p.")
        debugger.run("pass", names)


def main() -> None:
    code, module, *functions = sys.argv[1:]
    linecache.cache[CASE] = len(code), None, code.splitlines(keepends=True), CASE
    debugger = pdb.Pdb(skip=["autograder.*"])
    workspace.enter(os.getcwd(), module)
    with suppress(bdb.BdbQuit, KeyboardInterrupt):
        try:
            _run(code, functions, debugger)
        except bdb.BdbQuit:
            raise
        except Exception as error:
            print(*traceback.format_exception_only(error), sep="", end="")
            if not isinstance(error, SyntaxError):
                print("This is where it was raised. You can print values, but not go on.")
                pdb.post_mortem(error.__traceback__)
