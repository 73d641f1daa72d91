"""Gets a process ready for student code: its files, its imports and its random numbers."""

import gc
import importlib
import os
import random
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.machinery import FrozenImporter, SourceFileLoader
from types import ModuleType


def write_files(folder: str, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        path = os.path.join(folder, name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(data)


def load_probes(path: str) -> ModuleType:
    probes = ModuleType("probes")
    SourceFileLoader("probes", path).exec_module(probes)
    return probes


def preload(modules: Iterable[str]) -> None:
    """Import libraries ahead, and run nothing: a process that has computed cannot safely fork."""
    gc.disable()  # all that they make is kept, and collecting is a fifth of the time
    for name in modules:
        with suppress(Exception):  # the student's own import then meets it, and is explained
            importlib.import_module(name)
    gc.freeze()  # or a collection in a child would copy every page of the libraries
    gc.enable()


def leave(folder: str) -> None:
    """Forget the student's modules, so that the next import runs them again."""
    if folder in sys.path:
        sys.path.remove(folder)
        _forget(folder)


def _can_be_hidden(module: str) -> bool:
    return module not in sys.builtin_module_names and not FrozenImporter.find_spec(module)


def hides_a_library(module: str, packages: Iterable[str]) -> bool:
    """Whether a student's module of this name would be imported in a library's place."""
    return (module in sys.stdlib_module_names or module in packages) and _can_be_hidden(module)


def _forget(folder: str) -> None:
    """Unload every module that one in this folder would stand in front of."""
    theirs = {
        name.removesuffix(".py")
        for name in os.listdir(folder)
        if name.endswith(".py") or _is_package(folder, name)
    }
    for name in theirs & sys.modules.keys():
        if _can_be_hidden(name):
            prefix = f"{name}."
            for loaded in [name, *(each for each in sys.modules if each.startswith(prefix))]:
                del sys.modules[loaded]


def _is_package(folder: str, name: str) -> bool:
    """A folder without __init__.py is one only if nothing else has the name."""
    path = os.path.join(folder, name)
    search_path = getattr(sys.modules.get(name), "__path__", ())
    return path in search_path or os.path.isfile(os.path.join(path, "__init__.py"))


def enter(folder: str, module: str) -> None:
    """Make this process look as it would after `cd folder; python module.py`."""
    os.chdir(folder)
    sys.argv = [f"{module}.py"]
    sys.path.insert(0, folder)
    _forget(folder)  # the student's queue.py wins over a `queue` that we happen to have imported
    random.seed(0)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(0)
