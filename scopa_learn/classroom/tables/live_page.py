"""A live table as it unfolds, and the teacher's view of it from outside."""

import asyncio
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tables.feed import TableFeed
from scopa_learn.game import Match, Move, View
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.i18n import _
from scopa_learn.pages.page import Fills
from scopa_learn.play.games.ruling import Ruling
from scopa_learn.play.match.game_page import GamePage
from scopa_learn.play.match.player_names import short_names
from scopa_learn.play.match.round_end import RoundEnd
from scopa_learn.store import StoreError
from scopa_learn.store.tables.live_table import LiveTable, TableState


class LivePage(GamePage):
    """A live table's page, which shows each move as soon as it is in the log."""

    def __init__(self, room: Room, feed: TableFeed, player: int, *, helps: bool) -> None:
        self.room, self.feed, self.player = room, feed, player
        self.title = _("Table {number}").format(number=feed.table.number)
        self.ruling: Ruling | None = None
        self._shown = 0  # entries of the log
        super().__init__(room.visit.learner, self._view_of(self.match), helps=helps)
        self._face(feed.table.terms.opponent)

    @property
    def match(self) -> Match:
        return self.feed.game.match

    @property
    def live(self) -> LiveTable:
        return self.feed.table

    @property
    def is_closed(self) -> bool:
        return self.live.state is TableState.CLOSED

    @property
    def names(self) -> list[str]:
        return short_names(self.live.seated, self.feed.labels)

    @property
    def away(self) -> list[str]:
        return [name for name, seat in zip(self.names, self.live.seats, strict=True) if seat and seat.away]

    @property
    def fills(self) -> Fills:
        return "" if self.is_closed or self.round_end else "desk"

    @property
    def moment(self) -> Hashable:
        return self._shown, self.round_end is not None, self.tutor.held, self.is_closed

    @property
    def awaits_move(self) -> bool:
        return not self.is_your_turn

    def tick(self) -> bool:
        if changed := self.feed.refresh():
            self._follow_log()
        if self.round_end and self.round_end.is_secret and not self._is_secret():
            self.round_end.is_secret, changed = False, True
        return changed

    def _view_of(self, match: Match) -> View:
        return match.view(self.player)

    def _follow_log(self) -> None:
        self._name_the_seats()
        if not self.live.is_open:
            self.ruling = Ruling.at(self.room.store, self.live)
        news, match = self.live.entries - self._shown, self.match
        if not news:
            return
        self.job.cancel()
        is_arriving, self._shown, self.round_end = not self._shown, self.live.entries, None
        if is_arriving or (before := match.round.previous) is None:
            self.table.show(self._view_of(match))
        else:
            if news > 1:
                self.table.show(self._view_of(replace(match, rounds=(*match.rounds[:-1], before))))
            self.table.advance(self._view_of(match))
        self._follow_position()
        if is_arriving and match.round.is_over:
            self._end_round()
        else:
            self.job.start(self._show_move())

    async def _show_move(self) -> None:
        await self._play_out()
        if self.match.round.is_over:
            await asyncio.sleep(self._pause)
            self._end_round()
        elif not self.is_your_turn and not self.table.seating.watching and self.live.seats[self.match.turn]:
            self._add_to_status(_("Waiting for {name}.").format(name=self.names[self.match.turn]))

    def _end_round(self) -> None:
        self.round_end = RoundEnd(
            self.match, self.player, self.table.look, seating=self.table.seating, result=self.live.result
        )
        self.round_end.sheet.rounds = self.live.terms.rounds
        self.round_end.is_secret = True
        with suppress(StoreError):  # then the next tick asks again
            self.round_end.is_secret = self._is_secret()

    def _is_secret(self) -> bool:
        return self.room.store.tables.play.is_secret(self.live.id, len(self.match.rounds))

    def _name_the_seats(self) -> None:
        """Give each seat the name of the player who is in it this round."""
        players, names = list(map(self.match.player_at, range(len(self.live.seats)))), self.names
        self.table.names = tuple(names[player] for player in players)
        self.table.notes = {
            place: _("Away") if seat.away else _("Not here yet")
            for place, player in enumerate(players)
            if (seat := self.live.seats[player]) and (seat.away or not seat.has_come)
        }


class WatchPage(LivePage):
    """The teacher watches a table. It may be on the projector, so no hand is sent until it is asked for."""

    def __init__(self, room: Room, feed: TableFeed) -> None:
        self.shows_hands = False
        super().__init__(room, feed, player=0, helps=False)
        self.table.watching = self.table.locked = True
        self._follow_log()

    @property
    def is_your_turn(self) -> bool:
        return False

    @property
    def has_a_seat(self) -> bool:
        return self.live.player_of(self.room.store.learner_id) is not None

    def show_hands(self, on: bool) -> None:
        self.shows_hands = on
        self.table.show(self._view_of(self.match))
        self._follow_position()

    def _view_of(self, match: Match) -> View:
        view = super()._view_of(match)
        return view if self.shows_hands else replace(view, hand=NO_CARDS)

    def _follow_position(self) -> None:
        hands = enumerate(self.match.round.hands if self.shows_hands else ())
        self.table.open_hands = {seat: hand for seat, hand in hands if seat != self.table.view.seat}

    def _play(self, move: Move) -> None:
        """The table is locked, so no move is ever made."""
