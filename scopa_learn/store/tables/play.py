"""Play at a live table: its log of deals and moves, who is there, and who drives."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace

from sqlalchemy import Connection, bindparam, func, insert, or_, select, update

from scopa_learn.game import Cards, Match, Move, Round, Rules, read_round, write_round
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.records import LIVE, Record
from scopa_learn.i18n import _
from scopa_learn.store.archive import Log, add_game, log_rows, round_log
from scopa_learn.store.classes import touch
from scopa_learn.store.database import Database, StoreError
from scopa_learn.store.games import LogEntry, OutOfDate
from scopa_learn.store.schema.classes import classes
from scopa_learn.store.schema.learning import game_log
from scopa_learn.store.schema.tables import live_tables, table_log, table_seats
from scopa_learn.store.tables.rows import LiveTable, TableState, bump, first_secret_round, read_tables

# Every seat asks this several times a second, so it is built once.
_CHANGES = select(live_tables.c.changes).where(live_tables.c.id == bindparam("id"))


@dataclass(frozen=True, slots=True)
class LiveGame:
    """A table with every card known. A page shows only a view of it."""

    table: LiveTable
    match: Match
    by_computer: Cards  # what it has played in this round, for itself or for someone who is away


def deal_for(rules: Rules, seed: int | str | None, number: int) -> Round:
    return Round.deal(rules, None if seed is None else random.Random(f"{seed}/{number}").getrandbits(64))


class TablePlay:
    """A write that names a `driver` counts only if that page holds the lease and nothing has changed."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def changes(self, table_id: int) -> int | None:
        with self._database.reading() as connection:
            found: int | None = connection.scalar(_CHANGES, {"id": table_id})
        return found

    def load(self, table_id: int, known: LiveGame | None = None) -> LiveGame:
        """Only the entries that `known` lacks are replayed."""
        with self._database.reading() as connection:
            if not (found := read_tables(connection, select(live_tables).filter_by(id=table_id))):
                raise StoreError(_("This class has been deleted."))
            table, match = found[0], known.match if known else None
            plies = table_log.c.ply.between(known.table.entries if known else 0, table.entries - 1)
            log = select(table_log).filter_by(table_id=table_id).where(plies).order_by(table_log.c.ply)
            entries = connection.execute(log).all()
        by_computer = known.by_computer if known else NO_CARDS
        for entry in entries:
            if match and entry.kind != LogEntry.DEAL:
                match = match.play(entry.detail)
                if entry.kind == LogEntry.COMPUTER_MOVE:
                    by_computer = by_computer.plus([match.round.history[-1].move.card])
            else:
                rounds = (*(match.rounds if match else ()), read_round(entry.detail))
                match, by_computer = Match(rounds, first_dealer=table.setup.rules.players - 1), NO_CARDS
        assert match
        return LiveGame(table, match, by_computer)

    def is_secret(self, table_id: int, number: int) -> bool:
        """Whether another table has yet to finish the deal of this round."""
        with self._database.reading() as connection:
            first = first_secret_round(connection, table_id)
        return first is not None and number >= first

    def move(self, game: LiveGame, move: Move, driver: str | None = None) -> None:
        """A `driver` moves for the computer."""
        table, match = game.table, game.match.play(move)
        is_last = match.round.is_over and (match.is_over or len(match.rounds) == table.setup.rounds)
        by_computer = game.by_computer.plus([move.card] if driver else [])
        finished_round = round_log(match.round, by_computer) if match.round.is_over else None
        with self._database.writing() as connection:
            _append(
                connection,
                table,
                match,
                LogEntry.COMPUTER_MOVE if driver else LogEntry.MOVE,
                str(move),
                driver,
            )
            if finished_round:
                _keep_round(connection, table, match, finished_round)
            if is_last:
                bump(connection, table.id, state=TableState.FINISHED)
                touch(connection, table.class_id)

    def deal(self, game: LiveGame, driver: str) -> None:
        table = game.table
        with self._database.writing() as connection:
            seed = connection.scalar(select(live_tables.c.seed).filter_by(id=table.id))
            match = game.match.next_round(deal_for(table.setup.rules, seed, table.round_number + 1))
            if match is not game.match:
                _append(connection, table, match, LogEntry.DEAL, write_round(match.round), driver)

    def set_ready(self, table: LiveTable, player: int) -> None:
        with self._database.writing() as connection:
            seat = update(table_seats).filter_by(table_id=table.id, player=player)
            connection.execute(seat.values(ready=table.round_number))
            bump(connection, table.id)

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
        """By player, for those who are not marked as away. None for someone who has not come."""
        query = select(table_seats).filter_by(table_id=table_id, away=False, has_left=False)
        with self._database.reading() as connection:
            return {seat.player: seat.seen for seat in connection.execute(query)}

    def release(self, table_id: int, page: str) -> None:
        with self._database.writing() as connection:
            connection.execute(update(live_tables).filter_by(id=table_id, driver=page).values(lease_until=0))

    def mark_away(self, table_id: int, last_pulses: Mapping[int, float | None]) -> None:
        """Let the computer stand in for these players, unless a newer pulse has come meanwhile."""
        with self._database.writing() as connection:
            for player, seen in last_pulses.items():
                seat = update(table_seats).filter_by(table_id=table_id, player=player, seen=seen, away=False)
                if connection.execute(seat.values(away=True)).rowcount:
                    bump(connection, table_id)


def _note_pulse(connection: Connection, table_id: int, player: int, now: float) -> None:
    seat = update(table_seats).filter_by(table_id=table_id, player=player).values(seen=now, away=False)
    was_there = seat.where(table_seats.c.seen.is_not(None), ~table_seats.c.away)
    if not connection.execute(was_there).rowcount and connection.execute(seat).rowcount:
        bump(connection, table_id)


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
    if not bump(connection, table.id, *conditions, **values):
        raise OutOfDate(_("The table had moved on. Here is how it stands now."))
    row = {"table_id": table.id, "ply": table.entries, "kind": kind, "detail": detail}
    connection.execute(insert(table_log).values(row))


def _keep_round(connection: Connection, table: LiveTable, match: Match, log: Log) -> None:
    """Add a finished round to each player's own games, where they are always player 0.

    The round in play is in the table's log alone, so nothing that shows a game can give its cards away.
    """
    for seat in connection.execute(select(table_seats).filter_by(table_id=table.id, has_left=False)).all():
        if (game_id := seat.game_id) is None:
            own = replace(match, first_dealer=(match.first_dealer - seat.player) % match.rules.players)
            record = Record(own, LIVE, rounds_to_play=table.setup.rounds)
            game_id = add_game(connection, seat.learner_id, record, imported=False)
            row = update(table_seats).filter_by(table_id=table.id, player=seat.player)
            connection.execute(row.values(game_id=game_id))
        entries = connection.scalar(select(func.count()).where(game_log.c.game_id == game_id)) or 0
        connection.execute(insert(game_log), log_rows(game_id, log, first_ply=entries))
