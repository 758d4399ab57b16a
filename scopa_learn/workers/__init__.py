"""Work that is shared among processes: the coach's searches, the arena's deals and the mining of puzzles.

Each worker is a fresh interpreter, alike on every system. Unlike `multiprocessing`, it neither forks a
threaded server nor runs the caller's script again, and it can be sent a lambda or a function from a notebook.
Workers ignore Ctrl-C, and end with their caller, however that ends.
"""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice

from scopa_learn.workers.pool import WorkerPool
from scopa_learn.workers.process import CannotCopy, Job, Result, WorkerEnded

__all__ = ["CannotCopy", "WorkerEnded", "WorkerPool", "parallel_map", "result_of", "usable_cores"]

_JOBS_AHEAD = 16  # for each core, so that one slow job does not leave the others idle
_POLL_SECONDS = 0.2  # Windows delivers Ctrl-C only between waits


def usable_cores() -> int:
    """How many cores this process may run on."""
    affinity = getattr(os, "sched_getaffinity", None)  # only Linux has it
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def parallel_map(
    work: Callable[[Job], Result], cores: int, *, prepare: Callable[[], object] = bool
) -> Iterator[Callable[[Iterable[Job]], Generator[Result]]]:
    """Gives a function that yields the result of `work` for each of some jobs, in their order.

    Closing that generator drops the jobs not yet begun. With one core, everything runs in this process.
    """
    if cores == 1:
        prepare()
        yield lambda jobs: (work(job) for job in jobs)
    else:
        with closing(WorkerPool(work, cores, prepare=prepare)) as pool:
            pool.start()
            yield partial(_in_order, pool)


def result_of(future: Future[Result]) -> Result:
    """Wait for a job's result, in a way that Ctrl-C can stop."""
    while not wait([future], _POLL_SECONDS).done:
        pass
    return future.result()


def _in_order(pool: WorkerPool[Job, Result], jobs: Iterable[Job]) -> Generator[Result]:
    submitted = map(pool.submit, jobs)
    ahead: deque[Future[Result]] = deque(islice(submitted, _JOBS_AHEAD * pool.size))
    try:
        while ahead:
            yield result_of(ahead.popleft())
            ahead.extend(islice(submitted, 1))
    finally:
        for future in ahead:
            future.cancel()
