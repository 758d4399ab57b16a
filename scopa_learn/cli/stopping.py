"""Ctrl-C and its relatives, as a flag."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # each system has only some


@contextmanager
def stop_requests() -> Iterator[Callable[[], bool]]:
    """Yield a function that tells whether the user has asked to stop.

    A KeyboardInterrupt could strike between starting a process and recording it, or during the
    clean-up, and leave that process behind. A flag is read only where stopping is safe.
    """
    received: list[int] = []
    previous = {}
    for name in _SIGNALS:
        number = getattr(signal, name, None)
        under_nohup = name == "SIGHUP" and number and signal.getsignal(number) == signal.SIG_IGN
        if number and not under_nohup:
            previous[number] = signal.signal(number, lambda number, frame: received.append(number))
    try:
        yield lambda: bool(received)
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
