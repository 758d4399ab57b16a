"""On a hub, the teachers who can open a class."""

from collections.abc import Callable

from scopa_learn.classroom.room import Room
from scopa_learn.i18n import _
from scopa_learn.pages.page import PageWithMessage
from scopa_learn.widgets.component import Message


class TeachersPage(PageWithMessage):
    def __init__(self, room: Room) -> None:
        self.room, self.title = room, _("Teachers of this class")
        self.leaving = ""  # the login that the page is asking about
        self._read()

    def add(self, login: str) -> None:
        self._change(self.room.store.classes.add_teacher, login)

    def ask_to_remove(self, login: str) -> None:
        self.leaving = login

    def remove(self, login: str) -> None:
        self._change(self.room.store.classes.remove_teacher, login)

    def tick(self) -> bool:
        if is_stale := self.room.group.changes != self._changes:
            self._read()
        return is_stale

    def _change(self, change: Callable[[int, str], None], login: str) -> None:
        self.message, self.leaving = Message(), ""
        with self.showing_store_errors():
            change(self.room.group.id, login)
            self._read()

    def _read(self) -> None:
        self.teachers = self.room.store.classes.teachers(self.room.group.id)
        self.others = [login for login in self.room.store.logins.teachers() if login not in self.teachers]
        self._changes = self.room.group.changes
