"""Who is signed in. A session is one person in one browser, and is known by a random token."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import bindparam, delete, insert, or_, select, update

from scopa_learn.store.classes import SchoolClass
from scopa_learn.store.database import Queries
from scopa_learn.store.schema.classes import classes, logins, pupils, server_keys, sessions

SCHOOL_DAY = timedelta(hours=10)
TERM = timedelta(days=120)

# Every open page asks this several times a second, so it is built once.
_FIND = (
    select(sessions.c.learner_id, sessions.c.teacher, logins.c.name.label("login"), classes)
    .outerjoin_from(sessions, pupils, sessions.c.learner_id == pupils.c.learner_id)
    .outerjoin(classes)
    .outerjoin(logins, sessions.c.learner_id == logins.c.learner_id)
    .where(sessions.c.digest == bindparam("digest"))
    .where(or_(sessions.c.until.is_(None), sessions.c.until > bindparam("now")))
)


@dataclass(frozen=True, slots=True)
class Identity:
    """Who a session belongs to."""

    learner_id: int
    is_teacher: bool
    group: SchoolClass | None  # a pupil's class, as it stands now
    login: str | None = None  # their user name, on a hub


class Sessions(Queries):
    def start(self, learner_id: int, *, teacher: bool = False, lasting: timedelta | None = SCHOOL_DAY) -> str:
        """Sign a learner in, and return the session's token."""
        token, until = secrets.token_urlsafe(32), _now() + lasting if lasting else None
        with self._database.writing_for(learner_id) as connection:
            connection.execute(delete(sessions).where(sessions.c.until <= _now()))
            row = {"digest": _digest(token), "learner_id": learner_id, "teacher": teacher, "until": until}
            connection.execute(insert(sessions).values(row))
        return token

    def find(self, token: str) -> Identity | None:
        if (row := self._database.row(_FIND, digest=_digest(token), now=_now())) is None:
            return None
        learner_id, teacher, login, *group = row
        return Identity(learner_id, teacher, None if group[0] is None else SchoolClass(*group), login)

    def keep(self, token: str) -> None:
        """Make a session last a term, on a device that is its owner's."""
        self._database.write(update(sessions).filter_by(digest=_digest(token)).values(until=_now() + TERM))

    def end(self, token: str) -> None:
        self._database.write(delete(sessions).filter_by(digest=_digest(token)))

    def server_key(self, name: str) -> str:
        """A secret that is made when it is first asked for, and then kept."""
        with self._database.writing() as connection:
            key: str | None = connection.scalar(select(server_keys.c.value).filter_by(name=name))
            if key is None:
                key = secrets.token_hex(32)
                connection.execute(insert(server_keys).values(name=name, value=key))
        return key


def _now() -> datetime:
    return datetime.now(UTC)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
