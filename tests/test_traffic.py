"""What `verify` leaves out. TensorFlow stays in subprocesses: other tests fork this one."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from types import ModuleType, SimpleNamespace

import cv2
import numpy as np
import pytest
from support import BIN, edited, run, write

from autograder.runner.launcher import environment
from autograder.runner.limits import MB, SCRATCH_MB
from autograder.spec import CPU
from autograder.spec.catalog import find_project
from benchmarks.running import jail

PROJECT = find_project("traffic")
CHECKS = {check.name: check for check in PROJECT.checks()}
checks = sys.modules[CHECKS["learns"].run.__module__]
cards, lessons, probes = checks.cards, checks.lessons, checks.probes


def python(*arguments, cwd):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | environment(),
        capture_output=True,
        text=True,
    )


def make_signs(*arguments, cwd):
    return python(PROJECT.starter / "make_signs.py", *arguments, cwd=cwd)


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.glob("*/*")}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("traffic")
    assert make_signs("--tracks", 1, cwd=home).stdout == "Drew 1,290 images of 43 kinds in signs.\n"
    return home


def test_signs_are_laid_out_as_gtsrb_is_and_follow_the_seed(home):
    files, data_set = contents(home / "signs"), lessons.generator()["data_set"]
    assert set(files) == {f"{k}/00000_{frame:05}.ppm" for k in range(43) for frame in range(30)}
    assert files == dict(data_set(tracks=1, seed=0))
    assert next(data_set(tracks=1, seed=1))[1] not in files.values()
    far, near = (cv2.imread(str(home / f"signs/14/00000_{n:05}.ppm")) for n in (0, 29))
    assert len(far) < 30 < len(near)


def test_the_checks_load_without_the_projects_packages(tmp_path):
    script = (
        "import sys; from autograder.spec.catalog import find_project; "
        "find_project('traffic').checks(); print({'numpy', 'cv2', 'keras'} & sys.modules.keys())"
    )
    assert python("-c", script, cwd=tmp_path).stdout == "set()\n"


def test_no_two_kinds_look_alike():
    art = np.array([lessons.generator()["artwork"](kind) for kind in range(43)])
    for kind in range(42):
        unlike_pixels = np.any(art[kind + 1 :] != art[kind], axis=3).sum(axis=(1, 2))
        assert unlike_pixels.min() > 50


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--seed", 5], "signs already exists"),
        (["new", "--tracks", 0], "--tracks must be 1 or more"),
        (["signs/0/00000_00000.ppm/new"], "Cannot write"),
    ],
)
def test_the_generator_refuses_and_changes_nothing(home, arguments, message):
    before = contents(home / "signs")
    run = make_signs(*arguments, cwd=home)
    assert run.returncode
    assert message in run.stderr
    assert contents(home / "signs") == before
    assert not (home / "new").exists()


def test_the_program_learns_saves_and_plots(home):
    seeded = f"""
import keras, sys
keras.utils.set_random_seed(0)
sys.path.insert(0, {str(PROJECT.solution)!r})
import traffic
traffic.EPOCHS = 3
for sys.argv[1:] in [], ["nowhere"], ["signs", "model.txt"], ["signs", "model.keras"]:
    try:
        traffic.main()
    except SystemExit as exit:
        print(exit)
"""
    run = python("-c", seeded, cwd=home)
    assert run.returncode == 0, run.stderr
    usage, no_data, bad_name, *_, accuracy, _, _ = run.stdout.splitlines()
    assert usage.startswith("Usage:")
    assert "python make_signs.py" in no_data
    assert ".keras or .h5" in bad_name
    assert float(accuracy.removeprefix("Test accuracy: ").removesuffix("%")) > 20
    assert (home / "model.keras").exists()
    assert all(cv2.imread(str(home / name)).std() for name in ("training.png", "confusion.png"))


def test_a_server_has_one_thread_after_its_imports_and_sees_no_gpu(tmp_path):
    server = f"""
import importlib, os, runpy
probes = runpy.run_path({str(PROJECT.folder / "probes.py")!r})
for name in {PROJECT.packages!r}:
    importlib.import_module(name)
from tensorflow.python.eager import context
threads = len(os.listdir("/proc/self/task")) if os.path.isdir("/proc/self/task") else 1
print(threads, context.context()._initialized, probes["gpu_name"]())
"""
    assert python("-c", server, cwd=tmp_path).stdout == "1 False None\n"


@pytest.mark.parametrize(
    "cases", [cards.mixed_sizes, cards.to_resize, cards.uneven, cards.elsewhere]
)
def test_the_lines_to_paste_write_the_very_files_that_were_sent(cases, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "traffic", ModuleType("traffic"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for folder in cases(Random(1)):
        exec(folder.setup(), names := {})
        data_dir = names["data_dir"]
        assert (contents(Path(data_dir)), os.path.isabs(data_dir)) == folder.arguments()


@pytest.mark.parametrize("interpolation", range(5))
def test_cards_can_be_read_after_any_interpolation(interpolation):
    folders = [*cards.mixed_sizes(Random(2)), *cards.to_resize(Random(2))]
    for card in [card for folder in folders for card in folder.cards]:
        image = cv2.imdecode(np.frombuffer(card.ppm(), np.uint8), cv2.IMREAD_COLOR)
        small = cv2.resize(image, (30, 30), interpolation=interpolation)
        tiles = small[probes.TILE_CENTRES].mean(axis=2).ravel().tolist()
        assert cards.pattern_of(tiles) == card.pattern


def test_only_its_picture_says_what_a_quiz_image_is():
    one, other = (next(lessons.short(Random(seed))) for seed in (1, 2))
    assert [list(quiz) for quiz in one.quizzes] == [list(quiz) for quiz in other.quizzes]
    assert one.accuracy([dict(enumerate(kinds)) for kinds in one.answers]) == 1
    assert one.accuracy([dict(enumerate(kinds)) for kinds in other.answers]) < 0.25
    for kind in lessons.DISTINCT:
        assert one.accuracy([dict.fromkeys(range(43), kind)] * 4) < 0.13
    assert set(one.files.values()).isdisjoint(p for quiz in one.quizzes for p in quiz.values())


@pytest.mark.parametrize("device", [CPU, "A graphics card"])
def test_only_a_gpu_gets_a_full_run_and_it_earns_nothing(device):
    def perfect(probe, cases):
        for case in cases(Random(0)):
            if probe is probes.load:
                yield case, probes.Loaded([[30, 30, 3]], [0], [[0.0] * 16])
            else:
                yield case, probes.Exam([dict(enumerate(row)) for row in case.answers], 40, False)

    def hopeless(_, lesson):
        pages = sum(-(-len(file) // 4096) for file in lesson.files.values())
        assert pages * 4096 < 0.75 * SCRATCH_MB * MB
        assert len(lesson.files) < 7500
        return probes.Exam([], 0, False)

    measured = {}
    student = SimpleNamespace(
        device=device, map=perfect, call=hopeless, measure=measured.setdefault
    )
    CHECKS["learns"].run(student)
    assert measured["accuracy"] == 1
    assert measured.get("full run accuracy") == (None if device == CPU else 0)
    assert ("full run seconds" in measured) == (device != CPU)


def test_tensorflow_loads_where_only_tmpdir_can_be_written(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    check = BIN / "autograder", "check", "traffic", "--only", "imports"
    done = run(*jail(scratch), *check, cwd=write(tmp_path / "work", edited("traffic")))
    assert done.returncode == 0, done.stdout + done.stderr
