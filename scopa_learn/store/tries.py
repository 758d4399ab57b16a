"""To be deleted once its callers use `attempts`."""

from scopa_learn.store.attempts import AttemptRecord as Tried
from scopa_learn.store.attempts import Attempts
from scopa_learn.store.database import Queries
from scopa_learn.tries import TryOutcome

__all__ = ["Tried", "Tries", "TryOutcome"]


class Tries(Queries):
    def add(self, learner_id: int, topic: str, *new: Tried) -> None:
        Attempts(self._database, learner_id).add(topic, *new)

    def of(self, learner_id: int, topic: str) -> list[Tried]:
        return Attempts(self._database, learner_id).first_goes(topic)
