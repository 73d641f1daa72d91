import doctest
import sys
from random import Random

import numpy as np
import pytest
from PIL import Image
from scipy.signal import correlate
from support import ROOT, edited, graded, run, variant

from projects.convolution import cases

SOLUTION = ROOT / "solutions/convolution"
HANDOUT = ROOT / "projects/convolution/README.md"


@pytest.fixture
def reference(monkeypatch):
    monkeypatch.syspath_prepend(SOLUTION)
    yield __import__("convolution")
    for name in ("convolution", "layers"):
        del sys.modules[name]


def failed(files):
    return {name for name, each in graded("convolution", files).items() if each.status != "passed"}


def test_the_lectures_kernels(reference):
    assert reference.edge_kernel().tolist() == [[-1, -1, -1], [-1, 8, -1], [-1, -1, -1]]
    assert reference.blur_kernel(3).tolist() == [[1 / 9] * 3] * 3


@pytest.mark.parametrize(("inputs", "units", "count"), [(784, 256, 200_960), (256, 10, 2_570)])
def test_the_lectures_parameter_counts(reference, inputs, units, count):
    assert reference.parameter_count(reference.Dense(units), (inputs,)) == count


def test_the_handouts_example(reference):
    outcome = doctest.testfile(str(HANDOUT), module_relative=False, globs=dict(vars(reference)))
    assert outcome.attempted
    assert not outcome.failed


def test_the_judges_convolutions_agree_with_scipy():
    random = Random(0)
    for case in [*cases.plain_convolutions(random), *cases.strided_convolutions(random)]:
        (image, _), (kernel, _), stride, padding = case.arguments()
        full = correlate(np.pad(image, padding), np.array(kernel), "valid")
        assert np.array(case.answer) == pytest.approx(full[::stride, ::stride])


def test_the_judges_feature_maps_agree_with_scipy():
    for case in cases.convolutional_layers(Random(0)):
        (image, _), (filters, _), (biases, _), stride, padding = case.arguments()
        padded = np.pad(image, [(padding, padding), (padding, padding), (0, 0)])
        maps = [correlate(padded, each, "valid") for each in np.moveaxis(filters, 3, 0)]
        assert np.array(case.answer) == pytest.approx(np.dstack(maps)[::stride, ::stride] + biases)


def test_each_function_earns_its_own_points():
    assert failed(variant("convolution", "pads_one_side")) == {"output_size"}
    assert failed(variant("convolution", "flips_the_kernel")) == {"convolve", "stride_and_padding"}


def test_only_the_function_that_calls_a_library_loses_points():
    code = "import cv2\ndef max_pool(image, size, stride):\n"
    code += "    full = cv2.dilate(image.astype(float), np.ones((size, size)), anchor=(0, 0))\n"
    code += "    return full[: len(full) - size + 1 : stride, : len(full.T) - size + 1 : stride]"
    results = graded("convolution", edited("convolution", code), memory_mb=2048)
    assert [name for name, each in results.items() if each.status != "passed"] == ["max_pool"]
    assert "NumPy alone" in results["max_pool"].message


def test_the_program_prints_what_the_handout_shows_and_draws(tmp_path):
    printed = run(sys.executable, SOLUTION / "run.py", cwd=tmp_path).stdout
    assert f"$ python run.py\n{printed}```" in HANDOUT.read_text()
    with Image.open(tmp_path / "convolution.png") as sheet:
        assert len(sheet.getcolors(2**16)) > 100


@pytest.mark.parametrize(
    ("size", "said"), [((300, 200), "Saved"), ((900, 9), "too narrow"), (None, "Cannot use")]
)
def test_the_program_takes_a_photograph_or_says_why_not(tmp_path, size, said):
    if size:
        Image.new("LA", size).save(tmp_path / "photo.png")
    done = run(sys.executable, SOLUTION / "run.py", "photo.png", cwd=tmp_path)
    assert said in done.stdout + done.stderr


def test_the_starter_stops_where_the_work_begins(tmp_path):
    done = run(sys.executable, ROOT / "starter/convolution/run.py", cwd=tmp_path)
    assert done.stderr.endswith("NotImplementedError\n")
