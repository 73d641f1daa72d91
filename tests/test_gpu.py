"""The engine's GPU path, with plain files standing in for the devices. No CUDA runs here."""

from contextlib import closing

import pytest
from support import autograder, write

from autograder.course import diagnosis
from autograder.judge.parallel import grade_all
from autograder.judge.single import Judge, Options
from autograder.judge.submission import Submission
from autograder.runner import gpu
from autograder.spec.catalog import all_projects
from autograder.spec.project import load_project

PROBES = b"""
import glob, os, time

def visible():
    shown = os.environ.get("CUDA_VISIBLE_DEVICES") != "-1" and os.path.isdir("/sys/class")
    return glob.glob("/dev/nvidia[0-9]") if shown else []

def gpu_name():
    return next((open(path).read() for path in visible()), None)

def train(net) -> tuple[list[str], float, float]:
    start = time.time()
    net.train(visible())
    return visible(), start, time.time()
"""
CHECKS = b'''
from autograder.spec import check
from . import probes

class Nothing:
    arguments = tuple
    setup = str

def run(student):
    devices, start, end = student.call(probes.train, Nothing())
    for name, value in dict(devices=len(devices), start=start, end=end).items():
        student.measure(name, value)

@check(points=1, hint="")
def builds(student):
    """builds"""
    run(student)

@check(points=1, hint="", trains=True)
def learns(student):
    """learns"""
    run(student)
'''
SETTINGS = b'title = ""\ntopic = ""\norder = 0\nrequired = ["net.py"]'


@pytest.fixture
def project(tmp_path):
    files = {"project.toml": SETTINGS, "probes.py": PROBES, "checks.py": CHECKS}
    write(tmp_path / "starter/net", {"net.py": b""})
    return load_project(write(tmp_path / "projects/net", files))


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.setattr(gpu, "DEV", tmp_path / "dev")
    return lambda *names: write(gpu.DEV, {f"nvidia{n}": name for n, name in enumerate(names)})


def submission(body):
    return Submission({"net.py": f"import time\ndef train(gpus): {body}".encode()})


def checks(project, body="pass", quick=False):
    with closing(Judge(project, Options("nested", quick=quick))) as judge:
        return judge.grade(submission(body)).checks[1:]


def test_only_a_check_that_trains_sees_a_gpu_and_it_sees_one(project, install):
    install(b"Stand-in", b"Stand-in")
    builds, learns = checks(project)
    assert (builds.device, dict(builds.measurements)["devices"]) == ("", 0)
    assert (learns.device, dict(learns.measurements)["devices"]) == ("Stand-in", 1)
    assert [check.name for check in checks(project, quick=True)] == ["builds"]
    assert "in the sandbox, on Stand-in" in diagnosis.packages(project, "nested", True).state


@pytest.mark.parametrize(
    ("names", "body", "status"),
    [
        ([], "pass", "passed"),
        ([b""], "pass", "passed"),  # a device on which nothing computes
        ([b"Stand-in"], "assert not gpus", "passed"),
        ([b"Stand-in"], "assert False", "failed"),
    ],
)
def test_the_cpu_decides_whatever_the_gpu_does_not_pass(project, install, names, body, status):
    install(*names)
    learns = checks(project, body)[1]
    assert (learns.status, learns.device) == (status, "CPU")


def test_submissions_take_turns_on_one_gpu(project, install):
    install(b"Stand-in")
    jobs = [(project, submission(f"time.sleep(0.4 if gpus else 0) # {n}")) for n in range(3)]
    trained = [result.checks[2] for result in grade_all(jobs, Options("nested"), 3)]
    assert {check.device for check in trained} == {"Stand-in"}
    runs = [dict(check.measurements) for check in trained]
    moments = [
        t for run in sorted(runs, key=lambda r: r["start"]) for t in (run["start"], run["end"])
    ]
    assert moments == sorted(moments)


def test_doctor_names_the_device():
    said = autograder("doctor", "traffic").stdout
    assert "Sandbox: works" in said
    assert "traffic: ready; trains on the CPU (there is no NVIDIA GPU)" in said


def test_a_network_too_small_to_gain_asks_for_no_gpu():
    asking = [each.name for each in all_projects() if each.asks_for_gpu]
    assert {"handwriting", "traffic"} <= set(asking)
    assert {"banknotes", "ngrams", "degrees"}.isdisjoint(asking)
