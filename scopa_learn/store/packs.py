"""A learner's puzzle packs, each kept as the text that would be exported."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from scopa_learn.i18n import _
from scopa_learn.store.database import Database, StoreError
from scopa_learn.store.schema.puzzles import puzzle_packs


class SavedPack(NamedTuple):
    id: int
    title: str
    text: str


class Packs:
    def __init__(self, database: Database, learner_id: int) -> None:
        self._database, self._learner_id = database, learner_id

    def titles(self) -> dict[int, str]:
        """By id, the newest first."""
        query = select(puzzle_packs.c.id, puzzle_packs.c.title).filter_by(learner_id=self._learner_id)
        with self._database.reading() as connection:
            return {row.id: row.title for row in connection.execute(query.order_by(puzzle_packs.c.id.desc()))}

    def load(self, pack_id: int) -> SavedPack:
        with self._database.reading() as connection:
            return self._load(connection, pack_id)

    def add(self, title: str, text: str) -> int:
        """The new pack's id, or that of one which is already here with just this text."""
        values = {"learner_id": self._learner_id, "title": title, "text": text}
        with self._database.writing_for(self._learner_id) as connection:
            known = connection.scalar(select(puzzle_packs.c.id).filter_by(**values))
            added = insert(puzzle_packs).values(**values).returning(puzzle_packs.c.id)
            return int(known or connection.execute(added).scalar_one())

    def change(self, pack_id: int, edit: Callable[[str], tuple[str, str]]) -> str:
        """The new text. `edit` makes it, with its title, under the write lock: no tab's change is lost."""
        with self._database.writing_for(self._learner_id) as connection:
            title, text = edit(self._load(connection, pack_id).text)
            connection.execute(update(puzzle_packs).filter_by(id=pack_id).values(title=title, text=text))
            return text

    def delete(self, pack_id: int) -> None:
        with self._database.writing_for(self._learner_id) as connection:
            connection.execute(delete(puzzle_packs).filter_by(id=pack_id, learner_id=self._learner_id))

    def _load(self, connection: Connection, pack_id: int) -> SavedPack:
        query = select(puzzle_packs).filter_by(id=pack_id, learner_id=self._learner_id)
        if (row := connection.execute(query).one_or_none()) is None:
            raise StoreError(_("You have no such pack. It may have been deleted."))
        return SavedPack(row.id, row.title, row.text)
