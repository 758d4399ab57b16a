"""The coach of a site."""

from functools import lru_cache
from typing import Any

from scopa_learn.coach.service import jobs, wire
from scopa_learn.coach.service.client import Coach
from scopa_learn.game import View

_answer = lru_cache(maxsize=256)(jobs.answer)


class DeviceCoach(Coach):
    """Searches at once, wherever it is called. Only the coach's worker can, so it is sent there."""

    def warm_up(self) -> None:
        """There is nothing to compile."""

    def _ask(self, job: wire.Job, view: View) -> Any:
        return _answer(job, wire.write_view(view))
