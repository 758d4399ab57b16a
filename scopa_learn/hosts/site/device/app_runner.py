"""Gives the app's slow work to the coach's worker, and says so while that is not there."""

import asyncio
from collections.abc import Callable
from typing import Any, Protocol

from scopa_learn.hosts.site.device.app_work import read_answer, write_job
from scopa_learn.hosts.site.device.coach import UNHURRIED, urgency
from scopa_learn.i18n import _
from scopa_learn.widgets.screen import redraw

LOOK_SECONDS = 0.3  # between looks at whether the worker has loaded


class CoachLink(Protocol):
    """The `CoachWorker` of `static/coach.js`."""

    ready: bool

    def ask(self, job: bytes, urgency: int) -> Any:
        """A question in the queue, with an `answer` to await and a way to `cancel`."""


class WorkerRunner:
    """The site's `slow.Runner`. Work waits for as long as it must: nothing weaker stands in."""

    def __init__(self, link: CoachLink) -> None:
        self._link = link
        self._notices: dict[object, str] = {}  # by the work that is waiting

    @property
    def waiting(self) -> str:
        """What to tell the learner, if any work waits for the worker to load."""
        return next(iter(self._notices.values()), "")

    async def __call__(self, work: Callable[[], Any], here: bool) -> Any:
        if here:
            return work()
        job, notice = write_job(work), _("Waiting for the coach to load…")
        try:
            while (answer := await self._ask(job, work, notice)) is None:
                notice = _("The coach could not be loaded. Check your connection. Trying again…")
        finally:
            self._say(work, "")
        return read_answer(answer)

    async def _ask(self, job: bytes, work: Callable[[], object], notice: str) -> bytes | None:
        """The answer, or None if the worker could not be loaded."""
        question = self._link.ask(job, urgency(work))
        answer = asyncio.ensure_future(question.answer)
        try:
            while not (self._link.ready or answer.done()):
                self._say(work, notice)
                await asyncio.wait([answer], timeout=LOOK_SECONDS)
            if self._link.ready:
                self._say(work, "")
            said = await asyncio.shield(answer)
            return None if said is None else bytes(said)
        finally:
            question.cancel()

    def _say(self, work: Callable[[], object], notice: str) -> None:
        before = self.waiting
        if notice and urgency(work) != UNHURRIED:
            self._notices[work] = notice
        else:
            self._notices.pop(work, None)
        if self.waiting != before:
            redraw()
