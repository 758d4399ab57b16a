"""Which file each of the user's own lessons was last seen in, so that one can be renamed."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import select

from scopa_learn.store.database import Queries, put
from scopa_learn.store.schema.learning import own_lessons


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
