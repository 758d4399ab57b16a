"""What the pages that show a class's pupils have in common."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from scopa_learn.classroom.room import Room
from scopa_learn.pages.page import PageWithMessage
from scopa_learn.store import StoreError
from scopa_learn.store.names import name_key
from scopa_learn.store.pupils import Pupil
from scopa_learn.widgets.component import Message


class PupilListPage(PageWithMessage):
    """Keeps the class and its pupils, in alphabetical order, up to date."""

    def __init__(self, room: Room) -> None:
        self.room, self.group = room, room.group
        self.pupils = self._read_pupils()

    @property
    def joined(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.code]

    def set_joining(self, on: bool) -> None:
        with self._changing():
            self.room.store.classes.set_joining(self.group.id, on)

    def tick(self) -> bool:
        if self.room.group.changes <= self.group.changes:
            return False
        self.group, self.pupils = self.room.group, self._read_pupils()
        return True

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Make a change, and read the class again even if it fails: another tab may have changed it."""
        self.message = Message()
        with self.showing_store_errors():
            yield
        with suppress(StoreError):
            self.group = self.room.store.classes.find(self.group.id) or self.group
            self.pupils = self._read_pupils()

    def _read_pupils(self) -> list[Pupil]:
        return sorted(self.room.store.pupils.of(self.group.id), key=lambda pupil: name_key(pupil.name))
