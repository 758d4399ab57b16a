"""A few worker processes that search for every learner, so that no kernel has to load numba."""

import hmac
import json
import logging
import os
import secrets
import socket
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Self

from scopa_learn.coach.service import jobs, wire
from scopa_learn.workers import WorkerPool
from scopa_learn.workers.priority import run_at_low_priority

DEFAULT_WORKERS = 2  # each holds numba, about 100 MB
REMEMBERED = 2048  # answers
TRIES = 3  # if so many workers die on one request, the request is to blame
# Seconds after which a worker is taken to hang. The first leaves time to ask again within `wire.PATIENCE`.
LONGEST_SEARCH, LONGEST_START = 15.0, 1800.0
_READING_PATIENCE = 5.0  # seconds for a caller to say what it wants
_log = logging.getLogger(__name__)

Request = tuple[wire.Job, str]  # a job, and the text of a view


class CoachPool:
    """Answers the `Coach` of any process that has `environment`, over a socket on this machine.

    Use it in a `with` block. Entering returns at once, and until the search is ready every answer is None.
    `compile_delay` puts off a compile, but not a load from the cache, by that many seconds.
    """

    def __init__(self, workers: int | None = None, *, compile_delay: float = 0) -> None:
        if workers is not None and (type(workers) is not int or workers < 1):
            raise ValueError(f"workers must be a whole number above zero, not {workers!r}.")
        self._workers = WorkerPool[Request, object](
            lambda request: jobs.answer(*request),
            workers or min(DEFAULT_WORKERS, os.cpu_count() or 1),
            prepare=partial(_load_search, compile_delay),
            tries=TRIES,
            longest_job=LONGEST_SEARCH,
            longest_start=LONGEST_START,
        )
        self._workers.stopped.add_done_callback(_warn_of_failure)
        self._token = secrets.token_hex(32)
        self._lock, self._closed = threading.RLock(), threading.Event()
        self._searches: OrderedDict[Request, Future[object]] = OrderedDict()
        self._listener: socket.socket | None = None

    def __enter__(self) -> Self:
        if self._listener:
            raise RuntimeError("A CoachPool can be entered only once.")
        self._listener = socket.create_server((wire.HOST, 0), backlog=128)
        self._port = self._listener.getsockname()[1]
        self._accepting = _start(self._accept, self._listener)
        self._workers.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._closed.set()
        self._workers.close()
        with suppress(OSError):  # closing a socket does not wake the thread that waits on it; a caller does
            socket.create_connection((wire.HOST, self._port), timeout=1).close()
        self._accepting.join(timeout=5)

    @property
    def environment(self) -> dict[str, str]:
        """The variables by which a `Coach` finds this pool."""
        if not self._listener:
            raise RuntimeError("The pool has no address until its `with` block is entered.")
        return {wire.PORT_VARIABLE: str(self._port), wire.TOKEN_VARIABLE: self._token}

    def wait_until_ready(self, timeout: float | None = None) -> bool:
        """Whether the search became available within `timeout` seconds."""
        return self._workers.ready.wait(timeout)

    def search(self, request: Request) -> Future[object]:
        """Queue a search, unless the same one is waiting, under way or done. One that failed is redone."""
        with self._lock:
            search = self._searches.pop(request, None)
            if search is None or (search.done() and search.exception()):
                search = self._workers.submit(request, priority=wire.JOBS.index(request[0]))
            self._searches[request] = search
            if len(self._searches) > REMEMBERED:
                self._searches.popitem(last=False)
            return search

    def spare_search(self, request: Request) -> Future[object] | None:
        """As `search`, but a new one begins only in an idle pool. So all the other workers stay free."""
        with self._lock:
            is_free = request in self._searches or all(each.done() for each in self._searches.values())
            return self.search(request) if is_free else None

    def _accept(self, listener: socket.socket) -> None:
        with listener:
            while not self._closed.is_set():
                try:
                    _start(self._serve, listener.accept()[0])
                except (OSError, RuntimeError):  # out of descriptors or threads, for now
                    self._closed.wait(0.1)

    def _serve(self, connection: socket.socket) -> None:
        with connection, connection.makefile("rb") as requests, suppress(OSError):
            connection.settimeout(_READING_PATIENCE)
            (request, can_wait), answer = self._read(requests.readline(wire.LONGEST_REQUEST)), None
            if request and self._workers.ready.is_set():
                try:
                    search = self.spare_search(request) if can_wait else self.search(request)
                    answer = search.result(wire.PATIENCE) if search else None
                except Exception as error:
                    if not self._closed.is_set():
                        _log.warning("The coach could not answer a request: %r", error)
            connection.sendall(wire.line(answer))

    def _read(self, line: bytes) -> tuple[Request | None, bool]:
        """The request, if it is well formed and carries the token, and whether it can wait."""
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            fields = json.loads(line)
            job, view_text = fields["job"], fields["view"]
            if hmac.compare_digest(fields["token"], self._token) and job in wire.JOBS:
                return (job, view_text) if isinstance(view_text, str) else None, bool(fields.get("can_wait"))
        return None, False


def _load_search(compile_delay: float) -> None:
    run_at_low_priority(lambda: jobs.prepare(before_compiling=lambda: time.sleep(compile_delay)))


def _warn_of_failure(stopped: Future[Exception | None]) -> None:
    if failure := stopped.result():
        _log.warning(
            "The coach's search could not start, so hints will come from rules of thumb: %r", failure
        )


def _start(target: Callable[[socket.socket], None], connection: socket.socket) -> threading.Thread:
    thread = threading.Thread(target=target, args=[connection], name="coach-pool", daemon=True)
    thread.start()
    return thread
