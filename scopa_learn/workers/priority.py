"""Running slow work without slowing the pages that load meanwhile."""

import ctypes
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress


def run_at_low_priority(work: Callable[[], object]) -> None:
    """Call `work` and wait for it. It gets a thread of its own, since a priority cannot be raised again."""
    with ThreadPoolExecutor(1, initializer=_lower_thread_priority) as thread:
        thread.submit(work).result()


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
