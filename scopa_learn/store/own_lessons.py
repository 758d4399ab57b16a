"""Which file each of the user's own lessons was last seen in, so that one can be renamed."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from scopa_learn.store.attempts import lesson_topic, sum_up
from scopa_learn.store.database import Queries, put
from scopa_learn.store.schema.learning import attempts, own_lessons, work


class LessonFile(NamedTuple):
    """What a lesson's file was like when it was last seen."""

    name: str  # its path within the lessons folder
    content: str  # a digest of its cells, or nothing if it could not be read
    steps: str  # a digest of each step's code, with spaces between
    is_gone: bool = False


class OwnLessons(Queries):
    def last_seen(self) -> dict[str, LessonFile]:
        """Each lesson's file when it was last seen, by the lesson's id."""
        query = select(own_lessons.c.id, *own_lessons.c[LessonFile._fields])
        return {row[0]: LessonFile._make(row[1:]) for row in self._database.rows(query)}

    def save(self, files: Iterable[tuple[str, LessonFile]]) -> None:
        with self._database.writing() as connection:
            for lesson_id, seen in files:
                put(connection, own_lessons, {"id": lesson_id}, **seen._asdict())

    def locked(self) -> AbstractContextManager[object]:
        """Keeps every other tab and server from writing meanwhile."""
        return self._database.writing()

    @contextmanager
    def rewriting(self, lesson_id: str, seen: LessonFile, steps: Collection[str]) -> Iterator[None]:
        """As `locked`, while a lesson's file is written. Unless that fails, the store then knows it."""
        with self._database.writing() as connection:
            put(connection, own_lessons, {"id": lesson_id}, **seen._asdict())
            _count_only(connection, lesson_id, steps)
            yield


def _count_only(connection: Connection, lesson_id: str, steps: Collection[str]) -> None:
    """Shelve everyone's attempts at other steps of the lesson, and bring back any at these."""
    topic, shelved, is_kept = lesson_topic(lesson_id), f"shelved/{lesson_id}", attempts.c.item.in_(steps)
    moves = [
        update(attempts).filter_by(topic=topic).where(~is_kept).values(topic=shelved),
        update(attempts).filter_by(topic=shelved).where(is_kept).values(topic=topic),
    ]
    if sum(connection.execute(move).rowcount for move in moves):
        for row in connection.execute(select(work).filter_by(topic=topic)).all():
            sum_up(connection, row.learner_id, topic, row.at)
