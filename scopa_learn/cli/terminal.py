"""A running server's terminal and browser, for neither of which it may ever wait."""

import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress


@contextmanager
def printing_aside(show: Callable[[str], object]) -> Iterator[Callable[[str], object]]:
    """Yield a function that passes a text to `show`, in order, and returns at once.

    Windows holds up whoever writes to a terminal in which text is selected, as Ctrl-S does elsewhere.
    """
    with ThreadPoolExecutor(1) as printer:
        yield lambda text: printer.submit(show, text)


def on_enter(act: Callable[[], object]) -> None:
    """From now on, call `act` in another thread whenever Enter is pressed."""

    def watch() -> None:
        if sys.platform != "win32":  # or reading would suspend a server that was started with &
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTTIN})
        # Not `sys.stdin`: Python cannot exit while a thread holds its lock.
        with suppress(OSError, RuntimeError):  # there is no keyboard, or the server has stopped
            while typed := os.read(0, 1024):
                if b"\n" in typed:
                    act()

    threading.Thread(target=watch, daemon=True).start()


def open_browser(url: str) -> None:
    # Some browsers' commands return only when the browser is closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
