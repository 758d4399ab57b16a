"""What a learner has got wrong, and when each thing is to come back for review.

No seed is stored, so a generator of exercises can change freely. A kind's id and the meaning of its detail
cannot. An item whose step or kind is gone is neither counted nor shown, and is kept in case it returns.
"""

from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, select

from scopa_learn.store.database import LearnerQueries, put
from scopa_learn.store.schema.learning import memory

OWN_MISTAKE = "own-mistake"


class Item(NamedTuple):
    """What to ask: a kind of exercise, its position as `write_round` gives it, and the card, value or suit.

    For a lesson's step the kind is "lesson-step", followed by the ids of the lesson and of the step.
    For a mistake in the learner's own game, the detail is the move and the match score by side.
    """

    kind: str
    subject: str
    detail: str


@dataclass(frozen=True, slots=True)
class Schedule:
    """How well an item is known, in the terms of FSRS. Times are in UTC."""

    due: datetime
    reviewed: datetime
    state: int
    step: int | None
    stability: float
    difficulty: float


class Memory(LearnerQueries):
    def schedule(self, item: Item) -> Schedule | None:
        columns = (memory.c[field.name] for field in fields(Schedule))
        row = self._database.row(select(*columns).filter_by(**self._own, **item._asdict()))
        return Schedule(*row) if row else None

    def save(self, item: Item, schedule: Schedule) -> None:
        with self._writing() as connection:
            put(connection, memory, self._own | item._asdict(), **asdict(schedule))

    def forget(self, item: Item) -> None:
        self._database.write(delete(memory).filter_by(**self._own, **item._asdict()))

    def is_empty(self) -> bool:
        return self._database.row(select(memory.c.kind).filter_by(**self._own).limit(1)) is None

    def timetable(self) -> list[tuple[datetime, Item]]:
        """Every item with the time that it is due, the earliest first."""
        query = select(memory.c.due, *memory.c[Item._fields]).filter_by(**self._own)
        return sorted((due, Item(*item)) for due, *item in self._database.rows(query))
