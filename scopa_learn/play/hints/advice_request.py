"""Asking the coach without holding the page up."""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

from scopa_learn.coach import Advice
from scopa_learn.coach.service.client import Coach
from scopa_learn.game import View
from scopa_learn.slow import run_slow
from scopa_learn.widgets.screen import Job, redraw

T = TypeVar("T")

TRIES, PAUSE = 240, 1.0  # how often a coach that is warming up is asked, and the seconds between


async def searched_advice(coach: Coach, view: View, on_wait: Callable[[], None]) -> Advice | None:
    """The advice of the search, or None if that never gets ready. `on_wait` is called before each pause."""
    for _try in range(TRIES):
        advice = await run_slow(coach.advice, view)
        if advice.searched:
            return advice
        on_wait()
        redraw()
        await asyncio.sleep(PAUSE)
    return None


class AdviceRequest(Generic[T]):
    """A question that is asked once for the latest view, however many parts of the page want the answer.

    An answer that is not `final` is asked for afresh each time.
    """

    def __init__(self, ask: Callable[[View], T], final: Callable[[T], bool] = lambda _answer: True) -> None:
        self.ask, self._final = ask, final
        self._latest: tuple[View, asyncio.Task[T]] | None = None

    def known(self, view: View) -> T | None:
        """The final answer, if it has come."""
        task = self._task_for(view)
        if task and task.done() and not task.cancelled() and not task.exception():
            return task.result() if self._final(task.result()) else None
        return None

    def begin(self, view: View) -> asyncio.Task[T]:
        """The task that is asking about `view`, started now if there is none."""
        task = self._task_for(view)
        if task is None or (task.done() and self.known(view) is None):
            task = asyncio.create_task(run_slow(self.ask, view))
            self._latest = view, task
        return task

    def drop(self) -> None:
        """Withdraw the question, unless it has been answered."""
        if self._latest and self._latest[1].cancel():
            self._latest = None

    def _task_for(self, view: View) -> asyncio.Task[T] | None:
        return self._latest[1] if self._latest and self._latest[0] == view else None


class Wait(Job, Generic[T]):
    """One part of the page waiting for a request's answer. A new wait cancels the one before."""

    def __init__(self, request: AdviceRequest[T]) -> None:
        self.request = request

    def then(self, view: View, use: Callable[[T], None]) -> None:
        """Use the answer now if it is known, or else when it comes."""
        self.cancel()
        if (answer := self.request.known(view)) is not None:
            use(answer)
        else:
            self.start(self._use_later(view, use, pauses=[0]))

    def again(self, view: View, use: Callable[[T], None]) -> None:
        """After an answer that is not final: keep asking, and use the first that is, or else the last."""
        self.start(self._use_later(view, use, pauses=[PAUSE] * TRIES))

    async def _use_later(self, view: View, use: Callable[[T], None], pauses: list[float]) -> None:
        """Ask after each of `pauses`, until an answer is final."""
        for pause in pauses:
            await asyncio.sleep(pause)
            answer = await asyncio.shield(self.request.begin(view))  # others may want it if this is cancelled
            if self.request.known(view) is not None:
                break
        self._task = None
        use(answer)
