"""A pupil's way to their table: `#class/table`, and the call on every other page."""

from __future__ import annotations

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tables.feed import TableFeed
from scopa_learn.classroom.tables.planner import Planner
from scopa_learn.classroom.tables.seat_page import SeatPage
from scopa_learn.i18n import _
from scopa_learn.pages.ids import read_id
from scopa_learn.pages.page import Notice, Page
from scopa_learn.play.match.player_names import short_names
from scopa_learn.store import Store
from scopa_learn.store.sessions import Identity
from scopa_learn.store.tables.live_table import LiveTable
from scopa_learn.widgets.component import Component

ROUTE = "class/table"


def open_own_table(room: Room, address: list[str]) -> Page | None:
    match address:
        case []:
            if not (table := room.store.tables.current(room.group.id, room.store.learner_id)):
                return Lobby(room)
            room.visit.follow(f"{ROUTE}/{table.id}")  # so that a reload at the end still shows the score
            return take_seat(room, table, "class")
        case [number]:
            return take_seat(room, find_table(room, number), "class")
    return None


def find_table(room: Room, number: str) -> LiveTable | None:
    return room.store.tables.find(room.group.id, table_id) if (table_id := read_id(number)) else None


def take_seat(room: Room, table: LiveTable | None, home: str) -> Page:
    if table is None or (player := table.player_of(room.store.learner_id)) is None:
        return Notice(_("This is not your table"), _("Only those who sit at a table can open it."))
    return SeatPage(room, TableFeed(room.store, lambda: room.group, table.id), player, home)


class Lobby(Page):
    """Where a pupil waits for a table, or opens one."""

    def __init__(self, room: Room) -> None:
        self.title = _("Tables")
        self._room, self._changes = room, room.group.changes
        self.look = room.visit.learner.look
        self.planner = Planner(room, lambda: room.visit.go(ROUTE), by_pupil=True)
        self.terms, self.may_open = room.store.tables.settings(room.group.id)

    def tick(self) -> bool:
        room = self._room
        if room.group.changes == self._changes:
            return False
        if room.store.tables.current(room.group.id, room.store.learner_id):
            room.visit.go(ROUTE)
        else:
            self.terms, self.may_open = room.store.tables.settings(room.group.id)
            self.planner.refresh()
        self._changes = room.group.changes
        return True


class TableCall(Component):
    """The banner that calls a pupil to their table, without taking them away in the middle of a step."""

    def __init__(self, table: LiveTable, others: list[str]) -> None:
        self.table, self.others, self.route = table, others, f"{ROUTE}/{table.id}"

    @staticmethod
    def of(store: Store, identity: Identity | None) -> TableCall | None:
        if not (identity and identity.group):
            return None
        if not (table := store.tables.current(identity.group.id, identity.learner_id)):
            return None
        names = short_names(table.seated, store.pupils.labels(identity.group.id))
        own = table.player_of(identity.learner_id)
        return TableCall(table, [name for player, name in enumerate(names) if player != own])

    def is_answered_by(self, page: Page | None) -> bool:
        return isinstance(page, SeatPage) and page.live.id == self.table.id
