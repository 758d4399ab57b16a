"""Starting a kernel by forking a process that has already imported the app.

That takes a fraction of the time of a new interpreter, and the kernels share the memory of what was imported.
Only Linux does it: Windows cannot fork, and macOS's own libraries may crash in a forked process.
"""

import gc
import json
import os
import select
import signal
import socket
import subprocess
import sys
import threading
import traceback
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn, Self

import psutil

_PATIENCE = 60  # seconds to wait for a fork, which at first includes the imports


class ForkedKernel(psutil.Process):
    """Stands in for the `Popen` of a kernel that is not this process's own child."""

    stdin = stdout = stderr = None

    def poll(self) -> int | None:
        with suppress(psutil.NoSuchProcess):
            if self.is_running() and self.status() != psutil.STATUS_ZOMBIE:
                return None
        return 0

    def wait(self, timeout: float | None = None) -> int:
        return 0  # Jupyter has polled already

    def send_signal(self, sig: int) -> None:
        with suppress(psutil.NoSuchProcess):
            super().send_signal(sig)


class KernelForker:
    """Within a `with` block, a process that imports `app_module` and then forks a kernel whenever asked.

    Entering returns at once. Its kernels end when it does, and it ends when this process does.
    """

    def __init__(self, app_module: str) -> None:
        self._command = [sys.executable, "-P", "-m", __name__, app_module]
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        if sys.platform == "linux":
            self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
            self._socket.settimeout(_PATIENCE)
            # If it fails, a kernel is started in the usual way, meets the same fault and logs it.
            with theirs, suppress(OSError):
                self._process = subprocess.Popen(
                    self._command,
                    stdin=theirs.fileno(),
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    start_new_session=True,  # out of reach of the terminal's Ctrl-C
                )
        return self

    def __exit__(self, *_error: object) -> None:
        if self._process:
            self._socket.close()
            self._process.kill()
            self._process.wait()

    def fork(
        self, connection_file: str, environment: Mapping[str, str], folder: str, log_file: str
    ) -> ForkedKernel | None:
        """A new kernel that works in `folder`, or None if it must be started in the usual way. It blocks."""
        request = json.dumps([connection_file, dict(environment), folder, log_file]).encode()
        with self._lock:
            if not self._process:
                return None
            try:
                self._socket.send(request)
                return ForkedKernel(int(self._socket.recv(32)))
            except TimeoutError:
                self._process.kill()  # or it might yet fork a second kernel for that file
                return None
            except (OSError, ValueError, psutil.NoSuchProcess):
                return None


def _serve(app_module: str) -> None:
    """The forker's program. It starts no thread and opens no database, since neither survives a fork.

    What only it and its kernels need is imported within functions, since the server imports this module too.
    """
    gc.disable()  # importing makes little garbage
    import_module("scopa_learn.hosts.voila.kernels.program")
    import_module(app_module)

    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that an ended kernel leaves no zombie
    server, forker, to_load = socket.socket(fileno=0), os.getpid(), _load_ahead()
    gc.freeze()  # a collection in a kernel would write to every object, and so copy the shared memory
    gc.enable()
    while True:
        while not select.select([server], [], [], 0)[0] and next(to_load, None):
            pass
        if not (request := server.recv(2**20)):
            return
        gc.freeze()
        try:
            kernel = os.fork()
        except OSError:  # it is out of memory or processes, and the kernels that it has must live on
            server.send(b"failed")
            continue
        if kernel == 0:
            _become_kernel(forker, to_load, *json.loads(request))
        with suppress(OSError):
            server.send(b"%d" % kernel)


def _load_ahead() -> Iterator[object]:
    """Load, a step at a time, what each kernel would otherwise load for itself at some later click."""
    from scopa_learn.i18n import in_every_language
    from scopa_learn.puzzles import library
    from scopa_learn.widgets.templates import load_templates

    yield from load_templates()
    yield in_every_language("Play")  # any message reads the catalogs
    yield library()


def _become_kernel(forker: int, to_load: Iterator[object], *request: Any) -> NoReturn:
    from scopa_learn.hosts.voila.kernels.program import run_kernel

    connection_file, environment, folder, log_file = request
    try:
        os.setsid()
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        log = os.open(log_file, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o666)
        for number, file in enumerate([os.open(os.devnull, os.O_RDONLY), log, log]):
            os.dup2(file, number)
        os.chdir(folder)
        os.environ.update(environment)
        # Every kernel has the forker's command line, so only this open file tells which one it is.
        with open(connection_file, "rb"):
            run_kernel(connection_file, forker, to_load)
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(1)


if __name__ == "__main__":
    _serve(sys.argv[1])
