"""Start a server and a browser, for tests and benchmarks. Run alone, it fails if no browser starts."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Self, TypeVar

import psutil
from playwright.sync_api import Browser, BrowserContext, Error, Playwright, sync_playwright

from scopa_learn.store import Store
from scopa_learn.store.classes import SchoolClass

T = TypeVar("T")

SCOPA_LEARN = (sys.executable, "-m", "scopa_learn")
BROWSER_VARIABLE = "SCOPA_LEARN_TEST_BROWSER"
# Whatever a page asks for, the browser reaches nothing but this machine.
OFFLINE = [
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
_ADDRESS = re.compile(r"(http://127\.0\.0\.1:(\d+))/")
_TEACHER_LINK = re.compile(r"(http://\S+/teacher/\S+)\s")


def launch_browser(playwright: Playwright) -> Browser:
    """The browser that the variable names, else the first to start: PATH's, Playwright's, Chrome, Edge."""
    if chosen := os.environ.get(BROWSER_VARIABLE):
        return playwright.chromium.launch(executable_path=chosen, args=OFFLINE)
    # The headless shell draws no window around each page, and so is the quickest.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    on_path = filter(None, map(shutil.which, names))
    candidates = [*((path, None) for path in on_path), (None, None), (None, "chrome"), (None, "msedge")]
    for path, channel in candidates:
        try:
            return playwright.chromium.launch(executable_path=path, channel=channel, args=OFFLINE)
        except Error:
            continue
    raise Error(
        f"No Chromium, Chrome or Edge would start. Install one, or set {BROWSER_VARIABLE} to its path."
    )


def wait_until(condition: Callable[[], T], what: str, timeout: float = 60) -> T:
    """Poll until `condition` returns something true, and return that."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} s for {what}")
        time.sleep(0.05)
    return result


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def is_running(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Server:
    """`scopa-learn` in a process of its own. `url` has no final slash. A restart keeps the port."""

    def __init__(
        self,
        data_dir: Path,
        command: Sequence[str] = SCOPA_LEARN,
        environment: Mapping[str, str] | None = None,
        cwd: Path | None = None,
    ) -> None:
        self.data_dir = data_dir
        self.url = ""
        self.port = 0
        self._command = command
        self._environment = {**os.environ, **(environment or {})}
        self._cwd = cwd
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._terminal = Path(self._scratch.name, "terminal")

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self.stop()
        self._scratch.cleanup()

    def launch(self) -> None:
        """Start without waiting for the address."""
        options = ["--no-browser", "--port", str(self.port), "--data-dir", str(self.data_dir)]
        with self._terminal.open("wb") as terminal:
            self.process = psutil.Popen(
                [*self._command, *options],
                stdin=subprocess.PIPE,
                stdout=terminal,
                stderr=terminal,
                env=self._environment,
                cwd=self._cwd,
                start_new_session=True,  # so that a test can send Ctrl-C to the group, as a terminal does
            )

    def start(self) -> None:
        self.launch()
        wait_until(lambda: _ADDRESS.search(self.output) or self.process.poll() is not None, "the address")
        address = _ADDRESS.search(self.output)
        if not address:
            raise RuntimeError(f"The server did not start:\n{self.output}")
        self.url, self.port = address[1], int(address[2])
        # JupyterLab prints its address a moment before it listens there.
        wait_until(lambda: is_listening(self.port), "the server to listen")

    def stop(self) -> None:
        if self.process.poll() is not None:
            return
        family = [self.process, *self.process.children(recursive=True)]
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            for process in filter(is_running, family):
                process.kill()

    @property
    def output(self) -> str:
        """What the terminal shows."""
        return self._terminal.read_text(errors="replace")

    @property
    def log(self) -> str:
        """Warnings and tracebacks from the server and its kernels."""
        path = self.data_dir / "server.log"
        return path.read_text("utf-8", errors="replace") if path.exists() else ""

    def kernel(self, kernel_id: str) -> psutil.Process:
        return self.kernels()[kernel_id]

    def kernels(self) -> dict[str, psutil.Process]:
        """The running kernels, spares included, by id."""
        found = {}
        for child in self.process.children(recursive=True):
            try:
                # A forked kernel has no command line of its own, and keeps the file open instead.
                names = [*child.cmdline(), *(file.path for file in child.open_files())]
                if match := re.search(r"kernel-([0-9a-f-]{36})\.json", " ".join(names)):
                    found[match[1]] = child
            except psutil.Error:
                continue
        return found


class ClassServer(Server):
    """`scopa-learn teach` on loopback, with kernels got ready for `pupils`.

    with ClassServer(folder) as server:
        group = server.add_class("3B")
        server.sign_in_teacher(page.context)
        page.goto(f"{server.url}/#teach/{group.id}/pupils")
        server.sign_in_pupil(other_page.context, group, "Anna")
        other_page.goto(f"{server.url}/#class")
    """

    def __init__(
        self,
        data_dir: Path,
        *options: str,
        pupils: int = 0,
        command: Sequence[str] = SCOPA_LEARN,
        environment: Mapping[str, str] | None = None,
        cwd: Path | None = None,
    ) -> None:
        command = [*command, "teach", "--host", "127.0.0.1", "--pupils", str(pupils), *options]
        super().__init__(data_dir, command, {"LANGUAGE": "en", **(environment or {})}, cwd)

    @property
    def teacher_link(self) -> str:
        """A new one each time, got as a teacher gets it."""
        known = len(_TEACHER_LINK.findall(self.output))
        assert self.process.stdin
        os.write(self.process.stdin.fileno(), b"\n")
        return str(wait_until(lambda: _TEACHER_LINK.findall(self.output)[known:], "a teacher's link")[0])

    def add_class(self, name: str, pupils: Sequence[str] = ()) -> SchoolClass:
        with closing(Store.open(self.data_dir)) as store:
            group = store.classes.create(name)
            store.pupils.add_list(group.id, pupils)
            return group

    def sign_in_teacher(self, context: BrowserContext) -> None:
        self._require_redirect(context.request.get(self.teacher_link, max_redirects=0).status)

    def sign_in_pupil(self, context: BrowserContext, group: SchoolClass, name: str) -> None:
        """Join under `name`, or with their personal code if that pupil has joined already."""
        with closing(Store.open(self.data_dir)) as store:
            code = next((pupil.code for pupil in store.pupils.of(group.id) if pupil.label == name), None)
        path, field, value = ("join", "code", code) if code else (f"join/{group.code}", "name", name)
        response = context.request.post(f"{self.url}/{path}", form={field: value}, max_redirects=0)
        self._require_redirect(response.status)

    def _require_redirect(self, status: int) -> None:
        if status != 303:
            raise RuntimeError(f"Signing in was answered with {status}:\n{self.log}")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        launch_browser(playwright).close()
