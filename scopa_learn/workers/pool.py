"""A pool of worker processes, with the queue of jobs that they share."""

import heapq
import itertools
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, Generic

from scopa_learn.workers.process import Job, Result, Worker, WorkerEnded, pack


@dataclass(order=True, slots=True)
class _Waiting:
    place: tuple[int, int]  # its priority, then its order of arrival
    job: Any = field(compare=False)
    future: Future[Any] = field(compare=False)
    tries: int = 0


class WorkerPool(Generic[Job, Result]):
    """Up to `size` processes that each call `prepare` once, and then `work` on one job after another.

    Any thread may submit jobs. The workers start one after another, so that what the first compiles the
    others only load.

    A worker that dies, or takes more seconds than `longest_job` or `longest_start`, is replaced. Its job or
    its start is attempted `tries` times in all.
    """

    def __init__(
        self,
        work: Callable[[Job], Result],
        size: int,
        *,
        prepare: Callable[[], object] = bool,
        tries: int = 1,
        longest_job: float | None = None,
        longest_start: float | None = None,
    ) -> None:
        self.size, self.tries, self.longest_job, self.longest_start = size, tries, longest_job, longest_start
        self.ready = threading.Event()  # set once a worker has prepared
        self.stopped: Future[Exception | None] = Future()  # with the last failure, if no worker could start
        self._packed = pack(prepare, work)
        self._changed = threading.Condition()
        self._waiting: list[_Waiting] = []
        self._arrivals = itertools.count()
        self._workers: set[Worker] = set()
        self._keepers: list[threading.Thread] = []
        self._retired = 0

    def start(self) -> None:
        """Start the first worker, and return at once."""
        self._add_keeper()

    def close(self) -> None:
        """End the workers, even in the middle of a job."""
        self._stop(None)
        for keeper in self._keepers:
            keeper.join(timeout=5)

    def submit(self, job: Job, priority: int = 0) -> Future[Result]:
        """Queue a job. The lowest `priority` goes first, and among equals the earliest."""
        future: Future[Result] = Future()
        self._queue(_Waiting((priority, next(self._arrivals)), job, future))
        return future

    def _queue(self, waiting: _Waiting) -> None:
        with self._changed:
            if not self.stopped.done():
                heapq.heappush(self._waiting, waiting)
                self._changed.notify()
            elif waiting.tries or waiting.future.set_running_or_notify_cancel():
                waiting.future.set_exception(self.stopped.result() or RuntimeError("The pool has closed."))

    def _take(self) -> _Waiting | None:
        """Wait for the next job that has not been cancelled. None once the pool has stopped."""
        with self._changed:
            while self._changed.wait_for(lambda: self._waiting or self.stopped.done()) and self._waiting:
                waiting = heapq.heappop(self._waiting)
                if waiting.tries or waiting.future.set_running_or_notify_cancel():
                    return waiting
            return None

    def _stop(self, failure: Exception | None) -> None:
        """End the workers, and release everyone who waits for a result, now or later."""
        with self._changed:
            if not self.stopped.done():
                self.stopped.set_result(failure)
            for worker in self._workers:
                worker.kill()
            while self._waiting:
                self._queue(self._waiting.pop())
            self._changed.notify_all()

    # Each keeper is a thread that looks after one worker.

    def _add_keeper(self) -> None:
        with self._changed:
            if len(self._keepers) < self.size and not self.stopped.done():
                self._keepers.append(threading.Thread(target=self._keep, name="worker-pool", daemon=True))
                self._keepers[-1].start()

    def _keep(self) -> None:
        failures: list[Exception] = []
        while len(failures) < self.tries and not self.stopped.done():
            try:
                self._run_worker()
                failures.clear()
            except Exception as failure:
                failures.append(failure)
        with self._changed:
            self._retired += 1
            if failures and self._retired == len(self._keepers):
                self._stop(failures[-1])

    def _run_worker(self) -> None:
        """Start a worker, and feed it until it ends or the pool stops. Raises if it cannot start."""
        with self._changed:
            if self.stopped.done():
                return
            self._workers.add(worker := Worker())
        try:
            worker.ask(self._packed, self.longest_start)
            self.ready.set()
            self._add_keeper()
            self._feed(worker)
        finally:
            worker.close()
            with self._changed:
                self._workers.discard(worker)

    def _feed(self, worker: Worker) -> None:
        while waiting := self._take():
            waiting.tries += 1
            try:
                waiting.future.set_result(worker.ask(waiting.job, self.longest_job, waiting.job))
            except WorkerEnded as ended:
                if waiting.tries < self.tries:
                    self._queue(waiting)
                else:
                    waiting.future.set_exception(ended)
                return
            except Exception as error:
                waiting.future.set_exception(error)
