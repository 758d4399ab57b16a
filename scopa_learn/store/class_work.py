"""A class's attempts as its teacher sees them: what they add up to, and the commonest mistakes."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import distinct, func, select

from scopa_learn.store.attempts import Work
from scopa_learn.store.database import Queries
from scopa_learn.store.schema.classes import pupils
from scopa_learn.store.schema.learning import attempts, work
from scopa_learn.tries import TryOutcome

_ANSWER = attempts.c["topic", "item", "answer"]
_WRONG = (
    select(attempts.c.id, *_ANSWER, attempts.c.learner_id)
    .join(pupils, pupils.c.learner_id == attempts.c.learner_id)
    .where(attempts.c.outcome == TryOutcome.WRONG)
)


class Mistake(NamedTuple):
    """A wrong answer, and how many pupils gave it."""

    id: int  # of an attempt that made it
    topic: str
    item: str
    answer: str
    pupils: int


class ClassWork(Queries):
    def latest(self) -> int:
        """A number that changes with each attempt, for a teacher's page to poll."""
        return self._database.value(select(func.max(attempts.c.id))) or 0

    def of(self, class_id: int, learner_id: int | None = None) -> dict[tuple[int, str], Work]:
        """By pupil and topic, for the whole class or for one of its pupils."""
        query = (
            select(work).join(pupils, pupils.c.learner_id == work.c.learner_id).filter_by(class_id=class_id)
        )
        if learner_id is not None:
            query = query.where(work.c.learner_id == learner_id)
        return {(row[0], row[1]): Work._make(row[2:]) for row in self._database.rows(query)}

    def commonest(self, class_id: int, topics: Collection[str], most: int) -> list[Mistake]:
        """The mistakes that most pupils made, and among equals the newest first."""
        first, count = func.min(attempts.c.id), func.count(distinct(attempts.c.learner_id))
        query = _WRONG.with_only_columns(first, *_ANSWER, count).group_by(*_ANSWER)
        query = query.where(pupils.c.class_id == class_id, attempts.c.topic.in_(topics))
        rows = self._database.rows(query.order_by(count.desc(), first.desc()).limit(most))
        return [Mistake(*row) for row in rows]

    def mistake(self, class_id: int, attempt_id: int) -> tuple[Mistake, set[int]] | None:
        """A wrong attempt by a pupil of this class, and every pupil there who made the same."""
        wrong = _WRONG.where(pupils.c.class_id == class_id)
        if (row := self._database.row(wrong.where(attempts.c.id == attempt_id))) is None:
            return None
        same = wrong.where(*(column == row._mapping[column] for column in _ANSWER))
        makers = {each.learner_id for each in self._database.rows(same)}
        return Mistake(row.id, row.topic, row.item, row.answer, len(makers)), makers
