"""The teacher's frame around one class: its name, its tabs and the Pause button."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from scopa_learn.classroom.room import Opener, Room, Visit
from scopa_learn.pages.page import Fills, Page
from scopa_learn.store import StoreError
from scopa_learn.store.classes import Group


class DeskSection(NamedTuple):
    label: str  # marked with N_
    open: Opener


class Desk(Page):
    page: Page

    def __init__(self, visit: Visit, group: Group, sections: Mapping[str, DeskSection], current: str) -> None:
        self.group, self.sections, self.current = group, sections, current
        self.room = Room(visit, lambda: self.group)
        self.problem = ""
        self.question = self.room.store.questions.current(group.id)

    @staticmethod
    def open(
        visit: Visit, group: Group, sections: Mapping[str, DeskSection], name: str, rest: list[str]
    ) -> Desk | None:
        desk = Desk(visit, group, sections, name)
        if name not in sections or not (page := sections[name].open(desk.room, rest)):
            return None
        desk.page, desk.title = page, page.title
        return desk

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
