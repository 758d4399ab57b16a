"""The time limit of a bot that has a process to itself."""

import builtins
import faulthandler
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

LONGEST_COMPILE = 600  # seconds
_COMPILER = ("numba", "scopa_learn.coach.compiled")


class BotClock:
    """Ends this process when time runs out, having written to `log` which line was running.

    faulthandler's watchdog is a thread in C. Unlike a signal or an exception, it works on every system,
    cannot be caught, and does not wait for a call into C to return.
    """

    def __init__(self, log: IO[str]) -> None:
        self.spent = 0.0  # seconds, in the last `running`
        self._log = log
        self._limit: float | None = None
        self._since, self._pauses = 0.0, 0
        self._follows_numba = False

    @contextmanager
    def running(self, seconds: float) -> Iterator[None]:
        self._limit, self.spent = seconds, 0.0
        self._run(seconds)
        try:
            yield
        finally:
            self.spent += time.perf_counter() - self._since
            self._limit = None
            faulthandler.cancel_dump_traceback_later()

    def leave_out_compiling(self) -> None:
        """From now on, stand still while numba or the coach's search is imported, compiled or loaded."""
        plain_import = builtins.__import__

        def import_off_the_clock(name: str, *arguments: Any, **options: Any) -> Any:
            if self._pauses or not name.startswith(_COMPILER):
                return plain_import(name, *arguments, **options)
            self._pause()
            try:
                return plain_import(name, *arguments, **options)
            finally:
                self._follow_numba()
                self._resume()

        builtins.__import__ = import_off_the_clock

    def _follow_numba(self) -> None:
        if not self._follows_numba and (events := sys.modules.get("numba.core.event")):
            hooks = {"on_start": self._pause, "on_end": self._resume}
            events.register("numba:compiler_lock", type("Pauses", (events.Listener,), hooks)())
            self._follows_numba = True

    def _pause(self, _event: object = None) -> None:
        self._pauses += 1
        if self._pauses == 1 and self._limit:
            self.spent += time.perf_counter() - self._since
            self._run(LONGEST_COMPILE)

    def _resume(self, _event: object = None) -> None:
        self._pauses -= 1
        if not self._pauses and self._limit:
            self._run(max(self._limit - self.spent, 1e-3))

    def _run(self, seconds: float) -> None:
        faulthandler.dump_traceback_later(seconds, exit=True, file=self._log)
        self._since = time.perf_counter()
