"""`built_site`: the static site, built once for a whole run. `StaticHost` serves it as a plain host would."""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from scripts.harness import SCOPA_LEARN, wait_until

SITE_VARIABLE = "SCOPA_LEARN_TEST_SITE"  # a folder that `python -m tests.sites DIR` wrote
PREFIX = "/a school/scopa/"
OWN_LESSON, OWN_PACK = "Sevens of 3B", "Sweeps of 3B"
_CELLS = [
    ("markdown", f"# {OWN_LESSON}\n\nA lesson of our own."),
    ("code", "from scopa_learn.course import *"),
    ("code", 'Scenario(hand="7c 9c 2b", table="7d 4c 3b", goal=takes("7d"), ask="Take the settebello.")'),
]
_PACK = f"""format = 1
title = "{OWN_PACK}"
[[puzzle]]
hand = "7d 2c 9b"
table = "2s 5b"
goal = "sweep"
"""
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_NEWER_TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm"}


def build(folder, **options):
    """Build the site with a teacher's lesson and pack, which are written beside its folder."""
    own = folder.with_name(f"{folder.name}-own")
    (own / "lessons").mkdir(parents=True, exist_ok=True)
    cells = [{"id": f"c{n}", "cell_type": kind, "source": text} for n, (kind, text) in enumerate(_CELLS)]
    (own / "lessons/sevens.ipynb").write_text(json.dumps({"cells": cells}), "utf-8")
    (own / "sweeps.toml").write_text(_PACK, "utf-8")
    command = [*SCOPA_LEARN, "site", folder, "--lessons", own / "lessons", "--pack", own / "sweeps.toml"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", **options)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The site's folder. Copy it before changing anything in it."""
    if ready := os.environ.get(SITE_VARIABLE):
        return Path(ready)
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "built-site"
    try:
        shared.mkdir()
    except FileExistsError:
        wait_until((shared / "ended").exists, "another process to build the site", 1800)
    else:
        try:
            done = build(shared / "site")
            assert done.returncode == 0, done.stdout + done.stderr
            (shared / "built").touch()
        finally:
            (shared / "ended").touch()
    assert (shared / "built").exists(), "The site was not built. The first test that needed it says why."
    return shared / "site"


class StaticHost:
    """Serves `folder` at `url`, under a prefix, with no compression, ranges or headers about caching.

    `folder` and `types` can be changed while it runs. `asked` lists the paths that were asked for, from the
    prefix on, and `missing` those that it lacked. After `stop`, `start` serves at the same address again.
    """

    def __init__(self, folder):
        self.folder, self.types, self.asked, self.missing = folder, _TYPES | _NEWER_TYPES, [], []
        self._port, self._server = 0, None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self._port}{PREFIX.replace(' ', '%20')}"

    def forget_newer_types(self):
        """Become a host that has not heard of `.mjs` and `.wasm`."""
        self.types = _TYPES

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), _StaticHandler)
        self._server.host, self._port = self, self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class _StaticHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server.host, unquote(urlsplit(self.path).path)
        name = (f"{path}index.html" if path.endswith("/") else path).removeprefix(PREFIX)
        file = host.folder / name
        host.asked.append(name)
        if not (
            path.startswith(PREFIX)
            and file.resolve().is_relative_to(host.folder.resolve())
            and file.is_file()
        ):
            host.missing.append(name)
            self.send_error(404)
            return
        data = file.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", host.types.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        with suppress(ConnectionError):  # the tab was closed
            self.wfile.write(data)

    def log_message(self, *arguments):
        pass


if __name__ == "__main__":
    outcome = build(Path(sys.argv[1]).resolve())
    print(outcome.stdout + outcome.stderr)
    sys.exit(outcome.returncode)
