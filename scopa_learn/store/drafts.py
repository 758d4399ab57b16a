"""Work that a learner has not finished or saved, kept so that it outlives a reload or a look elsewhere."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import delete, select

from scopa_learn.store.database import LearnerQueries, put
from scopa_learn.store.schema.learning import drafts

T = TypeVar("T")


class Drafts(LearnerQueries):
    """A learner's drafts. Each is a JSON value: `kind` names its page, and `key` its subject."""

    def load(self, kind: str, read: Callable[[Any], T], key: str | None = "") -> T | None:
        """What `read` makes of a draft, or with no `key` of the newest of its kind. None if there is none.

        Another version may have written it, so one that `read` cannot use counts as none.
        """
        query = select(drafts.c.value).filter_by(**self._own, kind=kind).order_by(drafts.c.id.desc())
        text = self._database.value(query if key is None else query.filter_by(key=key))
        return None if text is None else _usable(text, read)

    def all(self, kind: str, read: Callable[[Any], T]) -> list[T]:
        """What `read` makes of each draft of a kind that it can use, the newest first."""
        query = select(drafts.c.value).filter_by(**self._own, kind=kind).order_by(drafts.c.id.desc())
        found = (_usable(text, read) for (text,) in self._database.rows(query))
        return [draft for draft in found if draft is not None]

    def keep(self, kind: str, value: object, key: str = "") -> None:
        """Replace a draft. It stays until it is dropped, since it may be the only copy of someone's work."""
        with self._writing() as connection:
            put(connection, drafts, {**self._own, "kind": kind, "key": key}, value=json.dumps(value))

    def keep_text(self, kind: str, text: str, key: str = "") -> None:
        """Keep what is in a text box. An empty box leaves no draft."""
        if text:
            self.keep(kind, text, key)
        else:
            self.drop(kind, key)

    def drop_about(self, key: str) -> None:
        """Drop the drafts of every kind whose subject is gone."""
        self._database.write(delete(drafts).filter_by(**self._own, key=key))

    def drop(self, kind: str, key: str = "") -> None:
        self._database.write(delete(drafts).filter_by(**self._own, kind=kind, key=key))


def _usable(text: str, read: Callable[[Any], T]) -> T | None:
    try:
        return read(json.loads(text))
    except (ValueError, TypeError, LookupError):
        return None
