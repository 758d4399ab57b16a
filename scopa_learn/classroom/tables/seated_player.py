"""One page's part in a live table: being present, moving, and keeping the table going.

A kernel outlives a locked phone, so presence comes from each seat's browser, which sends a pulse every few
seconds. Each pulse renews or claims the table's lease. The page that holds it is the **driver**: it moves
for the computer, deals, and notices who has gone. With nobody there, the table waits.

A computer's clock can be set back or forward, so each page measures waits on its own monotonic clock.
Only the lease, which pages must share, is a time of day.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from time import monotonic, time

from scopa_learn.classroom.tables.feed import TableFeed
from scopa_learn.game import Move
from scopa_learn.i18n import _
from scopa_learn.store import OutOfDate, Store, StoreError
from scopa_learn.store.classes import SchoolClass

# Seconds
LEASE = 8  # outlasts one lost pulse
SILENCE = 20  # before the computer stands in
LATENESS = 45  # the same, for someone who has not come at all
READING = 45  # how long one player can keep the others at the score sheet


class SeatedPlayer:
    """One page's part in a table: its pulses and moves and, while it holds the lease, the driver's work."""

    def __init__(self, store: Store, group: Callable[[], SchoolClass], feed: TableFeed, player: int) -> None:
        self._play, self._group, self._feed, self.player = store.tables.play, group, feed, player
        self._page = secrets.token_hex(8)
        self._drives = False
        self._heard = self._here_since = monotonic()
        self._pulses: dict[int, tuple[float | None, float]] = {}  # each player's last, and when it was seen
        self._first_ready: tuple[int, float] | None = None  # the round, and when someone had read its score

    def pulse(self) -> None:
        table, now = self._feed.table, monotonic()
        # After a pause or a break in the network, the others deserve as long again to be heard.
        if now - self._heard > LEASE or self._group().paused:
            self._here_since = now
        self._heard = now
        if table.is_open:
            self._drives = self._play.beat(table.id, self.player, self._page, time(), LEASE)
            if (gone := self._find_the_silent(now)) and self._drives:
                self._play.mark_away(table.id, gone)

    def _find_the_silent(self, now: float) -> dict[int, float | None]:
        """The players whose last pulse has stayed the same for too long, each with that pulse."""
        silent = {}
        for player, pulse in self._play.last_pulses(self._feed.table.id).items():
            if player not in self._pulses or self._pulses[player][0] != pulse:
                self._pulses[player] = pulse, now
            elif now - max(self._pulses[player][1], self._here_since) >= (SILENCE if pulse else LATENESS):
                silent[player] = pulse
        return silent

    def leave(self) -> None:
        if self._drives:
            with suppress(StoreError):  # then the lease runs out by itself
                self._play.release(self._feed.table.id, self._page)
        self._drives = False

    def move(self, move: Move) -> None:
        if self._feed.game.match.turn != self.player:
            raise OutOfDate(_("The table had moved on. Here is how it stands now."))
        self._play.move(self._feed.game, move)

    def set_ready(self) -> None:
        self._play.set_ready(self._feed.table, self.player)

    @property
    def still_reading(self) -> list[int]:
        """The players who are at the table and have not asked for the next round."""
        table = self._feed.table
        here = ((player, seat) for player, seat in enumerate(table.seats) if seat and not seat.away)
        return [player for player, seat in here if seat.ready < table.round_number]

    # The driver's work

    @property
    def must_move(self) -> bool:
        match = self._feed.game.match
        seat = self._feed.table.seats[match.turn]
        return self._is_driving and not match.round.is_over and (seat is None or seat.away)

    def move_for_computer(self, move: Move, entries: int) -> None:
        """Make a move that was chosen when the log had so many `entries`, unless it has grown since."""
        if self.must_move and self._feed.table.entries == entries:
            self._drive(lambda: self._play.move(self._feed.game, move, self._page))

    def must_deal(self) -> bool:
        table = self._feed.table
        someone_waits = any(seat and seat.ready == table.round_number for seat in table.seats)
        if not (self._is_driving and someone_waits):
            return False
        if not self._first_ready or self._first_ready[0] != table.round_number:
            self._first_ready = table.round_number, monotonic()
        return not self.still_reading or monotonic() - max(self._first_ready[1], self._here_since) >= READING

    def deal(self) -> None:
        self._drive(lambda: self._play.deal(self._feed.game, self._page))

    @property
    def _is_driving(self) -> bool:
        return self._drives and self._feed.table.is_open and not self._group().paused

    def _drive(self, write: Callable[[], None]) -> None:
        """Write as the driver. After a failure, the next pulse finds out whether this page still drives."""
        self._drives = False
        with suppress(OutOfDate):
            write()
            self._drives = True
