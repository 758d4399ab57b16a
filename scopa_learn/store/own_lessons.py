"""Which file each of the user's own lessons was last seen in, so that one can be renamed."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from scopa_learn.store.database import Database
from scopa_learn.store.schema.teaching import own_lessons


class Sighting(NamedTuple):
    """A lesson's file when it was last seen."""

    name: str  # its path within the lessons folder
    content: str  # a digest of its cells, or nothing if it could not be read
    steps: str  # a digest of each step's code, with spaces between
    is_gone: bool = False


class OwnLessons:
    def __init__(self, database: Database) -> None:
        self._database = database

    def sightings(self) -> dict[str, Sighting]:
        """By the lesson's id."""
        query = select(own_lessons.c.id, *(own_lessons.c[name] for name in Sighting._fields))
        with self._database.reading() as connection:
            return {row[0]: Sighting._make(row[1:]) for row in connection.execute(query)}

    def save(self, sightings: Iterable[tuple[str, Sighting]]) -> None:
        rows = [{"id": lesson_id, **seen._asdict()} for lesson_id, seen in sightings]
        with self._database.writing() as connection:
            connection.execute(delete(own_lessons).where(own_lessons.c.id.in_([row["id"] for row in rows])))
            connection.execute(insert(own_lessons), rows)
