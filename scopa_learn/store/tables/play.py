"""Play at a live table: its log of deals and moves, and who is there."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace

from sqlalchemy import Connection, bindparam, or_, select, update

from scopa_learn.game import Match, Move, Round, Rules, write_round
from scopa_learn.game.records import LIVE, Record
from scopa_learn.i18n import _
from scopa_learn.store.database import OutOfDate, Queries, StoreError, tell_class
from scopa_learn.store.game_log import LogEntry, add_game, extend_log, read_log, replay
from scopa_learn.store.schema.classes import classes
from scopa_learn.store.schema.games import games, live_tables, table_seats
from scopa_learn.store.tables.live_table import (
    LiveTable,
    TableState,
    first_secret_round,
    read_table,
    update_open_table,
)

# Every seat asks this several times a second, so it is built once.
_CHANGES = select(live_tables.c.changes).where(live_tables.c.id == bindparam("id"))


@dataclass(frozen=True, slots=True)
class LiveGame:
    """A table with every card known. A page shows only a view of it."""

    table: LiveTable
    match: Match


def deal_for(rules: Rules, seed: int | str | None, number: int) -> Round:
    """The deal of round `number`, which is the same at every table that has this seed."""
    return Round.deal(rules, None if seed is None else random.Random(f"{seed}/{number}").getrandbits(64))


class TablePlay(Queries):
    """Queries on play at live tables.

    The `driver` is the page that moves for the computer and deals. Its writes count only while it holds the
    table's lease.
    """

    def changes(self, table_id: int) -> int | None:
        """The table's `changes` as it stands now, or None if the table has been deleted."""
        found: int | None = self._database.value(_CHANGES, id=table_id)
        return found

    def load(self, table_id: int, known: LiveGame | None = None) -> LiveGame:
        """The table as it stands now. Only the entries that `known` lacks are replayed."""
        with self._database.reading() as connection:
            if not (table := read_table(connection, select(live_tables).filter_by(id=table_id))):
                raise StoreError(_("This class has been deleted."))
            log = read_log(connection, table.log_id, known.table.entries if known else 0, table.entries)
        if known and not log:
            return LiveGame(table, known.match)
        match, _by_computer = replay(log, table.terms.rules.players - 1, known.match.rounds if known else ())
        return LiveGame(table, match)

    def is_secret(self, table_id: int, number: int) -> bool:
        """Whether another table has yet to finish the deal of this round."""
        first = self._database.read(first_secret_round, table_id)
        return first is not None and number >= first

    def move(self, game: LiveGame, move: Move, driver: str | None = None) -> None:
        """Make the move of the player whose turn it is. With a `driver`, it is the computer's."""
        table, match = game.table, game.match.play(move)
        kind = LogEntry.COMPUTER_MOVE if driver else LogEntry.MOVE
        is_last = match.round.is_over and (match.is_over or len(match.rounds) == table.terms.rounds)
        with self._database.writing() as connection:
            _append(connection, table, match, kind, str(move), driver)
            if match.round.is_over:
                _share_round(connection, table, match)
            if is_last:
                update_open_table(connection, table.id, state=TableState.FINISHED)
                tell_class(connection, table.class_id)

    def deal(self, game: LiveGame, driver: str) -> None:
        table = game.table
        with self._database.writing() as connection:
            seed = connection.scalar(select(live_tables.c.seed).filter_by(id=table.id))
            match = game.match.next_round(deal_for(table.terms.rules, seed, table.round_number + 1))
            if match is not game.match:
                _append(connection, table, match, LogEntry.DEAL, write_round(match.round), driver)

    def set_ready(self, table: LiveTable, player: int) -> None:
        """Note that a player has read the score and wants the next round."""
        with self._database.writing() as connection:
            seat = update(table_seats).filter_by(table_id=table.id, player=player)
            connection.execute(seat.values(ready=table.round_number))
            update_open_table(connection, table.id)

    def beat(self, table_id: int, player: int, page: str, now: float, lease: float) -> bool:
        """Note that a player is there. True if `page` drives the table for the next `lease` seconds."""
        until = live_tables.c.lease_until
        # A lease with far too long to run was given before the clock was set back.
        is_free = or_(live_tables.c.driver == page, until <= now, until > now + 1.5 * lease)
        claim = update(live_tables).filter_by(id=table_id).where(is_free)
        with self._database.writing() as connection:
            _note_pulse(connection, table_id, player, now)
            return bool(connection.execute(claim.values(driver=page, lease_until=now + lease)).rowcount)

    def keep_seat(self, table_id: int, player: int, number: int, now: float) -> None:
        """Count a player who is going over round `number` as there, until the next one is dealt."""
        waiting = select(live_tables.c.id).filter_by(id=table_id, state=TableState.OPEN, round_number=number)
        with self._database.writing() as connection:
            if connection.scalar(waiting):
                _note_pulse(connection, table_id, player, now)

    def last_pulses(self, table_id: int) -> dict[int, float | None]:
        """When each player who is not marked as away was last heard. None for one who has not come."""
        query = select(table_seats).filter_by(table_id=table_id, away=False, has_left=False)
        return {seat.player: seat.seen for seat in self._database.rows(query)}

    def release(self, table_id: int, page: str) -> None:
        """Give up the lease, if `page` holds it."""
        self._database.write(update(live_tables).filter_by(id=table_id, driver=page).values(lease_until=0))

    def mark_away(self, table_id: int, last_pulses: Mapping[int, float | None]) -> None:
        """Let the computer stand in for these players, unless a newer pulse has come meanwhile."""
        with self._database.writing() as connection:
            for player, seen in last_pulses.items():
                seat = update(table_seats).filter_by(table_id=table_id, player=player, seen=seen, away=False)
                if connection.execute(seat.values(away=True)).rowcount:
                    update_open_table(connection, table_id)


def _note_pulse(connection: Connection, table_id: int, player: int, now: float) -> None:
    seat = update(table_seats).filter_by(table_id=table_id, player=player).values(seen=now, away=False)
    was_there = seat.where(table_seats.c.seen.is_not(None), ~table_seats.c.away)
    if not connection.execute(was_there).rowcount and connection.execute(seat).rowcount:
        update_open_table(connection, table_id)


def _append(
    connection: Connection, table: LiveTable, match: Match, kind: LogEntry, detail: str, driver: str | None
) -> None:
    conditions = [live_tables.c.entries == table.entries]
    if driver:
        paused = select(classes.c.paused).filter_by(id=table.class_id).scalar_subquery()
        conditions += [live_tables.c.driver == driver, live_tables.c.changes == table.changes, ~paused]
    values: dict[str, object] = {"entries": table.entries + 1, "round_number": len(match.rounds)}
    if match.round.is_over:
        values |= {"rounds_over": len(match.rounds), "totals": " ".join(map(str, match.totals))}
        values["cappotto"] = match.cappotto
    if not update_open_table(connection, table.id, *conditions, **values):
        raise OutOfDate(_("The table had moved on. Here is how it stands now."))
    extend_log(connection, table.log_id, table.entries, [(kind, detail)])


def _share_round(connection: Connection, table: LiveTable, match: Match) -> None:
    """Let each player's own game, in which they are player 0, read the log to the end of this round.

    A game reads no further, so Games, the review and an export never hold the round in play.
    """
    entries = table.entries + 1
    for seat in connection.execute(select(table_seats).filter_by(table_id=table.id, has_left=False)).all():
        if seat.game_id:
            connection.execute(update(games).filter_by(id=seat.game_id).values(entries=entries))
        else:
            own = replace(match, first_dealer=(match.first_dealer - seat.player) % match.rules.players)
            record = Record(own, LIVE, rounds_to_play=table.terms.rounds)
            game_id = add_game(connection, seat.learner_id, record, log_id=table.log_id, entries=entries)
            row = update(table_seats).filter_by(table_id=table.id, player=seat.player)
            connection.execute(row.values(game_id=game_id))
