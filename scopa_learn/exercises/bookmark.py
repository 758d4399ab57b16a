"""A learner's place in a lesson, a drill or a puzzle, kept in the store so that it outlives a reload."""

from contextlib import suppress
from typing import Any, Protocol

from scopa_learn.store import Store, StoreError
from scopa_learn.widgets.faces import Look, named_as

DRAFT_KIND = "bookmark"


class Restorable(Protocol):
    """A step or a board, which can repeat a learner's actions."""

    @property
    def look_shown(self) -> Look | None: ...

    def restore(self, actions: list[str], /) -> None: ...


class Bookmark:
    """Which step is open, and what the learner has done in it.

    `place` is whatever JSON its page needs to build that step again, or None if there is no bookmark.
    """

    def __init__(self, store: Store, key: str) -> None:
        self._drafts, self._key = store.drafts, key
        self.place: Any
        self.place, self._actions = self._drafts.load(DRAFT_KIND, _read, key) or (None, [])

    def restore(self, step: Restorable) -> bool:
        """Repeat the learner's actions on a new step. False if they no longer fit, which spoils the step.

        Call it before listening to the step, or each try would be recorded again.
        """
        try:
            with named_as(step.look_shown):
                step.restore(self._actions)
        except (ValueError, LookupError):
            return False
        return True

    def move(self, place: object, actions: list[str]) -> None:
        """Put the bookmark at `place`, or with None remove it."""
        if (place, actions) == (self.place, self._actions):
            return
        with suppress(StoreError):  # saving the answer meets the same fault, and reports it
            if place is None:
                self._drafts.drop(DRAFT_KIND, self._key)
            else:
                self._drafts.keep(DRAFT_KIND, [place, actions], self._key)
            self.place, self._actions = place, actions


def _read(draft: Any) -> tuple[Any, list[str]]:
    place, actions = draft
    return place, list(map(str, actions))
