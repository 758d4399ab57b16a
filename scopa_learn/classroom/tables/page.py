"""The teacher's Tables: seat the class, set the rules, and see how every table stands."""

from collections.abc import Callable
from time import monotonic

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tables.feed import TableFeed
from scopa_learn.classroom.tables.live_page import WatchPage
from scopa_learn.classroom.tables.lobby import find_table, take_seat
from scopa_learn.classroom.tables.planner import Planner
from scopa_learn.game import Rules
from scopa_learn.game.notation import write_rules
from scopa_learn.i18n import _
from scopa_learn.pages.opponents import OPPONENTS
from scopa_learn.pages.page import Notice, Page
from scopa_learn.pages.rules_form import RulesForm
from scopa_learn.play.match.player_names import full_names
from scopa_learn.store import StoreError
from scopa_learn.store.tables.live_table import LiveTable, Seat, TableState
from scopa_learn.widgets.component import Fields

LENGTHS = (1, 2, 4, None)  # in rounds
RECENT = 16  # finished tables that are listed
LOOK_SECONDS = 1.0


def open_tables(room: Room, address: list[str]) -> Page | None:
    match address:
        case []:
            return TablesPage(room)
        case [number]:
            if table := find_table(room, number):
                return WatchPage(room, TableFeed(room.store, lambda: room.group, table.id))
            return Notice(_("There is no such table"), _("The link may be mistyped, or from another class."))
        case [number, "play"]:
            return take_seat(room, find_table(room, number), room.teacher_route("tables"))
    return None


class TablesPage(Page):
    lengths, opponents = LENGTHS, OPPONENTS

    def __init__(self, room: Room) -> None:
        self.title = _("Tables")
        self.room, self._tables, self._class_id = room, room.store.tables, room.group.id
        self.problem = ""
        self.closing: tuple[int, ...] = ()  # the tables about which the teacher is being asked
        self.planner = Planner(room, self._follow_deal, by_pupil=False)
        self.rules_form = RulesForm(lambda: self.terms.rules, self._set_rules)
        self._read()

    def teams(self, table: LiveTable) -> list[list[tuple[str, Seat | None]]]:
        """Each team's players, by name and seat."""
        players = list(zip(full_names(table.seated, self._labels), table.seats, strict=True))
        return [players[team :: table.terms.rules.sides] for team in range(table.terms.rules.sides)]

    def is_mine(self, table: LiveTable) -> bool:
        return table.player_of(self.room.store.learner_id) is not None

    def set_options(self, fields: Fields) -> None:
        rounds = {str(length): length for length in LENGTHS}.get(fields.get("rounds", ""))
        opponent = fields["opponent"] if fields.get("opponent") in OPPONENTS else self.terms.opponent
        shown = {**self.terms.to_row(), "pupils_open": self.pupils_open}
        chosen = {"rounds": rounds, "opponent": opponent} | {
            box: box in fields for box in ("hints", "pupils_open")
        }
        self._save(**{name: value for name, value in chosen.items() if value != shown[name]})

    def ask_to_close(self, *table_ids: int) -> None:
        self.closing = table_ids

    def close(self) -> None:
        closing, self.closing = self.closing, ()
        self._change(lambda: self._tables.close(self._class_id, *closing))

    def tick(self) -> bool:
        if self.room.group.changes != self._changes:
            self._read()
            return True
        if not self.open or monotonic() - self._looked < LOOK_SECONDS:
            return False
        before = self.open
        self._read_open()
        return self.open != before

    def _set_rules(self, rules: Rules) -> None:
        self._save(rules=write_rules(rules))

    def _save(self, **changes: object) -> None:
        self._change(lambda: self._tables.change_settings(self._class_id, **changes))

    def _follow_deal(self) -> None:
        is_playing = self.planner.me in self.planner.plan.people
        if is_playing and (own := self._tables.current(self._class_id, self.planner.me)):
            self.room.visit.go(self.room.teacher_route("tables", own.id, "play"))
        else:
            self._read()

    def _change(self, change: Callable[[], None]) -> None:
        try:
            change()
            self.problem = ""
            self._read()
        except StoreError as error:
            self.problem = str(error)

    def _read(self) -> None:
        self.terms, self.pupils_open = self._tables.settings(self._class_id)
        self._labels = self.room.store.pupils.labels(self._class_id)
        self.finished = self._tables.of(self._class_id, TableState.FINISHED, RECENT)
        self.planner.refresh()
        self._read_open()
        self._changes = self.room.group.changes

    def _read_open(self) -> None:
        self.open = sorted(self._tables.of(self._class_id), key=lambda table: table.number)
        self._looked = monotonic()
