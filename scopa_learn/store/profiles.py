"""The people who share this computer."""

from dataclasses import dataclass

from sqlalchemy import Connection, func, insert, select, update

from scopa_learn.i18n import _
from scopa_learn.store.database import Queries, StoreError, new_id
from scopa_learn.store.deleting import delete_whole
from scopa_learn.store.names import checked_name
from scopa_learn.store.schema.classes import pupils
from scopa_learn.store.schema.learning import learners

LONGEST_NAME = 40

# Pupils are learners too, but only their own sign-in opens their work.
_PROFILES = select(learners).where(learners.c.id.not_in(select(pupils.c.learner_id)))


@dataclass(frozen=True, slots=True)
class Profile:
    id: int
    name: str

    @property
    def label(self) -> str:
        """The name to show. The first learner is never asked for one, so may have none."""
        return self.name or _("Player 1")


class Profiles(Queries):
    """The profiles on this computer, of which there is always at least one."""

    def all(self) -> list[Profile]:
        return self._database.read(_all)

    def find(self, learner_id: int) -> Profile | None:
        return next((profile for profile in self.all() if profile.id == learner_id), None)

    def last_used(self) -> int:
        query = _PROFILES.order_by(learners.c.used.desc().nulls_last(), learners.c.id).limit(1)
        return int(self._database.value(query))

    def use(self, learner_id: int) -> None:
        """Make this the profile that the app opens with."""
        with self._database.writing_for(learner_id) as connection:
            turn = (connection.scalar(select(func.max(learners.c.used))) or 0) + 1
            connection.execute(update(learners).where(learners.c.id == learner_id).values(used=turn))

    def add(self, name: str) -> Profile:
        with self._database.writing() as connection:
            name = _checked(name, _all(connection))
            return Profile(new_id(connection, insert(learners).values(name=name)), name)

    def rename(self, learner_id: int, name: str) -> None:
        with self._database.writing_for(learner_id) as connection:
            name = _checked(name, [other for other in _all(connection) if other.id != learner_id])
            connection.execute(update(learners).where(learners.c.id == learner_id).values(name=name))

    def delete(self, learner_id: int) -> None:
        """Delete a learner with everything that is theirs."""
        with self._database.writing_for(learner_id) as connection:
            if len(_all(connection)) == 1:
                raise StoreError(_("The only profile cannot be deleted."))
            delete_whole(connection, learners, learners.c.id == learner_id)


def _all(connection: Connection) -> list[Profile]:
    return [Profile(row.id, row.name) for row in connection.execute(_PROFILES.order_by(learners.c.id))]


def _checked(typed: str, others: list[Profile]) -> str:
    """The name, if it can be told from the others."""
    name = checked_name(typed, LONGEST_NAME)
    if name.casefold() in (other.label.casefold() for other in others):
        raise StoreError(_("There is already a profile called {name}.").format(name=name))
    return name
