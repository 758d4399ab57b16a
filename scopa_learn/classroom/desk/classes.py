"""The teacher's first page: their classes, a new one, or a game at home."""

from scopa_learn.classroom.room import ClassVisit
from scopa_learn.i18n import N_, _, in_every_language
from scopa_learn.pages.page import PageWithMessage
from scopa_learn.widgets.component import Fields

HOME = N_("Home games")


class ClassesPage(PageWithMessage):
    def __init__(self, visit: ClassVisit) -> None:
        self.has_logins = visit.has_logins
        self.title = _("Your classes")
        self._store, self._go = visit.learner.store, visit.go
        self.groups = self._store.classes.taught_by(self._store.learner_id)
        self.sizes = self._store.pupils.counts()

    def create(self, fields: Fields) -> None:
        with self.showing_store_errors():
            group = self._store.classes.create(fields.get("long-name", ""), self._store.learner_id)
            self._go(f"teach/{group.id}/pupils")

    def play_at_home(self) -> None:
        """Open the joining screen of a family, which is a class with no list of pupils."""
        classes = self._store.classes
        with self.showing_store_errors():
            found = filter(None, map(classes.by_name, in_every_language(HOME).values()))
            group = next(found, None) or classes.create(_(HOME))
            classes.set_joining(group.id, True)
            self._go(f"teach/{group.id}/projector")
