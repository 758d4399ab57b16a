"""The teacher's frame around one class: its name, its tabs and the Pause button."""

from collections.abc import Hashable

from scopa_learn.classroom.room import ClassVisit, Room
from scopa_learn.i18n import N_
from scopa_learn.pages.page import Fills, Page
from scopa_learn.store import StoreError
from scopa_learn.store.classes import SchoolClass

# Each label by its place in `#teach/<class>/<tab>`. A class opens at the first.
TABS = {
    "projector": N_("Joining"),
    "pupils": N_("Pupils"),
    "lessons": N_("Lessons"),
    "tasks": N_("Tasks"),
    "hand-ins": N_("Hand-ins"),
    "grid": N_("Progress"),
    "question": N_("Question"),
    "tables": N_("Tables"),
    "tournament": N_("Tournament"),
    "print": N_("Print"),
    "guide": N_("Guide"),
}


class Desk(Page):
    """The frame around `page`, which is the content of the `current` tab."""

    page: Page

    def __init__(self, visit: ClassVisit, group: SchoolClass, current: str) -> None:
        self.group, self.current = group, current
        self.tabs = TABS | {"teachers": N_("Teachers")} if visit.has_logins else TABS
        self.room = Room(visit, lambda: self.group)
        self.problem = ""
        self.question = self.room.store.questions.current(group.id)

    @property
    def moment(self) -> Hashable:
        return self.page.moment

    @property
    def fills(self) -> Fills:
        return self.page.fills

    @property
    def awaits_move(self) -> bool:
        return self.page.awaits_move

    def pause(self, on: bool) -> None:
        try:
            self.room.store.classes.set_paused(self.group.id, on)
            self.problem = ""
            self.tick()
        except StoreError as error:
            self.problem = str(error)

    def tick(self) -> bool:
        group = self.room.store.classes.find(self.group.id, self.room.store.learner_id)
        if group is None:
            self.room.visit.go("teach")
            return True
        changed, self.group = group != self.group, group
        if changed := changed or bool(self.question and self.question.has_lapsed):
            self.question = self.room.store.questions.current(group.id)
        return self.page.tick() or changed

    def leave(self) -> None:
        self.page.leave()
