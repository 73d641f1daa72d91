"""This machine's NVIDIA GPUs: finding them, taking turns, and showing one to a sandbox."""

import os
import site
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

DEV = Path("/dev")

_SHARED_DEVICES = ["nvidiactl", "nvidia-uvm", "nvidia-uvm-tools", "nvidia-caps"]


def devices() -> list[Path]:
    return sorted([*DEV.glob("nvidia[0-9]*"), *DEV.glob("dxg")])  # dxg is WSL's


@contextmanager
def reserved(candidates: list[Path]) -> Iterator[Path]:
    """Wait for a GPU that no other grading process is using."""
    import fcntl

    while True:
        for device in candidates:
            with open(device, "rb", buffering=0) as node:
                try:
                    fcntl.flock(node, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    continue
                yield device
                return
        time.sleep(0.1)


def binds(device: Path) -> list[str]:
    """Arguments for bubblewrap. CUDA does not start without /sys."""
    arguments = ["--ro-bind", "/sys", "/sys", "--ro-bind-try", "/usr/local/cuda", "/usr/local/cuda"]
    for name in [device.name, *_SHARED_DEVICES]:
        arguments += ["--dev-bind-try", str(DEV / name), f"/dev/{name}"]
    return arguments


def revealing(variables: dict[str, str]) -> dict[str, str]:
    """A worker's environment with the GPU visible, and pip's CUDA libraries findable."""
    wheels = [path for folder in site.getsitepackages() for path in Path(folder).glob("nvidia/*")]

    def search_path(name: str, subfolder: str) -> str:
        paths = [*(str(wheel / subfolder) for wheel in sorted(wheels)), variables.get(name)]
        return os.pathsep.join(filter(None, paths))

    shown = {name: value for name, value in variables.items() if name != "CUDA_VISIBLE_DEVICES"}
    return shown | {
        "LD_LIBRARY_PATH": search_path("LD_LIBRARY_PATH", "lib"),
        "PATH": search_path("PATH", "bin"),
    }
