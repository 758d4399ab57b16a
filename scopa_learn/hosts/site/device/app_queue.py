"""The app's slow work, waiting its turn in the coach's worker."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from scopa_learn.hosts.site.device.app_work import read_answer, write_job
from scopa_learn.i18n import _
from scopa_learn.widgets.screen import redraw

RETRY_SECONDS = 3.0


class CoachLink(Protocol):
    """What `static/app_coach.js` makes."""

    ready: bool

    def start(self) -> Awaitable[bool]:
        """Whether the worker could be started, if it had not been."""

    def perform(self, job: bytes) -> Awaitable[Any]:
        """The answer to one job, as a buffer. It raises if the worker dies."""


class WorkQueue:
    """Sends one job at a time, so that those which are cancelled while they wait cost nothing."""

    def __init__(self, link: CoachLink) -> None:
        self._link = link
        self._turn = asyncio.Lock()
        self._running: asyncio.Future[Any] | None = None
        self.waiting = ""  # what to tell the learner while a job waits for the worker to start

    async def run(self, work: Callable[[], Any], here: bool) -> Any:
        """The site's `slow.Runner`."""
        if here:
            return work()
        job = write_job(work)
        async with self._turn:
            if self._running:  # its caller may have been cancelled, but the worker carries on
                await asyncio.wait([self._running])
            if not self._link.ready:
                await self._start()
            self._running = asyncio.ensure_future(self._link.perform(job))
            return read_answer(bytes(await asyncio.shield(self._running)))

    async def _start(self) -> None:
        try:
            self._say(_("Waiting for the coach to load…"))
            while not await self._link.start():
                self._say(_("The coach could not be loaded. Check your connection. Trying again…"))
                await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._say("")

    def _say(self, waiting: str) -> None:
        self.waiting = waiting
        redraw()
