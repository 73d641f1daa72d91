"""Runs a check that trains on a GPU, where there is one that works."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from autograder.judge.student import Setting
from autograder.judge.verdict import run_check
from autograder.runner import gpu
from autograder.runner.choice import ask_empty_worker, open_launcher
from autograder.runner.launcher import Isolation, Launcher, LaunchError
from autograder.runner.limits import ON_GPU
from autograder.spec.checks import Check
from autograder.spec.project import Project
from autograder.spec.results import CheckResult


class Gpu:
    def __init__(self, project: Project, isolation: Isolation, secret: tuple[Path, ...]) -> None:
        self._probes, self._secret = project.probes, secret
        # CUDA needs a new process and its own /proc, so no warm server is shared.
        self._isolation: Isolation = "none" if isolation == "none" else "single"
        # Only a sandbox can choose among several GPUs.
        self._devices = gpu.devices()[: 1 if isolation == "none" else None]
        self.name = ""
        self.why_not = "there is no NVIDIA GPU"
        if not project.asks_for_gpu:
            self.why_not = "this project asks for no GPU"
        elif self._devices:
            self._try_it()

    def _try_it(self) -> None:
        """A driver can be present and CUDA still fail, so this takes a real computation."""
        try:
            with self._launcher() as launcher:
                self.name = ask_empty_worker(launcher, ON_GPU, ("gpu",))
            self.why_not = "a GPU is present, but the library could not compute on it"
        except (OSError, LaunchError) as error:
            self.why_not = f"the GPU could not be used: {error}"

    @contextmanager
    def _launcher(self) -> Iterator[Launcher]:
        with (
            gpu.reserved(self._devices) as device,
            closing(open_launcher(self._probes, self._isolation, self._secret, device)) as launcher,
        ):
            yield launcher

    def passes(self, check: Check, on_cpu: Setting) -> CheckResult | None:
        """The result if it is a pass. Anything else is left for the CPU to decide."""
        if not self.name:
            return None
        with self._launcher() as launcher:
            launcher.load(on_cpu.files, [])
            setting = Setting(on_cpu.project, on_cpu.files, launcher, on_cpu.seed, self.name)
            try:
                result = run_check(check, setting)
            finally:
                setting.stop_worker()
        return result if result.status == "passed" else None
