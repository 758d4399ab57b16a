"""The teacher's first page: their classes, a new one, or a game at home."""

from scopa_learn.classroom.room import ClassVisit
from scopa_learn.i18n import N_, _, in_every_language
from scopa_learn.pages.page import Page
from scopa_learn.store import StoreError
from scopa_learn.widgets.component import Fields, Message

HOME = N_("Home games")


class ClassesPage(Page):
    def __init__(self, visit: ClassVisit) -> None:
        self.has_logins = visit.has_logins
        self.title, self.message = _("Your classes"), Message()
        self._store, self._go = visit.learner.store, visit.go
        self.groups = self._store.classes.taught_by(self._store.learner_id)
        self.sizes = self._store.pupils.counts()

    def create(self, fields: Fields) -> None:
        try:
            group = self._store.classes.create(fields.get("long-name", ""), self._store.learner_id)
            self._go(f"teach/{group.id}/pupils")
        except StoreError as error:
            self.message = Message(str(error), "error")

    def play_at_home(self) -> None:
        """A family is a class like any other, with no list."""
        classes = self._store.classes
        try:
            found = filter(None, map(classes.by_name, in_every_language(HOME).values()))
            group = next(found, None) or classes.create(_(HOME))
            classes.set_joining(group.id, True)
            self._go(f"teach/{group.id}/projector")
        except StoreError as error:
            self.message = Message(str(error), "error")
