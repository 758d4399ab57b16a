"""The one way to do slow work without holding up a tap: in a thread, unless the host has another."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")
Runner = Callable[[Callable[[], Any], bool], Awaitable[Any]]  # given the work, and whether it must stay here

_runner: ContextVar[Runner] = ContextVar("runner", default=lambda work, _here: asyncio.to_thread(work))
_IN_BROWSER = sys.platform == "emscripten"
SLOWNESS = 5 if _IN_BROWSER else 1  # how many times as long slow work may take here as on a computer


async def run_slow(function: Callable[..., T], *arguments: object, here: bool = False) -> T:
    """What `function(*arguments)` returns. It may be copied to another Python, so it must change nothing.

    Work that uses the store, or is too brief to be worth the journey, says `here`.
    """
    result: T = await _runner.get()(partial(function, *arguments), here)
    return result


@contextmanager
def run_by(runner: Runner) -> Iterator[None]:
    """Within the block, and in any task that it starts, slow work is given to `runner`."""
    token = _runner.set(runner)
    try:
        yield
    finally:
        _runner.reset(token)


def work_seconds() -> float:
    """A clock for limits on slow work, by which a busy computer is allowed as much as an idle one."""
    return time.perf_counter() if _IN_BROWSER else time.thread_time()
