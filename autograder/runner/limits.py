"""What one check may use, and the part of that which the kernel enforces."""

import math
import sys
import time
from typing import NamedTuple

NOBODY = 65534  # the user that sandboxed code runs as
SERVER_TMP = "/server"  # some libraries cannot be imported without a folder to write in

MB = 2**20
FILE_MB = 16
SCRATCH_MB = 64
OPEN_FILES = 128
PROCESSES = 32  # threads count too
UNTOUCHED_ADDRESS_SPACE_MB = 1024  # libraries map far more than they use


class Limits(NamedTuple):
    cpu_seconds: float
    memory_mb: int
    gpu: bool = False

    @property
    def wall_seconds(self) -> float:
        """A backstop for code that has defeated the other limits; too long for load to reach."""
        return self.cpu_seconds if self.gpu else 10 * self.cpu_seconds + 10


# Generous, since no verdict rests on them: what fails on a GPU is run again on the CPU.
ON_GPU = Limits(cpu_seconds=300, memory_mb=16_384, gpu=True)
GPU_FACTOR = 8  # CUDA opens many files and starts many threads


def impose(limits: Limits, sandboxed: bool) -> None:
    """Limit this process for good, on top of what it has used so far."""
    try:
        import resource
    except ImportError:  # Windows: the watchdog and the backstop remain
        return

    def lower(kind: int, soft: int, hard: int | None = None) -> None:
        ceiling = resource.getrlimit(kind)[1]
        if ceiling == resource.RLIM_INFINITY:
            ceiling = sys.maxsize
        resource.setrlimit(kind, (min(soft, ceiling), min(hard or soft, ceiling)))

    # The watchdog acts first, and can say where the code was. This stops a loop inside C.
    cpu_seconds = math.ceil(time.process_time() + limits.cpu_seconds + 0.5)
    lower(resource.RLIMIT_CPU, cpu_seconds, cpu_seconds + 1)
    lower(resource.RLIMIT_CORE, 0)
    lower(resource.RLIMIT_FSIZE, FILE_MB * MB)
    factor = GPU_FACTOR if limits.gpu else 1
    lower(resource.RLIMIT_NOFILE, OPEN_FILES * factor)
    if sandboxed:  # elsewhere it would count all of the user's other processes
        lower(resource.RLIMIT_NPROC, PROCESSES * factor)
    if sys.platform == "linux":
        with open("/proc/self/statm", "rb") as file:
            mapped, *_, data, _ = (int(n) * resource.getpagesize() for n in file.read().split())
        lower(resource.RLIMIT_DATA, data + limits.memory_mb * MB)
        if not limits.gpu:  # RLIMIT_DATA does not count shared mappings; CUDA maps terabytes
            lower(resource.RLIMIT_AS, mapped + (limits.memory_mb + UNTOUCHED_ADDRESS_SPACE_MB) * MB)
