"""The shipped JupyterHub on loopback, for tests and benchmarks. Any name signs in, with `password`."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

import psutil
import requests

from scopa_learn.paths import DATA_DIR_VARIABLE, DATABASE_VARIABLE
from scripts.harness import is_running, wait_until
from scripts.tabs import PATIENCE, Device

SHIPPED = Path(__file__).resolve().parent.parent / "hub"
# `hosts` spares it a slow import.
_START = "import scopa_learn.hosts, jupyterhub.app; jupyterhub.app.main()"
_SETTINGS = """
c.JupyterHub.public_url = c.JupyterHub.bind_url = "{url}/"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.ConfigurableHTTPProxy.command = [{proxy!r}]
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = "{password}"
c.JupyterHub.load_groups = {{"teachers": {{"users": ["{teacher}"]}}}}
c.Authenticator.admin_users = {{"{teacher}"}}
"""


def proxy() -> str | None:
    name = "configurable-http-proxy"
    return shutil.which(name, path=SHIPPED / "node_modules/.bin") or shutil.which(name)


class Hub:
    """`teacher` is an administrator too. `url` has a path, as that of a hub on a school's site might.

    `settings` are further lines of its configuration.
    """

    teacher = "verdi"

    def __init__(self, folder: Path, database_url: str, settings: str = "") -> None:
        self.folder, self.password, self._settings = folder, secrets.token_hex(8), settings
        self._environment = {**os.environ, DATABASE_VARIABLE: database_url, DATA_DIR_VARIABLE: str(folder)}
        with ExitStack() as held:
            sockets = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _port in range(3)]
            self._ports = [each.getsockname()[1] for each in sockets]
        self.url = f"http://127.0.0.1:{self._ports[0]}/scopa"

    def __enter__(self) -> Self:
        if not (command := proxy()):
            raise RuntimeError("JupyterHub's proxy is missing. Run: npm install --prefix hub")
        for file in SHIPPED.glob("*.py"):
            shutil.copy(file, self.folder)
        values = {"url": self.url, "password": self.password, "teacher": self.teacher}
        with (self.folder / "jupyterhub_config.py").open("a") as config:
            config.write(_SETTINGS.format(ports=self._ports, proxy=command, **values) + self._settings)
        with (self.folder / "hub.log").open("wb") as log:
            self.process = psutil.Popen(
                [sys.executable, "-c", _START],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=self._environment,
            )
        with suppress(TimeoutError):
            wait_until(
                lambda: "is now running" in self.log or self.process.poll() is not None, "the hub", 120
            )
        if "is now running" not in self.log:
            self.__exit__()
            raise RuntimeError(f"The hub did not start:\n{self.log}")
        return self

    def __exit__(self, *error: object) -> None:
        if self.process.poll() is None:
            family = [self.process, *self.process.children(recursive=True)]
            self.process.terminate()
            with suppress(psutil.TimeoutExpired):
                self.process.wait(30)
            for process in filter(is_running, family):
                process.kill()

    @property
    def log(self) -> str:
        """The hub's, and every server's."""
        return "\n".join(file.read_text(errors="replace") for file in sorted(self.folder.rglob("*.log")))

    def servers(self) -> dict[str, psutil.Process]:
        """By user."""
        found = {}
        for child in self.process.children():
            with suppress(psutil.Error):
                if "hub-server" in child.cmdline():
                    found[child.environ()["JUPYTERHUB_USER"]] = child
        return found

    def sign_in(self, name: str) -> Device:
        """A device whose `url` is that of this user's server, which has been started."""
        device = Device(f"{self.url}/user/{name}")

        def visit(url: str) -> requests.Response:
            return device.http.get(url, timeout=PATIENCE)

        visit(f"{self.url}/hub/login")
        form = {"username": name, "password": self.password, "_xsrf": device.http.cookies["_xsrf"]}
        device.http.post(f"{self.url}/hub/login", data=form, allow_redirects=False, timeout=PATIENCE)
        device.http.get(f"{self.url}/hub/spawn", allow_redirects=False, timeout=PATIENCE)
        wait_until(lambda: "oauth2" in device.get("/join").headers.get("Location", ""), f"{name}'s server")
        visit(f"{device.url}/join")
        return device
