"""What Binder does with `binder/`, without a container: `postBuild`, then Jupyter through `start`."""

import json
import os
import secrets
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self
from urllib.request import ProxyHandler, build_opener

import psutil
from playwright.sync_api import Page

from scopa_learn.hosts.voila import address
from scripts import tour
from scripts.harness import wait_until

PREFIX = "/user/guest-scopa-x1/"


class Binder:
    """Serves the checkout `source` with the `programs` of an environment, and keeps its files in `folder`."""

    def __init__(self, source: Path, programs: Path, folder: Path, environment: Mapping[str, str]) -> None:
        self._source, self._token = source, secrets.token_hex()
        own = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR", "SCOPA_LEARN_DATA_DIR"]
        self._environment = {**os.environ, **environment, **{name: str(folder / name) for name in own}}
        self._environment["PATH"] = f"{programs}{os.pathsep}{os.environ['PATH']}"

    def __enter__(self) -> Self:
        subprocess.run(["binder/postBuild"], cwd=self._source, env=self._environment, check=True)
        with address.listen(0) as free:
            self.url, port = address.url_of(free) + PREFIX[1:], free.getsockname()[1]
        options = {"ip": address.LOOPBACK, "port": port, "port_retries": 0, "base_url": PREFIX}
        command = ["binder/start", "jupyter-lab", "--no-browser", "--allow-root", "--log-level=WARN"]
        command += [f"--ServerApp.{name}={value}" for name, value in options.items()]
        environment = {**self._environment, "JUPYTER_TOKEN": self._token}
        self._jupyter = psutil.Popen(command, cwd=self._source, env=environment, stdin=subprocess.DEVNULL)
        return self

    def __exit__(self, *error: object) -> None:
        self._jupyter.terminate()
        self._jupyter.wait(60)

    def visit(self, page: Page) -> None:
        """Takes the tour, and fails if the page leaves the prefix or the kernel outlives the page."""
        wait_until(lambda: self._kernels() == [], "Jupyter to start", tour.PATIENCE)
        asked: list[str] = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"{self.url}?token={self._token}", timeout=tour.PATIENCE * 1000)
        page.evaluate("voila_heartbeat()")  # as Voilà does, but only when the kernel is slow
        wait_until(self._has_loaded_numba, "the coach to load before it is asked", tour.PATIENCE)
        tour.learn_and_play(page)
        if strays := [url for url in asked if not url.startswith((self.url, "blob:", "data:"))]:
            raise RuntimeError(f"The page asked for addresses outside its prefix: {strays}")
        page.close(run_before_unload=True)
        wait_until(lambda: self._kernels() == [], "the kernel to end with its page")

    def _has_loaded_numba(self) -> bool:
        kernels = [child for child in self._jupyter.children() if "ipykernel" in " ".join(child.cmdline())]
        return any("llvmlite" in part.path for kernel in kernels for part in kernel.memory_maps())

    def _kernels(self) -> Any:
        try:
            with build_opener(ProxyHandler({})).open(f"{self.url}api/kernels?token={self._token}") as reply:
                return json.load(reply)
        except OSError:
            return None
