"""An event loop that can watch a whole class's sockets on any system."""

import asyncio
import select
import selectors
import sys
from collections.abc import Iterable

_MOST_AT_ONCE = 500
_TURN = 0.01  # seconds for which one batch is watched alone


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":  # ZeroMQ needs `add_reader`, which the default loop there lacks
        return asyncio.SelectorEventLoop(BatchSelector())
    return asyncio.new_event_loop()


class BatchSelector(selectors.SelectSelector):
    """Watches sockets in batches: on Windows `select` fails past 512, and a page takes at least five."""

    def _select(
        self, readers: Iterable[int], writers: Iterable[int], _errors: object, timeout: float | None = None
    ) -> tuple[list[int], list[int], list[int]]:
        to_read, to_write = list(readers), list(writers)
        starts = range(0, max(len(to_read), len(to_write)), _MOST_AT_ONCE)
        if len(starts) > 1:  # returning early with nothing is allowed: the loop asks again
            timeout = _TURN if timeout is None else min(timeout, _TURN)
        readable: list[int] = []
        writable: list[int] = []
        for start in reversed(starts):
            batch = slice(start, start + _MOST_AT_ONCE)
            wait = 0 if start or readable or writable else timeout
            # Windows reports a failed connection as an error, and asyncio expects it to be writable.
            read, write, failed = select.select(to_read[batch], to_write[batch], to_write[batch], wait)
            readable += read
            writable += write + failed
        return readable, writable, []
