"""Between the app and its page: nothing is shown until it is stored."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

from scopa_learn.app.shell import App
from scopa_learn.hosts.site.device.storage.storage import DeviceStorage

Post = Callable[[dict[str, Any]], None]


class Gate:
    """Holds the messages in both directions, and passes them on in order."""

    def __init__(self, storage: DeviceStorage) -> None:
        self._storage = storage
        self._incoming: deque[dict[str, Any]] = deque()
        self._outgoing: list[dict[str, Any]] = []
        self._has_work = asyncio.Event()
        self._is_unsaved = False
        storage.on_write = self._note_write

    def send(self, message: dict[str, Any]) -> None:
        """Take a message from the app."""
        self._outgoing.append(message)
        self._has_work.set()

    def receive(self, message: dict[str, Any]) -> None:
        """Take a message from the page."""
        self._incoming.append(message)
        self._has_work.set()

    async def run(self, app: App, post: Post) -> None:
        """Pass messages to `app` and to `post`, until cancelled."""
        while True:
            if self._outgoing or self._is_unsaved:
                await self._show(app, post)
            elif self._incoming:
                await self._deliver(app, self._incoming.popleft())
            else:
                self._has_work.clear()
                await self._has_work.wait()

    def _note_write(self) -> None:
        self._is_unsaved = True
        self._has_work.set()

    async def _show(self, app: App, post: Post) -> None:
        messages, self._outgoing, self._is_unsaved = self._outgoing, [], False
        had_failed = self._storage.failure
        if not await self._storage.save():
            self._outgoing.clear()  # these too were drawn from what has been undone
            _reopen(app)
            return
        for message in messages:
            post(message)
        if had_failed and not self._storage.failure:
            app.poll(lambda: True)  # without the warning

    async def _deliver(self, app: App, message: dict[str, Any]) -> None:
        fault = self._storage.fault
        await self._storage.catch_up()
        if "route" in message:
            await self._storage.ask_if_kept()
        elif self._storage.fault != fault:
            _reopen(app)
        app.receive(message)
        if not self._outgoing:  # the picture is the same, yet something may have been written
            await self._show(app, lambda _message: None)


def _reopen(app: App) -> None:
    """Open the page again, from the data as it now stands."""

    def go() -> bool:
        app.shell.go(app.shell.route)
        return True

    app.poll(go)
