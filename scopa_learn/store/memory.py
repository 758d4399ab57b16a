"""What a learner has got wrong, and when each thing is to come back."""

from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from scopa_learn.store.database import Database
from scopa_learn.store.schema.learning import memory


class Item(NamedTuple):
    """A drill's kind, position and detail, or "lesson-step" with the ids of the lesson and the step."""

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


class Memory:
    def __init__(self, database: Database, learner_id: int) -> None:
        self._database, self._learner_id = database, learner_id

    def schedule(self, item: Item) -> Schedule | None:
        columns = (memory.c[field.name] for field in fields(Schedule))
        query = select(*columns).filter_by(learner_id=self._learner_id, **item._asdict())
        with self._database.reading() as connection:
            if (row := connection.execute(query).one_or_none()) is None:
                return None
        due, reviewed, *rest = row
        return Schedule(due.replace(tzinfo=UTC), reviewed.replace(tzinfo=UTC), *rest)

    def save(self, item: Item, schedule: Schedule) -> None:
        key = {"learner_id": self._learner_id, **item._asdict()}
        values = {field.name: getattr(schedule, field.name) for field in fields(Schedule)}
        with self._database.writing_for(self._learner_id) as connection:
            connection.execute(delete(memory).filter_by(**key))
            connection.execute(insert(memory).values(**key, **values))

    def forget(self, item: Item) -> None:
        with self._database.writing_for(self._learner_id) as connection:
            connection.execute(delete(memory).filter_by(learner_id=self._learner_id, **item._asdict()))

    def timetable(self) -> list[tuple[datetime, Item]]:
        """Every item with the time that it is due, the earliest first."""
        query = select(memory.c.due, memory.c.kind, memory.c.subject, memory.c.detail)
        with self._database.reading() as connection:
            rows = connection.execute(query.filter_by(learner_id=self._learner_id))
            return sorted((due.replace(tzinfo=UTC), Item(*item)) for due, *item in rows)
