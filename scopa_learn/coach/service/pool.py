"""A few worker processes that search for every learner, so that no kernel has to load numba."""

from __future__ import annotations

import hmac
import json
import logging
import os
import secrets
import socket
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self

from scopa_learn.coach.service import wire
from scopa_learn.coach.service.queue import SearchQueue, SearchRequest

DEFAULT_WORKERS = 2  # each holds numba, about 100 MB
MOST_FAILED_STARTS = 3
# Seconds after which a worker is taken to hang. The first leaves time to ask again within `wire.PATIENCE`.
LONGEST_SEARCH, LONGEST_START = 15.0, 1800.0
_READING_PATIENCE = 5.0  # seconds for a caller to say what it wants
_log = logging.getLogger(__name__)


class CoachPool:
    """Use it in a `with` block, and add `environment` to that of each process that makes a `Coach`.

    Entering returns at once. Until the search is compiled, callers are told to manage without it.
    `compile_delay` puts off a compile, but not a load from the cache, by that many seconds.
    """

    def __init__(self, workers: int | None = None, *, compile_delay: float = 0) -> None:
        if workers is not None and (type(workers) is not int or workers < 1):
            raise ValueError(f"workers must be a whole number above zero, not {workers!r}.")
        self._size = workers or min(DEFAULT_WORKERS, os.cpu_count() or 1)
        self._compile_delay = compile_delay
        self._token = secrets.token_hex(32)
        self._questions = SearchQueue()
        self._ready, self._closed = threading.Event(), threading.Event()
        self._lock = threading.Lock()
        self._workers: set[_Worker] = set()
        self._threads: list[threading.Thread] = []
        self._keepers = self._size
        self._listener: socket.socket | None = None

    def __enter__(self) -> Self:
        if self._listener:
            raise RuntimeError("A CoachPool can be entered only once.")
        self._listener = socket.create_server((wire.HOST, 0), backlog=128)
        self._port = self._listener.getsockname()[1]
        self._threads = [_start(self._accept, self._listener), _start(self._keep_workers, self._size)]
        return self

    def __exit__(self, *_error: object) -> None:
        with self._lock:
            self._closed.set()
            for worker in self._workers:
                worker.kill()
        self._questions.close()
        with suppress(OSError):  # closing a socket does not wake the thread that waits on it; a caller does
            socket.create_connection((wire.HOST, self._port), timeout=1).close()
        for thread in self._threads:
            thread.join(timeout=5)

    @property
    def environment(self) -> dict[str, str]:
        if not self._listener:
            raise RuntimeError("The pool has no address until its `with` block is entered.")
        return {wire.PORT_VARIABLE: str(self._port), wire.TOKEN_VARIABLE: self._token}

    def wait_until_ready(self, timeout: float | None = None) -> bool:
        """Whether the search became available within `timeout` seconds."""
        return self._ready.wait(timeout)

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
            asked = self._read(requests.readline(wire.LONGEST_REQUEST))
            if asked and self._ready.is_set():
                connection.sendall(self._questions.ask(*asked).wait(wire.PATIENCE))
            else:
                connection.sendall(wire.NO_ANSWER)

    def _read(self, request: bytes) -> tuple[wire.Job, str] | None:
        """The job and the view, if the request is well formed and carries the token."""
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            fields = json.loads(request)
            job, view_text = fields["job"], fields["view"]
            if hmac.compare_digest(fields["token"], self._token) and job in wire.JOBS:
                return (job, view_text) if isinstance(view_text, str) else None
        return None

    def _keep_workers(self, wanted: int) -> None:
        """Keep one worker at work. The next is started once this one is ready, and finds the cache filled."""
        next_keeper, failures = None, 0
        while failures < MOST_FAILED_STARTS and not self._closed.is_set():
            worker = self._launch()
            if worker and worker.wait_until_ready():
                failures = 0
                self._ready.set()
                if wanted > 1 and not next_keeper:
                    next_keeper = _start(self._keep_workers, wanted - 1)
                self._feed(worker)
            else:
                failures += 1
            if worker:
                worker.close()
                with self._lock:
                    self._workers.discard(worker)
        self._retire(0 if next_keeper else wanted - 1)
        if next_keeper:
            next_keeper.join()

    def _launch(self) -> _Worker | None:
        with self._lock, suppress(OSError):
            if not self._closed.is_set():
                worker = _Worker(self._compile_delay)
                self._workers.add(worker)
                return worker
        return None

    def _feed(self, worker: _Worker) -> None:
        """Pass questions to `worker` until it dies or the pool closes."""
        while question := self._questions.take():
            reply = worker.ask(question)
            if reply is None:
                self._questions.retry(question, spare=self._size)
                return
            self._questions.settle(question, reply)

    def _retire(self, never_started: int) -> None:
        with self._lock:
            self._keepers -= 1 + never_started
            if not self._keepers and not self._closed.is_set():
                _log.warning("The coach's search could not start, so hints will come from rules of thumb.")
                self._questions.close()


class _Worker:
    """A plain subprocess: unlike multiprocessing, it neither forks a threaded server nor reruns its main."""

    def __init__(self, compile_delay: float) -> None:
        # A group of its own keeps the terminal's Ctrl-C from reaching it, even while Python is starting.
        apart: dict[str, Any] = {"process_group": 0}
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        search_path = os.pathsep.join(map(os.path.abspath, sys.path))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "scopa_learn.coach.service.worker", str(compile_delay)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": search_path, "OPENBLAS_NUM_THREADS": "1"},
            **apart,
        )
        assert self._process.stdin
        assert self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout

    def wait_until_ready(self) -> bool:
        with self._killed_after(LONGEST_START):
            return any(reply.endswith(wire.READY) for reply in self._replies)

    def ask(self, question: SearchRequest) -> bytes | None:
        """The reply, or None when the worker has died or hung."""
        with suppress(OSError), self._killed_after(LONGEST_SEARCH):
            self._requests.write(wire.line([question.job, question.view_text]))
            self._requests.flush()
            if (reply := self._replies.readline()).endswith(b"\n"):
                return bytes(reply)
        return None

    @contextmanager
    def _killed_after(self, seconds: float) -> Iterator[None]:
        """A read from a pipe cannot be given a timeout on every system, but it ends with the worker."""
        watchdog = threading.Timer(seconds, self.kill)
        watchdog.daemon = True
        with suppress(RuntimeError):  # out of threads, for now
            watchdog.start()
        try:
            yield
        finally:
            watchdog.cancel()

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with suppress(OSError):
            self._requests.close()
        self._replies.close()
        self._process.wait()


def _start(target: Any, *args: object) -> threading.Thread:
    thread = threading.Thread(target=target, args=args, name="coach-pool", daemon=True)
    thread.start()
    return thread
