"""The coach of a site."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from scopa_learn.coach.review import find_fault
from scopa_learn.coach.service import jobs, wire
from scopa_learn.coach.service.client import Coach
from scopa_learn.game import View

_answer = lru_cache(maxsize=256)(jobs.answer)
UNHURRIED = 3  # the urgency of work that nobody is waiting for
_URGENCIES: dict[object, int] = {Coach.move: 0, Coach.advice: 1, Coach.beliefs: 1, find_fault: UNHURRIED}


class DeviceCoach(Coach):
    """Searches at once, wherever it is called. Only the coach's worker can, so it is sent there."""

    def warm_up(self) -> None:
        """There is nothing to compile."""

    def _ask(self, job: wire.Job, view: View, *, can_wait: bool = False) -> Any:
        return _answer(job, wire.write_view(view))


def urgency(work: Callable[[], object]) -> int:
    """The place in the queue of a `partial`: moves go ahead of hints, and hints of other slow work."""
    function = getattr(work, "func", None)
    return _URGENCIES.get(getattr(function, "__func__", function), 2)
