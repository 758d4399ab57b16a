"""Puts the server together and runs it."""

import asyncio
import contextlib
import re
import socket
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import RedirectHandler

from scopa_learn.hosts.voila.admission import Admission, Limits
from scopa_learn.hosts.voila.assets import AssetHandler, Assets
from scopa_learn.hosts.voila.event_loop import new_loop
from scopa_learn.hosts.voila.internals import FrontEnd, KernelSocket, ScopaVoila
from scopa_learn.hosts.voila.kernels.forking import KernelForker
from scopa_learn.hosts.voila.kernels.pool import KernelPool
from scopa_learn.hosts.voila.logs import logging_to
from scopa_learn.hosts.voila.page import FarewellHandler, KernelHandler, PageHandler
from scopa_learn.hosts.voila.sign_in import NoSignIn, SignIn
from scopa_learn.hosts.voila.web import GuardedApplication

_TICK = 0.1
_OPEN_FILES = 10_240  # macOS grants no more, and starts with 256; a kernel takes about 20
_KERNEL_ID = r"(?P<kernel_id>[0-9a-f-]{36})"


def serve(
    notebook: Path,
    *listeners: socket.socket,
    environment: Mapping[str, str],
    log_file: Path,
    on_ready: Callable[[], object],
    should_stop: Callable[[], bool],
    forker: KernelForker | None = None,
    sign_in: SignIn | None = None,
    routes: Sequence[Any] = (),
    limits: Limits | None = None,
    on_warm: Callable[[], object] = lambda: None,
    base_url: str = "/",
    idle_seconds: float = float("inf"),
    headers: Mapping[str, str] | None = None,
) -> None:
    """Show `notebook` to visitors of `listeners` until `should_stop()`, then end every kernel.

    It also stops when no page has been open for `idle_seconds`. `on_warm` is called once, when there is a
    kernel for every page that `limits` expects. `environment` is added to that of each kernel.

    With no `sign_in` everyone is let in; `routes` are its own pages. Every address begins with `base_url`,
    and `headers` are added to pages and refusals.
    """

    async def run() -> None:
        voila = ScopaVoila(notebook, environment, Path(scratch), output, forker)
        pool = (
            KernelPool(voila, spares=limits.spares, expected=limits.expected) if limits else KernelPool(voila)
        )
        admission = Admission(sign_in or NoSignIn(), pool, limits, voila.introduce)
        server = HTTPServer(
            application(voila, admission, routes, base_url, headers),
            max_body_size=2**20,
            idle_connection_timeout=120,
            body_timeout=60,
        )
        was_warm, used_at = False, time.monotonic()
        try:
            await pool.tend()
            server.add_sockets(listeners)
            on_ready()
            while not should_stop() and time.monotonic() - used_at < idle_seconds:
                await asyncio.sleep(_TICK)
                await pool.tend()
                if pool.in_use():
                    used_at = time.monotonic()
                if pool.is_warm and not was_warm:
                    was_warm = True
                    on_warm()
        finally:
            server.stop()
            await server.close_all_connections()
            await pool.close()

    allow_more_open_files()
    with (
        logging_to(log_file) as output,
        tempfile.TemporaryDirectory(prefix="scopa-", ignore_cleanup_errors=True) as scratch,
        asyncio.Runner(loop_factory=new_loop) as runner,
    ):
        runner.run(run())


def allow_more_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def application(
    voila: ScopaVoila,
    admission: Admission,
    more_routes: Sequence[Any],
    base_url: str = "/",
    headers: Mapping[str, str] | None = None,
) -> GuardedApplication:
    front_end = FrontEnd()
    assets = Assets(front_end.files())
    prefix = base_url.rstrip("/")
    page_config = front_end.page_config(prefix + assets.url)
    routes: list[Any] = [
        ("/", PageHandler, {"admission": admission, "page_config": page_config}),
        (f"{assets.url}/(.+)", AssetHandler, {"assets": assets}),
        (f"/api/kernels/{_KERNEL_ID}", KernelHandler, {"admission": admission}),
        (f"/api/kernels/{_KERNEL_ID}/channels", KernelSocket, {"admission": admission}),
        (f"/voila/api/shutdown/{_KERNEL_ID}", FarewellHandler, {"admission": admission}),
        *more_routes,
    ]
    routes.append(("", RedirectHandler, {"url": base_url}))
    routes = [(re.escape(prefix) + path, *rest) for path, *rest in routes]
    settings = voila.settings | {"base_url": base_url, "added_headers": headers or {}}
    return GuardedApplication(routes, admission.sign_in.answers_to, **settings)
