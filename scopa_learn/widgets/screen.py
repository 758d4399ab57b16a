"""The ipywidget that shows a component and passes the learner's clicks to it."""

from __future__ import annotations

import asyncio
import inspect
import itertools
import json
import logging
import re
from collections.abc import Callable, Coroutine, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import traitlets

from scopa_learn.i18n import _
from scopa_learn.widgets.bases import BaseWidget
from scopa_learn.widgets.component import Actions, Component, Fields, draw

MAX_SENDERS = 100
MAX_TEXT = 200
MAX_ROUTE = 20_000  # as in routes.js. A homework link holds its whole task.
MAX_LONG_TEXT = 500_000  # for a field whose name begins with "long-": a pasted text, or a file in base64
MAX_HUGE_TEXT = 3_000_000  # for one whose name begins with "huge-", which is sent in pieces
MAX_VAST_TEXT = 14_000_000  # for "vast-": a backup
MAX_PIECES = 36
_LARGE_PICTURE = re.compile(r'(<img [^<>]*?src=")(data:image/[^"<>]{4000,})')

log = logging.getLogger(__name__)
_current: ContextVar[Screen] = ContextVar("screen")


class Screen(BaseWidget):
    """The widget that sends a component to the page, as one frame of HTML.

    Events come back as messages. They count only when they are well formed, new, made at the present moment
    and offered by the frame.
    """

    # The frame names its large pictures by number, so that they are not sent again at each tap.
    pictures: traitlets.List[str] = traitlets.List().tag(sync=True)
    frame: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)

    def __init__(self, component: Component) -> None:
        super().__init__()
        self.component = component
        self._offered: Actions = {}
        self._moment: Hashable = None
        self._moments = 0
        self._counts: dict[str, int] = {}
        self._pieces: list[str] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self.redraw()

    def __repr__(self) -> str:
        return repr(self.component)

    def set_state(self, sync_data: object) -> None:
        """Do nothing: the page may not write to the widget's state."""

    def redraw(self) -> None:
        html, self._offered = draw(self.component)
        if self.component.moment != self._moment:
            self._moment, self._moments = self.component.moment, self._moments + 1
        self.pictures, numbers = [found[2] for found in _LARGE_PICTURE.finditer(html)], itertools.count()
        html = _LARGE_PICTURE.sub(lambda found: f"{found[1]}sl-picture:{next(numbers)}", html)
        self.frame = {"html": html, "moment": self._moments, **self._frame_extras()}

    def receive(self, message: object) -> None:
        if not isinstance(message, dict) or not self._is_new(message.get("sender"), message.get("count")):
            return
        try:
            with self.in_charge():
                self._handle(message)
                self.redraw()
            if message.get("receipt"):  # an unchanged frame is not sent, yet the page must speak again
                self.send({"receipt": True})
        except Exception:
            self._report_fault()

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        """Within the block, and in any work that it starts, `redraw` and `spawn` mean this screen."""
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)

    def repeat(self, seconds: float, check: Callable[[], bool]) -> None:
        """Call `check` every so often for as long as the kernel lives, and redraw when it returns True."""

        def again() -> None:
            self.repeat(seconds, check)
            self.poll(check)

        asyncio.get_running_loop().call_later(seconds, again)

    def poll(self, check: Callable[[], bool]) -> None:
        try:
            with self.in_charge():
                if check():
                    self.redraw()
        except Exception:
            if "trouble" not in self.frame:  # or a lasting fault would fill the log
                self._report_fault()

    def play_sound(self, name: str) -> None:
        """Do nothing: only the app has a switch for sound, so a notebook's widget is silent."""

    def pronounce(self, words: str) -> None:
        """Do nothing, as for `play_sound`."""

    def _frame_extras(self) -> dict[str, Any]:
        return {}

    def _handle(self, message: dict[Any, Any]) -> None:
        action = message.get("action")
        if isinstance(action, str) and action in self._offered and message.get("moment") == self._moments:
            fields = _read_fields(self._gather(message) if "piece" in message else message.get("fields", {}))
            if fields is not None:
                self._offered[action](fields)

    def _gather(self, message: dict[Any, Any]) -> object:
        """The fields that came as pieces of JSON, being too much for one message. None until the last."""
        pieces, self._pieces = [] if message["piece"] == 0 else self._pieces, []
        text, is_next = message.get("text"), message["piece"] == len(pieces) < MAX_PIECES
        if not is_next or not isinstance(text, str) or len(text) > MAX_LONG_TEXT:
            return None
        if not message.get("last"):
            self._pieces = [*pieces, text]
            return None
        try:
            return json.loads("".join([*pieces, text]))
        except (ValueError, RecursionError):
            return None

    def _is_new(self, sender: object, count: object) -> bool:
        """Whether this message has not come before. Each view numbers its own."""
        if not is_short_text(sender) or type(count) is not int or count <= self._counts.get(str(sender), 0):
            return False
        self._counts[str(sender)] = count
        if len(self._counts) > MAX_SENDERS:
            del self._counts[next(iter(self._counts))]
        return True

    async def _finish(self, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
            self.redraw()
        except Exception:
            self._report_fault()

    def _report_fault(self) -> None:
        """Log the exception that is being handled. A learner is shown only plain words."""
        log.exception("The page could not carry on")
        self.frame = {**self.frame, "trouble": _("Sorry, something went wrong. Reload the page to carry on.")}


def is_short_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= MAX_TEXT


def _read_fields(fields: object) -> Fields | None:
    if isinstance(fields, dict) and all(_is_field(*field) for field in fields.items()):
        return fields
    return None


def _is_field(name: object, value: object) -> bool:
    limits = {"long-": MAX_LONG_TEXT, "huge-": MAX_HUGE_TEXT, "vast-": MAX_VAST_TEXT}
    most = limits.get(str(name)[:5], MAX_TEXT)
    return is_short_text(name) and isinstance(value, str) and len(value) <= most


def redraw() -> None:
    """Show a change made by background work. A click's own changes are shown without asking."""
    _current.get().redraw()


def play_sound(name: str) -> None:
    """Play a sound of sound.js. It is an event and no part of a frame, so no redraw repeats it."""
    if screen := _current.get(None):
        screen.play_sound(name)


def pronounce(words: str) -> None:
    """Say Italian words aloud, to a learner who has asked for that."""
    if screen := _current.get(None):
        screen.pronounce(words)


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Carry on from a click in the background, and redraw at the end."""
    screen = _current.get()
    task = asyncio.create_task(screen._finish(work))
    screen._tasks.add(task)
    task.add_done_callback(screen._tasks.discard)
    task.add_done_callback(lambda _task: work.close())  # it never starts if cancelled at once
    return task


class Job:
    """Work in the background, of which only the latest counts: starting more cancels it."""

    _task: asyncio.Task[None] | None = None

    @property
    def is_running(self) -> bool:
        # The task outlasts the work, as it goes on to redraw.
        return self._task is not None and inspect.getcoroutinestate(self._work) != inspect.CORO_CLOSED

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.cancel()
        self._work, self._task = work, spawn(work)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    async def wait(self) -> None:
        """Return once the work has ended, in whatever way."""
        if self._task and not self._task.done():
            await asyncio.wait([self._task])
