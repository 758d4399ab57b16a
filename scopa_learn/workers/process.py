"""One worker process, and its caller's handle on it. They exchange pickles over the worker's own pipes."""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import IO, Any, TypeVar

import cloudpickle  # type: ignore[import-untyped]
import psutil

Job = TypeVar("Job")
Result = TypeVar("Result")

_SERVE = f"from {__name__} import serve; serve()"


class WorkerEnded(Exception):
    """A worker died or hung. `job` is None if it had not got ready."""

    def __init__(self, job: object, exit_code: int) -> None:
        super().__init__(f"A worker process ended with exit code {exit_code}.")
        self.job, self.exit_code = job, exit_code


class CannotCopy(Exception):
    """The work could not be copied to another process. Its one argument is the error that stopped it."""


class Worker:
    """A process that is sent `pack(prepare, work)`, and then one job at a time."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _SERVE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ
            | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)), "OPENBLAS_NUM_THREADS": "1"},
            # Out of reach of the terminal's Ctrl-C, even while Python is starting.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self._process.stdin
        assert self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout

    def ask(self, message: object, patience: float | None, job: object = None) -> Any:
        """The worker's answer. Raises what it raised, or `WorkerEnded` after `patience` seconds at most."""
        request = pickle.dumps(message)
        # A read from a pipe cannot be given a timeout on every system, but it ends with the worker.
        watchdog = threading.Timer(patience or 0, self.kill)
        watchdog.daemon = True
        if patience is not None:
            with suppress(RuntimeError):  # out of threads, for now
                watchdog.start()
        try:
            self._requests.write(request)
            self._requests.flush()
            answer, error = pickle.load(self._replies)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.kill()  # in case it only spoke nonsense
            raise WorkerEnded(job, self._process.wait()) from None
        finally:
            watchdog.cancel()
        if error:
            raise error
        return answer

    def kill(self) -> None:
        """End the worker, and whatever it has started."""
        if self._process.returncode is not None:
            return  # its number may be another's by now
        offspring = []
        with suppress(psutil.Error):
            offspring = psutil.Process(self._process.pid).children(recursive=True)
        _kill_group(self._process.pid)  # which also holds those whose parent has died
        self._process.kill()
        for process in offspring:
            _kill_group(process.pid)
            with suppress(psutil.Error):
                process.kill()

    def close(self) -> None:
        self.kill()
        with suppress(OSError):
            self._requests.close()
        self._replies.close()
        self._process.wait()


def pack(prepare: Callable[[], object], work: Callable[[Job], Result]) -> bytes:
    """The two functions as bytes. Methods of one object still share it when they are unpacked."""
    try:
        return bytes(cloudpickle.dumps((prepare, work)))
    except Exception as error:
        raise CannotCopy(error) from None


def serve() -> None:
    """A worker's life: receive the work, prepare for it, and answer each job."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the caller decides when to stop
    # The pipes move off the standard streams, where the work might print to them or block on them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if sys.platform != "win32":  # a forked child that kept the pipe open would hide the worker's death
        os.register_at_fork(after_in_child=partial(os.dup2, 2, replies.fileno()))
    sys.stdout = sys.stderr
    waiting: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, waiting), daemon=True).start()
    work = None
    while True:
        try:
            if work:
                reply = pickle.dumps((work(waiting.get()), None))
            else:
                work, reply = _unpack(waiting.get()), pickle.dumps((None, None))
        except Exception as error:  # one bad job must not cost everyone a worker
            reply = _pickled_failure(error)
        try:
            replies.write(reply)
            replies.flush()
        except OSError:
            os._exit(0)


def _unpack(packed: bytes) -> Any:
    try:
        prepare, work = pickle.loads(packed)
    except (Exception, SystemExit) as error:
        raise CannotCopy(error) from None
    prepare()
    return work


def _pickled_failure(error: Exception) -> bytes:
    """A pickle keeps no traceback, so that goes along as a note. Not every error survives pickling."""
    where = "".join(traceback.format_exception(error))
    error.add_note(f"In the worker process:\n{where}")
    try:
        pickle.loads(reply := pickle.dumps((None, error)))
    except Exception:
        return pickle.dumps((None, RuntimeError(where)))
    return reply


def _listen(requests: IO[bytes], waiting: queue.SimpleQueue[Any]) -> None:
    """However the caller ends, the system closes its end of the pipe, and so ends the worker."""
    try:
        while True:
            waiting.put(pickle.load(requests))
    finally:
        _kill_group(os.getpid())
        os._exit(0)


def _kill_group(leader: int) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)
