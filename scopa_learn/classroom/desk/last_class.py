"""Which class a teacher came from, for the pages that belong to none."""

from contextlib import suppress

from scopa_learn.classroom.desk.desk import Desk
from scopa_learn.pages.page import Page
from scopa_learn.store import Store, StoreError
from scopa_learn.store.classes import SchoolClass

_SETTING = "last_class"


class LastClass:
    """The class that this tab opened last. After a reload, it is the one that any tab did."""

    _key = ""

    def note(self, page: Page | None, store: Store) -> None:
        if isinstance(page, Desk):
            self._key = page.group.key
            with suppress(StoreError):  # not worth refusing a page for
                if store.settings().get(_SETTING) != self._key:
                    store.save_setting(_SETTING, self._key)

    def and_the_others(self, store: Store) -> list[SchoolClass]:
        """The teacher's classes, with that one first."""
        key = self._key or store.settings().get(_SETTING)
        return sorted(store.classes.taught_by(store.learner_id), key=lambda group: group.key != key)
