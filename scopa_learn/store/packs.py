"""A learner's puzzle packs, each kept as the text that would be exported, and their results on them."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from scopa_learn.i18n import _, as_written
from scopa_learn.store.database import Database, StoreError, new_id
from scopa_learn.store.deleting import delete_whole
from scopa_learn.store.puzzles import Mark
from scopa_learn.store.schema.puzzles import pack_results, puzzle_packs


class SavedPack(NamedTuple):
    id: int
    title: str
    text: str


class Packs:
    """No pack is given a title that another has, since lists tell them apart by nothing else."""

    def __init__(self, database: Database, learner_id: int) -> None:
        self._database, self._learner_id = database, learner_id
        self._own = puzzle_packs.c.learner_id == learner_id

    def titles(self) -> dict[int, str]:
        """By id, the newest first."""
        with self._database.reading() as connection:
            return self._titles(connection)

    def all(self) -> list[SavedPack]:
        """The newest first."""
        query = select(puzzle_packs).where(self._own).order_by(puzzle_packs.c.id.desc())
        with self._database.reading() as connection:
            return [SavedPack(row.id, row.title, row.text) for row in connection.execute(query)]

    def load(self, pack_id: int) -> SavedPack:
        with self._database.reading() as connection:
            return self._load(connection, pack_id)

    def add(self, title: str, text: str) -> int:
        """The new pack's id, or that of one which is already here with just this text."""
        values = {"learner_id": self._learner_id, "title": title, "text": text}
        with self._database.writing_for(self._learner_id) as connection:
            if known := connection.scalar(select(puzzle_packs.c.id).filter_by(**values)):
                return int(known)
            self._require_free(connection, title)
            return new_id(connection, insert(puzzle_packs).values(**values))

    def change(self, pack_id: int, edit: Callable[[str], tuple[str, str]]) -> str:
        """The new text. `edit` makes it, with its title, under the write lock: no tab's change is lost."""
        with self._database.writing_for(self._learner_id) as connection:
            old = self._load(connection, pack_id)
            title, text = edit(old.text)
            if title.casefold() != old.title.casefold():
                self._require_free(connection, title)
            connection.execute(update(puzzle_packs).filter_by(id=pack_id).values(title=title, text=text))
            return text

    def delete(self, pack_id: int) -> None:
        with self._database.writing_for(self._learner_id) as connection:
            delete_whole(connection, puzzle_packs, self._own & (puzzle_packs.c.id == pack_id))

    def marks(self) -> defaultdict[int, dict[str, Mark]]:
        """The best result at each puzzle that has been tried, by its pack's id and then by its key."""
        found = defaultdict[int, dict[str, Mark]](dict)
        with self._database.reading() as connection:
            for row in connection.execute(select(pack_results).join(puzzle_packs).where(self._own)):
                found[row.pack_id][row.puzzle_key] = Mark(row.mark)
        return found

    def add_mark(self, pack_id: int, puzzle_key: str, mark: Mark) -> None:
        """Another go can improve a result but never spoil it."""
        this = {"pack_id": pack_id, "puzzle_key": puzzle_key}
        with self._database.writing_for(self._learner_id) as connection:
            self._load(connection, pack_id)  # it may have been deleted in another tab
            if mark > (connection.scalar(select(pack_results.c.mark).filter_by(**this)) or 0):
                connection.execute(delete(pack_results).filter_by(**this))
                connection.execute(insert(pack_results).values(**this, mark=mark.value))

    def _titles(self, connection: Connection) -> dict[int, str]:
        query = select(puzzle_packs.c.id, puzzle_packs.c.title).where(self._own)
        return {row.id: row.title for row in connection.execute(query.order_by(puzzle_packs.c.id.desc()))}

    def _require_free(self, connection: Connection, title: str) -> None:
        if title.casefold() in map(str.casefold, self._titles(connection).values()):
            raise StoreError(_("You already have a pack called “{title}”.").format(title=as_written(title)))

    def _load(self, connection: Connection, pack_id: int) -> SavedPack:
        query = select(puzzle_packs).filter_by(id=pack_id, learner_id=self._learner_id)
        if (row := connection.execute(query).one_or_none()) is None:
            raise StoreError(_("You have no such pack. It may have been deleted."))
        return SavedPack(row.id, row.title, row.text)
