"""The people who share this computer."""

import unicodedata
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, Table, delete, func, insert, select, update

from scopa_learn.i18n import _
from scopa_learn.store.database import Database, StoreError
from scopa_learn.store.schema import metadata
from scopa_learn.store.schema.learning import learners

LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class Profile:
    id: int
    name: str

    @property
    def label(self) -> str:
        """The first learner is never asked for a name, so may have none."""
        return self.name or _("Player 1")


class Profiles:
    """There is always at least one."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Profile]:
        with self._database.reading() as connection:
            return _all(connection)

    def find(self, learner_id: int) -> Profile | None:
        return next((profile for profile in self.all() if profile.id == learner_id), None)

    def last_used(self) -> int:
        query = select(learners.c.id).order_by(learners.c.used.desc().nulls_last(), learners.c.id).limit(1)
        with self._database.reading() as connection:
            return int(connection.execute(query).scalar_one())

    def use(self, learner_id: int) -> None:
        """Make this the profile that the app opens with."""
        with self._database.writing_for(learner_id) as connection:
            turn = (connection.scalar(select(func.max(learners.c.used))) or 0) + 1
            connection.execute(update(learners).where(learners.c.id == learner_id).values(used=turn))

    def add(self, name: str) -> Profile:
        with self._database.writing() as connection:
            name = _checked(name, _all(connection))
            row = insert(learners).values(name=name).returning(learners.c.id)
            return Profile(connection.execute(row).scalar_one(), name)

    def rename(self, learner_id: int, name: str) -> None:
        with self._database.writing_for(learner_id) as connection:
            name = _checked(name, [other for other in _all(connection) if other.id != learner_id])
            connection.execute(update(learners).where(learners.c.id == learner_id).values(name=name))

    def delete(self, learner_id: int) -> None:
        """Delete a learner with everything that is theirs."""
        with self._database.writing_for(learner_id) as connection:
            if len(_all(connection)) == 1:
                raise StoreError(_("The only profile cannot be deleted."))
            _delete(connection, learners, learners.c.id == learner_id)


def _all(connection: Connection) -> list[Profile]:
    return [Profile(row.id, row.name) for row in connection.execute(select(learners).order_by(learners.c.id))]


def _checked(typed: str, others: list[Profile]) -> str:
    """The name on one line, with single spaces, if it can be told from the others."""
    kept = (" " if unicodedata.category(letter) in {"Cc", "Cs"} else letter for letter in typed)
    name = unicodedata.normalize("NFC", " ".join("".join(kept).replace("\ufeff", "").split()))
    if all(unicodedata.category(letter) in {"Cf", "Zs"} for letter in name):  # nothing to be seen
        raise StoreError(_("Type a name first."))
    if len(name) > LONGEST_NAME:
        raise StoreError(_("A name can have up to {most} characters.").format(most=LONGEST_NAME))
    if name.casefold() in (other.label.casefold() for other in others):
        raise StoreError(_("There is already a profile called {name}.").format(name=name))
    return name


def _delete(connection: Connection, table: Table, rows: ColumnElement[bool]) -> None:
    """Delete rows, and first whatever refers to them. Following the keys means that no table is forgotten."""
    for other in metadata.tables.values():
        for key in other.foreign_keys:
            if key.references(table):
                _delete(connection, other, key.parent.in_(select(key.column).where(rows)))
    connection.execute(delete(table).where(rows))
