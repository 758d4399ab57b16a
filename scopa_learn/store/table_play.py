"""Play at a live table: its log of deals and moves, who is there, and who drives."""

import random
from dataclasses import dataclass, replace

from sqlalchemy import Connection, bindparam, insert, or_, select, update

from scopa_learn.game import Match, Move, Round, Rules, read_round, write_round
from scopa_learn.game.records import Record
from scopa_learn.i18n import _
from scopa_learn.store.archive import add_game
from scopa_learn.store.classes import touch
from scopa_learn.store.database import Database, StoreError
from scopa_learn.store.games import LIVE, Entry, OutOfDate
from scopa_learn.store.schema.classes import classes
from scopa_learn.store.schema.tables import live_tables, table_log, table_seats
from scopa_learn.store.table_rows import LiveTable, State, bump, read_tables

# Every seat asks this several times a second, so it is built once.
_CHANGES = select(live_tables.c.changes).where(live_tables.c.id == bindparam("id"))


@dataclass(frozen=True, slots=True)
class LiveGame:
    """A table with every card known. A page shows only a view of it."""

    table: LiveTable
    match: Match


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
        for entry in entries:
            if match and entry.kind == Entry.MOVE:
                match = match.play(entry.detail)
            else:
                rounds = (*(match.rounds if match else ()), read_round(entry.detail))
                match = Match(rounds, first_dealer=table.setup.rules.players - 1)
        assert match
        return LiveGame(table, match)

    def move(self, game: LiveGame, move: Move, driver: str | None = None) -> None:
        match = game.match.play(move)
        is_last = match.round.is_over and (match.is_over or len(match.rounds) == game.table.setup.rounds)
        with self._database.writing() as connection:
            _append(connection, game.table, match, Entry.MOVE, str(move), driver)
            if is_last:
                _finish(connection, game.table, match)

    def deal(self, game: LiveGame, driver: str) -> None:
        table = game.table
        with self._database.writing() as connection:
            seed = connection.scalar(select(live_tables.c.seed).filter_by(id=table.id))
            match = game.match.next_round(deal_for(table.setup.rules, seed, table.round_number + 1))
            if match is not game.match:
                _append(connection, table, match, Entry.DEAL, write_round(match.round), driver)

    def set_ready(self, table: LiveTable, player: int) -> None:
        with self._database.writing() as connection:
            seat = update(table_seats).filter_by(table_id=table.id, player=player)
            connection.execute(seat.values(ready=table.round_number))
            bump(connection, table.id)

    def beat(self, table_id: int, player: int, page: str, now: float, lease: float) -> bool:
        """Note that a player is there. True if `page` drives the table for the next `lease` seconds."""
        seat = update(table_seats).filter_by(table_id=table_id, player=player).values(seen=now, away=False)
        was_there = seat.where(table_seats.c.seen.is_not(None), ~table_seats.c.away)
        is_free = or_(live_tables.c.driver == page, live_tables.c.lease_until <= now)
        claim = update(live_tables).filter_by(id=table_id).where(is_free)
        with self._database.writing() as connection:
            if not connection.execute(was_there).rowcount and connection.execute(seat).rowcount:
                bump(connection, table_id)
            return bool(connection.execute(claim.values(driver=page, lease_until=now + lease)).rowcount)

    def release(self, table_id: int, page: str) -> None:
        with self._database.writing() as connection:
            connection.execute(update(live_tables).filter_by(id=table_id, driver=page).values(lease_until=0))

    def mark_away(self, table_id: int, silent_since: float, *, latecomers: bool) -> None:
        """Let the computer stand in for the silent, and with `latecomers` for those who never came."""
        silent = table_seats.c.seen < silent_since
        gone = or_(silent, table_seats.c.seen.is_(None)) if latecomers else silent
        seats = update(table_seats).filter_by(table_id=table_id, away=False).where(gone)
        with self._database.writing() as connection:
            if connection.execute(seats.values(away=True)).rowcount:
                bump(connection, table_id)


def _append(
    connection: Connection, table: LiveTable, match: Match, kind: Entry, detail: str, driver: str | None
) -> None:
    conditions = [live_tables.c.entries == table.entries]
    if driver:
        paused = select(classes.c.paused).filter_by(id=table.class_id).scalar_subquery()
        conditions += [live_tables.c.driver == driver, live_tables.c.changes == table.changes, ~paused]
    values: dict[str, object] = {"entries": table.entries + 1, "round_number": len(match.rounds)}
    if match.round.is_over:
        values["totals"] = " ".join(map(str, match.totals))
    if not bump(connection, table.id, *conditions, **values):
        raise OutOfDate(_("The table had moved on. Here is how it stands now."))
    row = {"table_id": table.id, "ply": table.entries, "kind": kind, "detail": detail}
    connection.execute(insert(table_log).values(row))


def _finish(connection: Connection, table: LiveTable, match: Match) -> None:
    """Each player gets the match among their own games, where they are always player 0."""
    bump(connection, table.id, state=State.FINISHED)
    touch(connection, table.class_id)
    for seat in connection.execute(select(table_seats).filter_by(table_id=table.id)).all():
        own = replace(match, first_dealer=(match.first_dealer - seat.player) % match.rules.players)
        game_id = add_game(connection, seat.learner_id, Record(own, LIVE), imported=False)
        row = update(table_seats).filter_by(table_id=table.id, player=seat.player)
        connection.execute(row.values(game_id=game_id))
