"""A seat at a live table."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tables.feed import TableFeed
from scopa_learn.classroom.tables.live_page import LivePage
from scopa_learn.classroom.tables.seated_player import SeatedPlayer
from scopa_learn.game import Move
from scopa_learn.slow import run_slow
from scopa_learn.store import OutOfDate, StoreError
from scopa_learn.widgets.component import Fields
from scopa_learn.widgets.screen import Job


class SeatPage(LivePage):
    def __init__(self, room: Room, feed: TableFeed, player: int, home: str) -> None:
        super().__init__(room, feed, player, helps=feed.table.terms.hints)
        self.home = home  # the route that leads away from the table
        self.is_leaving = False
        self._seated = SeatedPlayer(room.store, lambda: room.group, feed, player)
        self._thinking = Job()
        # Someone who comes only after the end neither won nor lost, so nobody is "you".
        self.table.watching = self.never_came
        self._follow_log()
        self.pulse({})

    @property
    def is_ready(self) -> bool:
        return self.player not in self._seated.still_reading

    @property
    def still_reading(self) -> list[str]:
        return [self.names[player] for player in self._seated.still_reading]

    @property
    def never_came(self) -> bool:
        seat = self.live.seats[self.player]
        return not self.live.is_open and seat is not None and not seat.has_come

    @property
    def game_id(self) -> int | None:
        seat = self.live.seats[self.player]
        return seat.game_id if seat else None

    def pulse(self, _fields: Fields) -> None:
        with suppress(StoreError):  # another comes in a moment
            self._seated.pulse()
            self.tick()

    def next_round(self) -> None:
        self.table.say("")  # an earlier failure to save
        self._save(self._seated.set_ready)

    def ask_to_leave(self, asking: bool) -> None:
        self.is_leaving = asking

    def give_up_seat(self) -> None:
        store = self.room.store
        self._save(lambda: store.tables.leave(self.live, store.learner_id))

    def tick(self) -> bool:
        changed = super().tick()
        if self._seated.must_deal():
            self._seated.deal()
            changed |= super().tick()
        if self.live.seats[self.player] is None:  # given up, perhaps in another tab
            self.room.visit.go(self.home)
            return True
        if self._seated.must_move and not self._thinking.is_running:
            self._thinking.start(self._move_for_computer())
        return changed

    def leave(self) -> None:
        self._thinking.cancel()
        self._seated.leave()
        super().leave()

    def _play(self, move: Move) -> None:
        self._save(lambda: self._seated.move(move))

    def _save(self, change: Callable[[], None]) -> None:
        try:
            with suppress(OutOfDate):  # the next look at the table shows what happened instead
                change()
        except StoreError as error:
            self._say_not_saved(error)
        else:
            self.pulse({})

    async def _move_for_computer(self) -> None:
        """Choose and make the computer's move. Like any player, it is given only its seat's view."""
        view, entries = self.match.view(self.match.turn), self.live.entries
        thought = run_slow(self._learner.coach.move, view, self.live.terms.opponent)
        move, _seen = await asyncio.gather(thought, self._let_last_move_be_seen())
        try:
            self.tick()
            self._seated.move_for_computer(move, entries)
            self._thinking.cancel()  # the next move may be the computer's too
            self.tick()
        except StoreError as error:
            self._say_not_saved(error)

    async def _let_last_move_be_seen(self) -> None:
        await self.job.wait()
        await asyncio.sleep(self._pause)
