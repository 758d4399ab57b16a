"""The homework that a learner has opened on this device, with all that they have done at it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any

from scopa_learn.homework.hand_in import DONE
from scopa_learn.homework.link import Homework, HomeworkError, read_link
from scopa_learn.homework.titles import due_of, title_of
from scopa_learn.i18n import _
from scopa_learn.store import Store

_DRAFT_KIND = "homework"


@dataclass(frozen=True)
class KeptHomework:
    """One profile's work at one task. It stays until they remove it."""

    key: str
    link: str  # the latest that was opened, whose due date counts
    ids: list[str] = field(default_factory=list)  # of the task's items
    exercises: str = ""  # a drill's, which take long to draw, and which an update must not change
    goes: dict[str, list[str]] = field(default_factory=dict)
    answered_at: float = 0
    name: str = ""  # on the latest hand-in
    is_handed_in: bool = False  # whether that has every answer
    typed_name: str = ""  # for the next hand-in, until its code is made

    @staticmethod
    def load(store: Store, key: str) -> KeptHomework | None:
        return store.drafts.load(_DRAFT_KIND, _read, key)

    @staticmethod
    def all(store: Store) -> list[KeptHomework]:
        """What is still to do or to hand in, the soonest due first, and then the rest."""
        found = []
        for kept in store.drafts.all(_DRAFT_KIND, _read):
            with suppress(HomeworkError):  # from a backup that a newer version made
                found.append(((kept.is_settled, kept.homework.task.due or date.max), kept))
        return [kept for _place, kept in sorted(found, key=lambda pair: pair[0])]

    def latest(self, store: Store) -> KeptHomework:
        """Itself as it is stored now, since another tab may have gone on with it."""
        return self.load(store, self.key) or self

    def change(self, store: Store, **changes: Any) -> KeptHomework:
        changed = replace(self.latest(store), **changes)
        store.drafts.keep(_DRAFT_KIND, asdict(changed), self.key)
        return changed

    def remove(self, store: Store) -> None:
        store.drafts.drop(_DRAFT_KIND, self.key)

    @cached_property
    def homework(self) -> Homework:
        return read_link(self.link)

    @property
    def title(self) -> str:
        return title_of(self.homework.task)

    def due(self, today: date) -> str:
        """When it is due, in words. Empty if it has no due date."""
        task, soon = self.homework.task, {0: _("Due today"), 1: _("Due tomorrow")}
        return soon.get((task.due - today).days, due_of(task, today)) if task.due else ""

    @property
    def route(self) -> str:
        return f"homework/{self.link}"

    @property
    def answers(self) -> dict[str, list[str]]:
        """The goes at the items that the task has now."""
        return {item: self.goes[item] for item in self.ids if self.goes.get(item)}

    @property
    def done(self) -> list[str]:
        return [item for item, go in self.answers.items() if go[-1] == DONE]

    @property
    def is_finished(self) -> bool:
        return len(self.done) == len(self.ids)

    @property
    def is_settled(self) -> bool:
        return self.is_finished and self.is_handed_in


def _read(draft: Any) -> KeptHomework:
    return KeptHomework(**draft)
