"""What pupils tried at each step, exercise and puzzle, and what it adds up to."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, delete, distinct, func, insert, select

from scopa_learn.store.assignments import withdrawn
from scopa_learn.store.database import Database
from scopa_learn.store.schema.classes import pupils
from scopa_learn.store.schema.teaching import assignments, tries, work

STUCK_AFTER = 3  # slips at one item, or items in a row that were not right first time
MOST_SLIPS = 20  # that are kept for one item


class TryOutcome(StrEnum):
    WRONG = "wrong"
    HELP = "help"  # was given the answer, or a puzzle's hint
    RIGHT = "right"
    SHOWN = "shown"  # gave a puzzle up
    SEEN = "seen"  # a step with nothing to answer

    @property
    def finishes(self) -> bool:
        return self not in (TryOutcome.WRONG, TryOutcome.HELP)


class Tried(NamedTuple):
    item: str
    outcome: TryOutcome
    answer: str = ""  # a wrong one, as course/steps/answers.py writes it
    id: int = 0


class Work(NamedTuple):
    """Of a topic's items: how many are done, were answered at all, and were right first time."""

    done: int = 0
    answered: int = 0
    correct: int = 0
    struggling: bool = False
    at: datetime | None = None  # of the latest try, in UTC but without a zone on SQLite

    @staticmethod
    def of(tried: Sequence[Tried], at: datetime) -> Work:
        by_item: dict[str, list[TryOutcome]] = {}
        for each in tried:
            by_item.setdefault(each.item, []).append(each.outcome)
        firsts = [
            outcomes[0] == TryOutcome.RIGHT for outcomes in by_item.values() if outcomes[0] != TryOutcome.SEEN
        ]
        undone = [outcomes for outcomes in by_item.values() if not outcomes[-1].finishes]
        struggling = firsts[-STUCK_AFTER:] == [False] * STUCK_AFTER or any(
            len(slips) >= STUCK_AFTER for slips in undone
        )
        return Work(len(by_item) - len(undone), len(firsts), sum(firsts), struggling, at)


class Mistake(NamedTuple):
    id: int  # of a try that made it
    topic: str
    item: str
    answer: str
    pupils: int


class Tries:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, learner_id: int, topic: str, *new: Tried) -> None:
        """Once an item is done, more tries at it are only practice, and are not kept."""
        key = {"learner_id": learner_id, "topic": topic}
        with self._database.writing_for(learner_id) as connection:
            kind, _slash, number = topic.partition("/")
            if kind == "task" and not connection.scalar(select(assignments.c.id).filter_by(id=int(number))):
                raise withdrawn()
            tried, rows = _of(connection, learner_id, topic), []
            for each in new:
                earlier = [old.outcome for old in tried if old.item == each.item]
                has_room = each.outcome.finishes or len(earlier) < MOST_SLIPS
                if has_room and not any(outcome.finishes for outcome in earlier):
                    tried.append(each)
                    rows.append({**key, "item": each.item, "outcome": each.outcome, "answer": each.answer})
            if rows:
                connection.execute(insert(tries), rows)
                connection.execute(delete(work).filter_by(**key))
                connection.execute(insert(work), key | Work.of(tried, datetime.now(UTC))._asdict())

    def of(self, learner_id: int, topic: str) -> list[Tried]:
        """The earliest first."""
        with self._database.reading() as connection:
            return _of(connection, learner_id, topic)

    def latest(self) -> int:
        """Changes with each try, so that a teacher's page polls one number."""
        with self._database.reading() as connection:
            return connection.scalar(select(func.max(tries.c.id))) or 0

    def work(self, class_id: int, learner_id: int | None = None) -> dict[tuple[int, str], Work]:
        """By pupil and topic, for the whole class or for one of its pupils."""
        query = select(work).join(pupils, pupils.c.learner_id == work.c.learner_id)
        if learner_id is not None:
            query = query.where(work.c.learner_id == learner_id)
        with self._database.reading() as connection:
            rows = connection.execute(query.where(pupils.c.class_id == class_id)).all()
        return {(row[0], row[1]): Work._make(row[2:]) for row in rows}

    def commonest(self, class_id: int, topics: Collection[str], most: int) -> list[Mistake]:
        """By how many pupils made each, and then the newest first."""
        which = (tries.c.topic, tries.c.item, tries.c.answer)
        first, count = func.min(tries.c.id), func.count(distinct(tries.c.learner_id))
        query = (
            select(first, *which, count)
            .join_from(tries, pupils, pupils.c.learner_id == tries.c.learner_id)
            .where(
                pupils.c.class_id == class_id, tries.c.topic.in_(topics), tries.c.outcome == TryOutcome.WRONG
            )
            .group_by(*which)
            .order_by(count.desc(), first.desc())
        )
        with self._database.reading() as connection:
            return [Mistake(*row) for row in connection.execute(query.limit(most))]

    def mistake(self, class_id: int, try_id: int) -> tuple[Mistake, set[int]] | None:
        """A wrong try by a pupil of this class, and every pupil there who made the same."""
        wrong = select(tries).join(pupils, pupils.c.learner_id == tries.c.learner_id)
        wrong = wrong.where(pupils.c.class_id == class_id, tries.c.outcome == TryOutcome.WRONG)
        with self._database.reading() as connection:
            if (row := connection.execute(wrong.where(tries.c.id == try_id)).one_or_none()) is None:
                return None
            same = (tries.c.topic == row.topic, tries.c.item == row.item, tries.c.answer == row.answer)
            makers = {each.learner_id for each in connection.execute(wrong.where(*same))}
        return Mistake(row.id, row.topic, row.item, row.answer, len(makers)), makers


def _of(connection: Connection, learner_id: int, topic: str) -> list[Tried]:
    query = select(tries).filter_by(learner_id=learner_id, topic=topic).order_by(tries.c.id)
    return [Tried(row.item, TryOutcome(row.outcome), row.answer, row.id) for row in connection.execute(query)]
