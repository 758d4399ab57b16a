"""The app's one page, and the two questions that it asks about its kernel."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Mapping
from pathlib import Path
from typing import Any

import jinja2
from tornado.iostream import StreamClosedError

from scopa_learn.hosts.voila.admission import Admission, Shortage
from scopa_learn.hosts.voila.kernels.pool import Kernel
from scopa_learn.hosts.voila.plain_pages import PlainPage, show
from scopa_learn.hosts.voila.web import Handler
from scopa_learn.i18n import in_every_language

TEMPLATE_DIR = Path(__file__).with_name("template")
_templates = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATE_DIR), enable_async=True)


class PageHandler(PlainPage):
    """Fills the template as Voilà's own handler does, so that it also works under the server extension."""

    _kernel: Kernel | None = None

    def initialize(self, admission: Admission, page_config: Mapping[str, Any]) -> None:
        self._admission = admission
        self._page_config = page_config

    def head(self) -> None:
        """Answer a monitor without spending a kernel on it."""

    async def get(self) -> None:
        if not (visitor := self._admission.visitor(self)):
            self._admission.sign_in.ask_who(self)
        elif isinstance(lent := await self._admission.lend(visitor), Shortage):
            show(self, "wait", status=503 if lent is Shortage.CLASS_FULL else 429, reason=lent.name)
        else:
            await self._show_app(lent)

    async def _show_app(self, kernel: Kernel) -> None:
        self._kernel = kernel

        async def cells(*unused: object) -> AsyncIterator[dict[str, Any]]:
            # The browser shows the splash and loads its scripts while the kernel gets ready.
            await self.flush()
            await asyncio.wait([kernel.cells])
            for cell in (not kernel.cells.cancelled() and kernel.cells.result()) or ():
                yield cell

        with contextlib.suppress(StreamClosedError):
            async for html in _templates.get_template("index.html.j2").generate_async(
                nb=None,
                page_config=self._page_config,
                resources={"base_url": self.settings["base_url"], "gettext": in_every_language},
                kernel_start=lambda notebook: kernel.id,
                cell_generator=cells,
            ):
                self.write(html)

    def on_connection_close(self) -> None:
        if self._kernel:
            self._admission.release(self._kernel)


class KernelHandler(Handler):
    """GET: is this kernel still there?"""

    def initialize(self, admission: Admission) -> None:
        self._admission = admission

    def get(self, kernel_id: str) -> None:
        self._admission.require_owner(self, kernel_id)
        self.write({"id": kernel_id, "name": "python3"})


class FarewellHandler(Handler):
    """POST: the page is closing."""

    def initialize(self, admission: Admission) -> None:
        self._admission = admission

    def post(self, kernel_id: str) -> None:
        self._admission.take_back(self, kernel_id)
        self.set_status(204)
