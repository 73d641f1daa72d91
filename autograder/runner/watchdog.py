"""Notices student code that computes or waits for too long.

It is a thread rather than a signal, so no `except` can catch it and it works on Windows.
It measures CPU time, so a busy machine does not trip it.
"""

import _thread
import time
from collections.abc import Callable

TICK_SECONDS = 0.1
IDLE_SHARE = 0.005  # of a tick. A process that wants the CPU gets more, even under great load


class Watchdog:
    def __init__(self, seconds: float, stop: Callable[[str], None]) -> None:
        self.student_is_running = True
        _thread.start_new_thread(self._watch, (seconds, time.process_time(), stop))

    def _watch(self, seconds: float, start: float, stop: Callable[[str], None]) -> None:
        used = waited = 0.0
        while used <= seconds and waited <= seconds:
            time.sleep(TICK_SECONDS)
            before, used = used, time.process_time() - time.thread_time() - start
            if self.student_is_running and used - before < TICK_SECONDS * IDLE_SHARE:
                waited += TICK_SECONDS
        stop("cpu" if used > seconds else "waiting")
