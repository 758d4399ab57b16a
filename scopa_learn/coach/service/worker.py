"""How a worker of the coach's pool gets ready, without slowing the pages that load meanwhile."""

import ctypes
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from scopa_learn.coach.service import jobs


def prepare(compile_delay: float) -> None:
    """Load the search. If it has to be compiled, wait for `compile_delay` seconds first."""
    # A priority cannot be raised again, so only the thread that compiles gives it up.
    with ThreadPoolExecutor(1, initializer=_lower_thread_priority) as compiler:
        compiler.submit(jobs.prepare, lambda: time.sleep(compile_delay)).result()


def answer(request: tuple[str, str]) -> object:
    """The answer to a job's name and the text of a view."""
    return jobs.answer(*request)


def _lower_thread_priority() -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            lowest, kernel = -2, ctypes.WinDLL("kernel32")
            kernel.GetCurrentThread.restype = ctypes.c_void_p
            kernel.SetThreadPriority(ctypes.c_void_p(kernel.GetCurrentThread()), lowest)
        elif sys.platform == "darwin":
            utility_class = 0x11
            ctypes.CDLL(None).pthread_set_qos_class_self_np(utility_class, 0)
        else:
            os.nice(10)  # Linux keeps this for each thread
