"""--scheduler, with real Dask processes that listen on loopback alone."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import psutil
import pytest
from distributed import Client, Security
from support import BIN, ROOT, autograder, edited, json_lines, write

from autograder.authoring.variants import load_variants
from autograder.course import cluster, cluster_worker
from autograder.course.ledger import Ledger, Push, grading_of, now, version_of
from autograder.judge.parallel import ungraded
from autograder.judge.single import Options
from autograder.judge.submission import Submission
from autograder.spec.catalog import find_project

# Even with no dashboard, Dask serves its health page, by default on every interface.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
KNIGHTS = find_project("knights")


@contextmanager
def dask(*arguments, **options):
    command = [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    raise TimeoutError


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """Of a scheduler that takes only TLS, set up through the variables in docs/cluster.md."""
    folder, keys = tmp_path_factory.mktemp("cluster"), Security.temporary()
    write(folder, {"cert": keys.tls_ca_file.encode(), "key": keys.tls_client_key.encode()})
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DASK_TEMPORARY_DIRECTORY", str(folder))
        patch.setenv("DASK_DISTRIBUTED__COMM__REQUIRE_ENCRYPTION", "True")
        patch.setenv("DASK_DISTRIBUTED__COMM__TLS__CA_FILE", str(folder / "cert"))
        for role in ("SCHEDULER", "WORKER", "CLIENT"):
            for part in ("cert", "key"):
                name = f"DASK_DISTRIBUTED__COMM__TLS__{role}__{part.upper()}"
                patch.setenv(name, str(folder / part))
        file = folder / "scheduler.json"
        with dask("scheduler", "--protocol", "tls", "--port", 0, "--scheduler-file", file):
            wait_until(lambda: file.exists() and file.read_text().endswith("}"))
            address = json.loads(file.read_text())["address"]
            with Client(address, security=keys, set_as_default=False) as client:
                yield client


@pytest.fixture
def start_workers(client):
    """Each is given as the options of its process. Returns the processes by address."""
    with ExitStack() as running:

        def start(*workers):
            command = ["worker", client.scheduler.address, "--no-nanny", "--nthreads", 1]
            started = [running.enter_context(dask(*command, **options)) for options in workers]
            client.wait_for_workers(len(workers), timeout=60)
            by_pid = {process.pid: process for process in started}
            return {address: by_pid[pid] for address, pid in client.run(os.getpid).items()}

        yield start
    wait_until(lambda: not client.nthreads())


@pytest.fixture
def one_student(tmp_path):
    write(tmp_path / "class/student-01/knights", edited("knights"))
    return tmp_path / "class"


def test_the_results_are_the_same_though_a_worker_is_killed(client, start_workers, tmp_path):
    work = [variant.apply(KNIGHTS) for variant in load_variants(KNIGHTS)[:6]]
    slow = b"import time\ntime.sleep(0.1)\n"  # so that there is a midway
    for number, files in enumerate(work * 2):
        files = files | {"puzzle.py": files["puzzle.py"] + slow}
        write(tmp_path / f"student-{number:02}/knights", files)
    command = ["grade", tmp_path, "--json", "--project", "knights", "--seed", "7"]
    here = autograder(*command)
    assert len({result["score"] for result in json_lines(here)}) > 1

    workers = start_workers({}, {})
    command = [BIN / "autograder", *command, "--scheduler", client.scheduler.address]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as grading:
        first = grading.stdout.readline()
        busy = next(address for address, tasks in client.processing().items() if tasks)
        workers[busy].kill()
        assert first + grading.stdout.read() == here.stdout
    assert grading.returncode == 0
    tasks = client.run_on_scheduler(
        lambda dask_scheduler: {entry[0] for entry in dask_scheduler.transition_log}
    )
    assert len(tasks) == len(work)


def test_regrade_and_then_losing_every_worker(client, start_workers, tmp_path, monkeypatch):
    settings = b'repository = "{student}"\n[projects.knights]\n'
    write(tmp_path, {"course.toml": settings, "roster.csv": b"username\nstudent-01\n"})
    ledger = Ledger(tmp_path / "ledger")
    with ledger.writing():
        files = ledger.save_files(edited("knights"))
        push = Push("student-01", "knights", "a" * 40, "b", now(), now(), "", files)
        ledger.add_pushes([push])
        ledger.add_gradings([grading_of(push, KNIGHTS, ungraded(KNIGHTS, Options("none"), ""))])
    [(address, worker)] = start_workers({}).items()
    done = autograder(
        "regrade", "--all", "--yes", "--scheduler", client.scheduler.address, cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr
    assert json_lines(autograder("gradebook", "--json", cwd=tmp_path))[0]["grade"] == 100
    assert client.run(lambda: len(psutil.Process().children())) == {address: 0}

    monkeypatch.setattr(cluster, "POLL_SECONDS", 0.5)
    monkeypatch.setattr(cluster, "RESTART_SECONDS", 0.5)
    monkeypatch.setattr(
        cluster, "_connect", lambda address: Client(address, security=client.security)
    )
    waits = {"puzzle.py": b"import time\ntime.sleep(60)\n"}
    jobs = [(KNIGHTS, Submission(files)) for files in (edited("knights"), waits)]
    results = cluster.grade_on_cluster(jobs, Options("nested"), client.scheduler.address)
    assert next(results).passed
    worker.kill()
    [result] = results
    assert not result.complete and "every worker is gone" in result.fault


def test_a_worker_needs_a_sandbox_and_the_same_checks(client, start_workers, one_student, tmp_path):
    theirs = tmp_path / "checkout"
    for part in ("autograder", "projects/knights", "starter/knights"):
        shutil.copytree(ROOT / part, theirs / part)
    start_workers({"cwd": theirs, "env": os.environ | {"PATH": str(tmp_path)}})  # so no bwrap
    command = ["grade", one_student, "--json", "--scheduler", client.scheduler.address]
    done = autograder(*command)
    assert (done.returncode, done.stdout) == (2, "") and "has no sandbox" in done.stderr
    [result] = json_lines(autograder(*command, "--no-sandbox"))
    assert result["score"] == result["max_score"]

    with (theirs / "projects/knights/checks.py").open("a") as checks:
        checks.write("# changed while the worker runs\n")
    done = autograder(*command, "--no-sandbox")
    assert (done.returncode, done.stdout) == (2, "") and "of the knights checks" in done.stderr


def test_a_worker_keeps_its_server_between_submissions():
    order = cluster_worker.Order("knights", version_of(KNIGHTS), Options("none", seed=123456789))
    assert "123456789" not in repr(order)
    others, servers = set(psutil.Process().children()), []
    for _ in range(2):
        assert cluster_worker.grade(order, Submission(edited("knights"))).passed
        servers.append(set(psutil.Process().children()) - others)
    cluster_worker.stop_servers()
    assert len(servers[0]) == 1 and servers[0] == servers[1]


def test_no_workers_no_scheduler_and_no_address(client, one_student):
    with socket.socket() as deaf, ExitStack() as running:
        deaf.bind(("127.0.0.1", 0))
        causes = {
            client.scheduler.address: "has no workers",
            f"tls://127.0.0.1:{deaf.getsockname()[1]}": "Cannot reach",
            f"tcp://127.0.0.1:{deaf.getsockname()[1]}": "encryption required",
            "": "needs an address",
        }
        command = [BIN / "autograder", "grade", one_student, "--scheduler"]
        runs = [
            running.enter_context(
                subprocess.Popen([*command, at], stderr=subprocess.PIPE, text=True)
            )
            for at in causes
        ]
        for process, cause in zip(runs, causes.values(), strict=True):
            [message] = process.communicate(timeout=60)[1].splitlines()
            assert process.returncode == 2 and cause in message
