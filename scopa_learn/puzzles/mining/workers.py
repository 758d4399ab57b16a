"""Sharing work among processes, with results that do not depend on how many there are."""

import multiprocessing
import signal
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ProcessPoolExecutor
from typing import Self, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

CHUNK = 4  # jobs sent to a process at once: few, so that Ctrl-C is heard soon


class Workers:
    """With one core, everything runs in the calling process."""

    def __init__(self, cores: int) -> None:
        self._pool = None
        if cores > 1:
            self._pool = ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"), _leave_ctrl_c)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[[Job], Result], jobs: Iterable[Job]) -> Generator[Result]:
        """The results, in the order of the jobs. Closing the generator drops those not yet begun."""
        yield from self._pool.map(work, jobs, chunksize=CHUNK) if self._pool else map(work, jobs)


def _leave_ctrl_c() -> None:
    """The caller decides when to stop."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
