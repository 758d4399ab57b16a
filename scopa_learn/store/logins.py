"""Which learner each of a hub's users is."""

from sqlalchemy import Connection, insert, select

from scopa_learn.i18n import _
from scopa_learn.store.database import Queries, StoreError, new_id
from scopa_learn.store.schema.classes import logins
from scopa_learn.store.schema.learning import learners


class Logins(Queries):
    def pupil(self, login: str) -> int | None:
        """The pupil who has this login. None until they join a class, and after a reset or a removal."""
        return self._database.read(_find, login, teacher=False)

    def teachers(self) -> list[str]:
        """Everyone who has signed in as a teacher."""
        return sorted(self._database.values(select(logins.c.name).filter_by(teacher=True)))

    def teacher(self, login: str) -> int:
        """The learner who is this teacher. One is made at their first visit."""
        with self._database.writing() as connection:
            if (learner_id := _find(connection, login, teacher=True)) is None:
                learner_id = new_id(connection, insert(learners).values(name=login))
                connection.execute(insert(logins).values(name=login, teacher=True, learner_id=learner_id))
        return learner_id


def give_login(connection: Connection, learner_id: int, login: str) -> None:
    if _find(connection, login, teacher=False) is not None:
        raise StoreError(_("You have already joined a class."))
    connection.execute(insert(logins).values(name=login, teacher=False, learner_id=learner_id))


def _find(connection: Connection, login: str, *, teacher: bool) -> int | None:
    found: int | None = connection.scalar(select(logins.c.learner_id).filter_by(name=login, teacher=teacher))
    return found
