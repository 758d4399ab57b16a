"""A learner's puzzle packs, each kept as the text that would be exported."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from scopa_learn.i18n import _
from scopa_learn.store.attempts import NO_SUCH_PACK, delete_topic, pack_topic
from scopa_learn.store.database import LearnerQueries, StoreError, new_id
from scopa_learn.store.schema.learning import puzzle_packs


class SavedPack(NamedTuple):
    id: int
    title: str
    text: str


class Packs(LearnerQueries):
    """Queries on a learner's packs. No two have the same title, since lists show nothing else."""

    def titles(self) -> dict[int, str]:
        """The packs' titles by their ids, the newest first."""
        return self._database.read(self._titles)

    def all(self) -> list[SavedPack]:
        """Every pack, the newest first."""
        query = select(*puzzle_packs.c[SavedPack._fields]).filter_by(**self._own)
        return [SavedPack(*row) for row in self._database.rows(query.order_by(puzzle_packs.c.id.desc()))]

    def load(self, pack_id: int) -> SavedPack:
        return self._database.read(self._load, pack_id)

    def add(self, title: str, text: str) -> int:
        """Save a pack and return its id. One that is already here with just this text is not added again."""
        values = {**self._own, "title": title, "text": text}
        with self._writing() as connection:
            if known := connection.scalar(select(puzzle_packs.c.id).filter_by(**values)):
                return int(known)
            self._require_free(connection, title)
            return new_id(connection, insert(puzzle_packs).values(**values))

    def change(self, pack_id: int, edit: Callable[[str], tuple[str, str]]) -> str:
        """Edit a pack and return its new text. `edit` runs under the write lock: no tab's change is lost."""
        with self._writing() as connection:
            old = self._load(connection, pack_id)
            title, text = edit(old.text)
            if title.casefold() != old.title.casefold():
                self._require_free(connection, title)
            connection.execute(update(puzzle_packs).filter_by(id=pack_id).values(title=title, text=text))
            return text

    def delete(self, pack_id: int) -> None:
        with self._writing() as connection:
            if connection.execute(delete(puzzle_packs).filter_by(**self._own, id=pack_id)).rowcount:
                delete_topic(connection, pack_topic(pack_id))

    def _titles(self, connection: Connection) -> dict[int, str]:
        query = select(puzzle_packs.c.id, puzzle_packs.c.title).filter_by(**self._own)
        return {row.id: row.title for row in connection.execute(query.order_by(puzzle_packs.c.id.desc()))}

    def _require_free(self, connection: Connection, title: str) -> None:
        if title.casefold() in map(str.casefold, self._titles(connection).values()):
            raise StoreError(_("You already have a pack called “{title}”.").format(title=title))

    def _load(self, connection: Connection, pack_id: int) -> SavedPack:
        query = select(puzzle_packs).filter_by(**self._own, id=pack_id)
        if (row := connection.execute(query).one_or_none()) is None:
            raise StoreError(NO_SUCH_PACK)
        return SavedPack(row.id, row.title, row.text)
