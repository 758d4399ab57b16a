"""A slow line and a slow processor, for `benchmarks.site`. Unlike DevTools', they hold for workers too."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

_PIECE = 16_000  # bytes
_TURN = 0.004  # seconds for which a slowed browser runs at a time


class ShapedHost(ThreadingHTTPServer):
    """Serves a folder with no compression. All its connections share a line of `megabits` a second."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_ShapedHandler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.megabits: float | None = None
        self.sent: list[tuple[float, int]] = []  # when each piece went, and its size
        self.line, self.free_at = threading.Lock(), 0.0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def megabytes(self, until: float = float("inf")) -> float:
        return sum(size for when, size in self.sent if when <= until) / 1e6

    def wait_to_send(self, size: int) -> None:
        with self.line:
            # The line makes up for a sleep that was a little too long, but not for standing idle.
            start = max(self.free_at, time.time() - 0.01)
            due = self.free_at = start + (8 * size / 1e6 / self.megabits if self.megabits else 0)
        time.sleep(max(0, due - time.time()))
        self.sent.append((time.time(), size))


class _ShapedHandler(SimpleHTTPRequestHandler):
    server: ShapedHost

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        super().end_headers()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        with suppress(ConnectionError):
            while piece := source.read(_PIECE):
                self.server.wait_to_send(len(piece))
                outputfile.write(piece)

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


@contextmanager
def slowed(browser_pid: int, times: int) -> Iterator[None]:
    """Let all the processes of a browser run for only one part in `times`. Not on Windows."""
    if times == 1:
        yield
        return
    group, done = os.getpgid(browser_pid), threading.Event()
    assert group != os.getpgrp(), "Playwright gives each browser a process group of its own"

    def take_turns() -> None:
        owed = 0.0
        while not done.is_set():
            began = time.perf_counter()
            time.sleep(_TURN)
            os.killpg(group, signal.SIGSTOP)
            stopped = time.perf_counter()
            owed += (times - 1) * (stopped - began)
            time.sleep(max(0, owed))
            os.killpg(group, signal.SIGCONT)
            owed -= time.perf_counter() - stopped

    thread = threading.Thread(target=take_turns)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
