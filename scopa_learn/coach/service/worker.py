"""One process of the pool. It reads jobs from standard input, and ends the moment that input closes."""

import ctypes
import json
import logging
import os
import queue
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import BinaryIO

from scopa_learn.coach.service import jobs, wire

_log = logging.getLogger(__name__)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server decides when to stop
    requests, replies = _take_pipes()
    waiting: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, waiting), daemon=True).start()
    # A priority cannot be raised again, so only the thread that compiles gives it up.
    with ThreadPoolExecutor(1, initializer=_lower_thread_priority) as compiler:
        compiler.submit(jobs.prepare, lambda: time.sleep(float(sys.argv[1]))).result()
    reply = wire.READY
    with suppress(BrokenPipeError):
        while True:
            replies.write(reply)
            replies.flush()
            reply = _answer(waiting.get())
    os._exit(0)


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes off the standard streams, where a library might print to them or block on them."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def _listen(requests: BinaryIO, waiting: queue.SimpleQueue[bytes]) -> None:
    """However the server ends, the system closes its end of the pipe."""
    try:
        for request in requests:
            waiting.put(request)
    finally:
        os._exit(0)


def _answer(request: bytes) -> bytes:
    try:
        return wire.line(jobs.answer(*json.loads(request)))
    except Exception as error:  # one bad question must not cost everyone a worker
        _log.warning("The coach could not answer a request: %r", error)
        return wire.NO_ANSWER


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


if __name__ == "__main__":
    main()
