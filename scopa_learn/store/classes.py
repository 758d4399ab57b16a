"""The classes that are taught from this computer."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, insert, select, update

from scopa_learn.i18n import _
from scopa_learn.store.codes import CLASS_CODE_LENGTH, read_code, unused_code
from scopa_learn.store.database import Database, StoreError, new_id
from scopa_learn.store.deleting import delete_whole
from scopa_learn.store.names import checked_name, name_key
from scopa_learn.store.schema.classes import classes, pupils
from scopa_learn.store.schema.learning import learners

LONGEST_CLASS_NAME = 60


@dataclass(frozen=True, slots=True)
class Group:
    """A class."""

    id: int
    name: str
    code: str
    joining: bool
    paused: bool
    ranking: bool
    changes: int


class Classes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Group]:
        with self._database.reading() as connection:
            return _all(connection)

    def find(self, class_id: int) -> Group | None:
        return self._one(classes.c.id == class_id)

    def by_code(self, typed: str) -> Group | None:
        return self._one(classes.c.code == read_code(typed))

    def by_name(self, name: str) -> Group | None:
        return next((group for group in self.all() if name_key(group.name) == name_key(name)), None)

    def create(self, name: str) -> Group:
        with self._database.writing() as connection:
            name = _checked(name, _all(connection))
            code = unused_code(connection, classes.c.code, CLASS_CODE_LENGTH)
            class_id = new_id(connection, insert(classes).values(name=name, code=code))
            return Group(*connection.execute(select(classes).filter_by(id=class_id)).one())

    def rename(self, class_id: int, name: str) -> None:
        with self._database.writing() as connection:
            others = [group for group in _all(connection) if group.id != class_id]
            touch(connection, class_id, name=_checked(name, others))

    def set_joining(self, class_id: int, on: bool) -> None:
        with self._database.writing() as connection:
            touch(connection, class_id, joining=on)

    def set_paused(self, class_id: int, on: bool) -> None:
        with self._database.writing() as connection:
            touch(connection, class_id, paused=on)

    def set_ranking(self, class_id: int, on: bool) -> None:
        with self._database.writing() as connection:
            touch(connection, class_id, ranking=on)

    def delete(self, class_id: int) -> None:
        """Delete a class, its pupils and all their work."""
        with self._database.writing() as connection:
            members = connection.scalars(select(pupils.c.learner_id).filter_by(class_id=class_id)).all()
            delete_whole(connection, classes, classes.c.id == class_id)
            delete_whole(connection, learners, learners.c.id.in_(members))

    def _one(self, which: ColumnElement[bool]) -> Group | None:
        with self._database.reading() as connection:
            row = connection.execute(select(classes).where(which)).one_or_none()
        return None if row is None else Group(*row)


def touch(connection: Connection, class_id: int, **values: object) -> None:
    """Tell the class's screens that something has changed. Refuses a class that has been deleted."""
    row = update(classes).where(classes.c.id == class_id).values(changes=classes.c.changes + 1, **values)
    if not connection.execute(row).rowcount:
        raise StoreError(_("This class has been deleted."))


def _all(connection: Connection) -> list[Group]:
    return [Group(*row) for row in connection.execute(select(classes).order_by(classes.c.id))]


def _checked(typed: str, others: list[Group]) -> str:
    name = checked_name(typed, LONGEST_CLASS_NAME)
    if name_key(name) in (name_key(other.name) for other in others):
        raise StoreError(_("There is already a class called {name}.").format(name=name))
    return name
