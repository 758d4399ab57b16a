"""The life of each kernel: started ahead of need, lent to one page, freed when that page is gone."""

import asyncio
import logging
import os
import time
import uuid
from dataclasses import dataclass
from typing import Any, Protocol

from scopa_learn.hosts.voila.sign_in import Visitor

log = logging.getLogger(__name__)

Cells = list[dict[str, Any]]

# A page loads faster if no kernel is starting beside it.
_REFILL_DELAY = 1.5
# A click made just before the tab closed still gets saved.
_LAST_WORDS = 0.5
# Kernels started side by side while a class is awaited.
_AT_ONCE = min(os.cpu_count() or 1, 4)


class KernelRunner(Protocol):
    """What the pool needs of Voilà."""

    async def start_kernel(self, kernel_id: str) -> None: ...
    async def run_notebook(self, kernel_id: str) -> Cells: ...
    async def is_alive(self, kernel_id: str) -> bool: ...
    def is_connected(self, kernel_id: str) -> bool: ...
    async def kill_kernel(self, kernel_id: str) -> None: ...


@dataclass
class Kernel:
    id: str
    started: asyncio.Task[None]
    cells: asyncio.Task[Cells | None]  # the executed notebook, or None if it failed
    last_seen: float = 0.0
    released: float | None = None
    owner: Visitor | None = None

    @property
    def silence(self) -> float:
        """Seconds since its page was last in touch."""
        return time.monotonic() - self.last_seen


class KernelPool:
    """Keeps kernels ready, and lends each for one page load only. Call `tend` a few times a second.

    Voilà's own pool makes a visitor wait for a slot that is still asleep, and never frees a kernel.
    `spares` are kept ready: one for the next page, one for a quick reload of it. A lent kernel
    outlives its connection by `patience` seconds, so that its page can connect again.
    If more pages are `expected` than are open, a spare is kept for each of those to come.
    """

    def __init__(
        self, kernels: KernelRunner, *, spares: int = 2, expected: int = 0, patience: float = 30.0
    ) -> None:
        self._kernels = kernels
        self._fewest_spares, self._expected = spares, expected
        self._patience = patience
        self._spares: list[Kernel] = []
        self._lent: dict[str, Kernel] = {}
        self._refill_at = 0.0

    @property
    def is_warm(self) -> bool:
        return sum(kernel.cells.done() for kernel in self._spares) >= self._wanted

    def lend(self, owner: Visitor) -> Kernel:
        """The kernel nearest to being ready, or a new one. Call `drop_dead_spares` first."""
        kernel = self._spares.pop(0) if self._spares else self._start()
        kernel.owner, kernel.last_seen = owner, time.monotonic()
        self._lent[kernel.id] = kernel
        self._refill_at = kernel.last_seen + (_REFILL_DELAY if self._spares else 0)
        return kernel

    def owner(self, kernel_id: str) -> Visitor | None:
        return self._lent[kernel_id].owner if kernel_id in self._lent else None

    def in_use(self) -> list[tuple[Kernel, Visitor]]:
        return [(each, each.owner) for each in self._lent.values() if each.owner and each.released is None]

    def release(self, kernel_id: str) -> None:
        kernel = self._lent.get(kernel_id)
        if kernel and kernel.released is None:
            kernel.released = time.monotonic()

    async def tend(self) -> None:
        for kernel in list(self._lent.values()):
            if self._is_abandoned(kernel) or await self._is_dead(kernel):
                del self._lent[kernel.id]
                await self._end(kernel)
        await self.drop_dead_spares()
        # One at a time once pages are open, and never while one of them is waiting for its own.
        is_awaiting_class = self._expected and len(self._lent) <= self._fewest_spares
        starting = sum(not kernel.cells.done() for kernel in self._spares)
        if (
            len(self._spares) < self._wanted
            and time.monotonic() >= self._refill_at
            and starting < (_AT_ONCE if is_awaiting_class else 1)
            and all(kernel.cells.done() for kernel in self._lent.values())
        ):
            self._spares.append(self._start())

    async def close(self) -> None:
        kernels = self._all()
        self._spares, self._lent = [], {}
        await asyncio.gather(*map(self._end, kernels))

    @property
    def _wanted(self) -> int:
        return max(self._fewest_spares, self._expected - len(self._lent))

    def _all(self) -> list[Kernel]:
        return [*self._spares, *self._lent.values()]

    def _start(self) -> Kernel:
        kernel_id = str(uuid.uuid4())
        started = asyncio.create_task(self._kernels.start_kernel(kernel_id))
        return Kernel(kernel_id, started, asyncio.create_task(self._run(kernel_id, started)))

    async def _run(self, kernel_id: str, started: asyncio.Task[None]) -> Cells | None:
        try:
            await asyncio.shield(started)  # cancelling a launch could lose track of its process
            return await self._kernels.run_notebook(kernel_id)
        except Exception:
            log.exception("The app notebook failed")
            # It would fail again: from now on only a visitor prompts another try.
            self._refill_at = float("inf")
            return None

    async def _end(self, kernel: Kernel) -> None:
        kernel.cells.cancel()
        await asyncio.gather(kernel.started, kernel.cells, return_exceptions=True)
        try:
            await self._kernels.kill_kernel(kernel.id)
        except Exception:  # the other pages carry on
            log.exception("A kernel could not be ended")

    def _is_abandoned(self, kernel: Kernel) -> bool:
        now = time.monotonic()
        if kernel.released is not None:
            return now - kernel.released >= _LAST_WORDS
        if not kernel.cells.done() or self._kernels.is_connected(kernel.id):
            kernel.last_seen = now
        return now - kernel.last_seen > self._patience

    async def _is_dead(self, kernel: Kernel) -> bool:
        if not kernel.cells.done():
            return False
        failed = kernel.cells.cancelled() or kernel.cells.result() is None
        return failed or not await self._kernels.is_alive(kernel.id)

    async def drop_dead_spares(self) -> None:
        for kernel in list(self._spares):
            if await self._is_dead(kernel) and kernel in self._spares:
                self._spares.remove(kernel)
                await self._end(kernel)
