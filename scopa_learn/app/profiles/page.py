"""Who is playing: several people can keep their own games and progress on one computer."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress

from scopa_learn.i18n import _
from scopa_learn.pages.page import PageWithMessage
from scopa_learn.store import Store, StoreError
from scopa_learn.store.profiles import LONGEST_NAME
from scopa_learn.widgets.component import Fields, Message


class ProfilesPage(PageWithMessage):
    longest_name = LONGEST_NAME

    def __init__(self, store: Store, switch: Callable[[int], None], changed: Callable[[], None]) -> None:
        self.title = _("Who is playing?")
        self._store, self._switch, self._changed = store, switch, changed
        self.renaming: int | None = None
        self.deleting: int | None = None
        self._read()
        if self.current not in self.stars:
            self.message = Message(_("Your profile has been deleted. Choose another, or add one."), "warning")

    @property
    def moment(self) -> Hashable:
        return self.renaming, self.deleting

    @property
    def current(self) -> int:
        return self._store.learner_id

    def choose(self, learner_id: int) -> None:
        with self._changing():
            self._store.profiles.use(learner_id)
            self._switch(learner_id)

    def add(self, fields: Fields) -> None:
        with self._changing():
            self.choose(self._store.profiles.add(fields.get("long-name", "")).id)

    def ask_name(self, learner_id: int) -> None:
        self.renaming, self.deleting, self.message = learner_id, None, Message()

    def ask_to_delete(self, learner_id: int) -> None:
        self.renaming, self.deleting, self.message = None, learner_id, Message()

    def cancel(self) -> None:
        self.renaming, self.deleting, self.message = None, None, Message()

    def rename(self, fields: Fields) -> None:
        if self.renaming is not None:
            with self._changing():
                self._store.profiles.rename(self.renaming, fields.get("long-name", ""))
                self.renaming, self.message = None, Message(_("Saved."), "success")

    def delete(self, learner_id: int) -> None:
        self.deleting = None
        with self._changing():
            self._store.profiles.delete(learner_id)
            self.message = Message(_("The profile has been deleted."), "success")

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Make a change, and read the profiles again even if it fails: another tab may have changed them."""
        with self.showing_store_errors():
            yield
        with suppress(StoreError):
            self._read()
            self._changed()

    def _read(self) -> None:
        profiles = self._store.profiles.all()
        stores = {profile.id: self._store.of(profile.id) for profile in profiles}
        stars = {
            key: sum(lesson.stars for lesson in store.course_progress().values())
            for key, store in stores.items()
        }
        self.matches = {key: store.archive.count() for key, store in stores.items()}
        self.profiles, self.stars = profiles, stars
