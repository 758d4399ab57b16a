"""What the pages of a class are opened with."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, tzinfo

from scopa_learn.pages.dates import day_of
from scopa_learn.pages.routing import Visit
from scopa_learn.store import Store
from scopa_learn.store.classes import SchoolClass


@dataclass(frozen=True)
class ClassVisit(Visit):
    """The visit of a teacher or a pupil."""

    address: str  # of the server, as pupils type it
    link_base: str  # how a link to one of the server's pages begins
    login: str  # the visitor's on a hub, and else empty

    @property
    def has_logins(self) -> bool:
        """Whether this is a hub, where people have no use for personal codes."""
        return bool(self.login)


@dataclass(frozen=True, slots=True)
class Room:
    """A visit to one class."""

    visit: ClassVisit
    _group: Callable[[], SchoolClass]

    @property
    def group(self) -> SchoolClass:
        """The class as it stood at the last tick. Reading it costs no query."""
        return self._group()

    @property
    def store(self) -> Store:
        return self.visit.learner.store

    @property
    def zone(self) -> tzinfo | None:
        """The time zone of the visitor's device, which on a hub need not be the server's."""
        return self.visit.now().tzinfo

    def day_of(self, time: datetime) -> str:
        return day_of(time.astimezone(self.zone).date())

    def teacher_route(self, *parts: object) -> str:
        return "/".join(map(str, ("teach", self.group.id, *parts)))
