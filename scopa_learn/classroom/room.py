"""What the pages of a class work with."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.store import Store
from scopa_learn.store.classes import Group


@dataclass(frozen=True, slots=True)
class Visit:
    learner: Learner  # the teacher or the pupil
    lessons_folder: Path
    address: str  # of the server, as pupils type it
    go: Callable[[str], None]
    follow: Callable[[str], None]  # changes the route and stays on the page
    on_hub: bool = False  # where people have logins, and no use for personal codes


@dataclass(frozen=True, slots=True)
class Room:
    """A visit to one class."""

    visit: Visit
    _group: Callable[[], Group]

    @property
    def group(self) -> Group:
        """The class as it stood at the last tick. Reading it costs no query."""
        return self._group()

    @property
    def store(self) -> Store:
        return self.visit.learner.store

    def teacher_route(self, *parts: object) -> str:
        return "/".join(map(str, ("teach", self.group.id, *parts)))


# Opens the page for the rest of a route, or gives None if there is none.
Opener = Callable[[Room, list[str]], Page | None]
