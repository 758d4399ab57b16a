"""The classes that are taught from this computer and, on a hub, who teaches each."""

from collections.abc import Iterable
from dataclasses import dataclass
from secrets import token_hex

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, or_, select

from scopa_learn.i18n import _
from scopa_learn.store.codes import CLASS_CODE_LENGTH, read_code, unused_code
from scopa_learn.store.database import Queries, StoreError, new_id, tell_class
from scopa_learn.store.deleting import delete_whole
from scopa_learn.store.names import checked_name, name_key
from scopa_learn.store.schema.classes import class_teachers, classes, logins, pupils
from scopa_learn.store.schema.learning import learners

LONGEST_CLASS_NAME = 60
_EARLIER_TEACHERS = ""  # in place of a login, on a class from before format 0011: see `hand_over`


@dataclass(frozen=True, slots=True)
class SchoolClass:
    """A class of pupils. (`class` is a keyword.)"""

    id: int
    name: str
    code: str
    joining: bool
    paused: bool
    ranking: bool
    changes: int
    key: str  # what homework knows it by


class Classes(Queries):
    def all(self) -> list[SchoolClass]:
        return self._database.read(_all)

    def taught_by(self, teacher: int) -> list[SchoolClass]:
        """The classes that this learner may open as a teacher."""
        return self._database.read(_all, _is_open_to(teacher))

    def find(self, class_id: int, teacher: int | None = None) -> SchoolClass | None:
        """The class with this id. With `teacher`, only if this learner may open it."""
        return self._one(classes.c.id == class_id, *([] if teacher is None else [_is_open_to(teacher)]))

    def by_code(self, typed: str) -> SchoolClass | None:
        return self._one(classes.c.code == read_code(typed))

    def by_name(self, name: str) -> SchoolClass | None:
        return next((group for group in self.all() if name_key(group.name) == name_key(name)), None)

    def create(self, name: str, teacher: int | None = None) -> SchoolClass:
        """Add a class. On a hub, it belongs to the learner `teacher`."""
        with self._database.writing() as connection:
            name = _checked(name, _all(connection))
            code = unused_code(connection, classes.c.code, CLASS_CODE_LENGTH)
            class_id = new_id(connection, insert(classes).values(name=name, code=code, key=token_hex(6)))
            if login := connection.scalar(select(logins.c.name).filter_by(learner_id=teacher, teacher=True)):
                _add_teacher(connection, class_id, login)
            return SchoolClass(*connection.execute(select(classes).filter_by(id=class_id)).one())

    def rename(self, class_id: int, name: str) -> None:
        with self._database.writing() as connection:
            others = [group for group in _all(connection) if group.id != class_id]
            tell_class(connection, class_id, name=_checked(name, others))

    def set_joining(self, class_id: int, on: bool) -> None:
        self._change(class_id, joining=on)

    def set_paused(self, class_id: int, on: bool) -> None:
        self._change(class_id, paused=on)

    def set_ranking(self, class_id: int, on: bool) -> None:
        self._change(class_id, ranking=on)

    def teachers(self, class_id: int) -> list[str]:
        """The logins of the class's teachers."""
        return self._database.read(_teachers, class_id)

    def add_teacher(self, class_id: int, login: str) -> None:
        with self._database.writing_for_class(class_id) as connection:
            _add_teacher(connection, class_id, login)

    def remove_teacher(self, class_id: int, login: str) -> None:
        with self._database.writing_for_class(class_id) as connection:
            if _teachers(connection, class_id) == [login]:
                raise StoreError(_("A class needs a teacher. Add another one first."))
            connection.execute(delete(class_teachers).filter_by(class_id=class_id, login=login))

    def hand_over(self, teachers: Iterable[str]) -> None:
        """Give the classes from before format 0011 to these logins, the first time that this is called.

        Every teacher could open those, and only the hub knows the ones who had never signed in.
        """
        waiting = class_teachers.c.login == _EARLIER_TEACHERS
        with self._database.writing() as connection:
            class_ids = connection.scalars(select(class_teachers.c.class_id).where(waiting)).all()
            for login in teachers:
                for class_id in class_ids:
                    _add_teacher(connection, class_id, login)
            connection.execute(delete(class_teachers).where(waiting))

    def delete(self, class_id: int) -> None:
        """Delete a class, its pupils and all their work."""
        with self._database.writing() as connection:
            members = connection.scalars(select(pupils.c.learner_id).filter_by(class_id=class_id)).all()
            delete_whole(connection, learners, learners.c.id.in_(members))
            delete_whole(connection, classes, classes.c.id == class_id)

    def _change(self, class_id: int, **values: object) -> None:
        with self._database.writing() as connection:
            tell_class(connection, class_id, **values)

    def _one(self, *which: ColumnElement[bool]) -> SchoolClass | None:
        return next(iter(self._database.read(_all, *which)), None)


def _all(connection: Connection, *which: ColumnElement[bool]) -> list[SchoolClass]:
    return [
        SchoolClass(*row) for row in connection.execute(select(classes).where(*which).order_by(classes.c.id))
    ]


def _is_open_to(teacher: int) -> ColumnElement[bool]:
    """Whether a teacher may open a class. One with no login owns the computer, and may open them all."""
    login = select(logins.c.name).filter_by(learner_id=teacher)
    own = select(class_teachers.c.class_id).where(class_teachers.c.login.in_(login))
    return or_(~exists(login), classes.c.id.in_(own))


def _teachers(connection: Connection, class_id: int) -> list[str]:
    found = connection.scalars(select(class_teachers.c.login).filter_by(class_id=class_id))
    return sorted(set(found) - {_EARLIER_TEACHERS})


def _add_teacher(connection: Connection, class_id: int, login: str) -> None:
    if login and login not in _teachers(connection, class_id):
        connection.execute(insert(class_teachers).values(class_id=class_id, login=login))


def _checked(typed: str, others: list[SchoolClass]) -> str:
    name = checked_name(typed, LONGEST_CLASS_NAME)
    if name_key(name) in (name_key(other.name) for other in others):
        raise StoreError(
            _("There is already a class called {name}. Add something to the name, such as the year.").format(
                name=name
            )
        )
    return name
