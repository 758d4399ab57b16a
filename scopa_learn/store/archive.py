"""All of a learner's games together: listing them, and adding those that come from a record."""

from collections.abc import Sequence
from datetime import UTC
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select

from scopa_learn.game import Match, write_round
from scopa_learn.game.records import Record
from scopa_learn.store.database import Database, StoreError
from scopa_learn.store.games import Entry, latest_id, read_game
from scopa_learn.store.schema.learning import game_log, games

Log = list[tuple[Entry, str]]


class Arrival(NamedTuple):
    """Where an imported match now is, and whether it brought anything that was not saved already."""

    game_id: int
    is_new: bool


class Archive:
    def __init__(self, database: Database, learner_id: int) -> None:
        self._database, self._learner_id = database, learner_id
        self._own = games.c.learner_id == learner_id

    def count(self) -> int:
        with self._database.reading() as connection:
            return connection.scalar(select(func.count()).where(self._own)) or 0

    def ids(self, skip: int, limit: int) -> list[int]:
        """The game that was added last comes first."""
        query = select(games.c.id).where(self._own).order_by(games.c.id.desc()).offset(skip).limit(limit)
        with self._database.reading() as connection:
            return list(connection.scalars(query))

    def add(self, records: Sequence[Record]) -> list[Arrival]:
        """Save all of them or none. The game at the table stays there, unchanged."""
        with self._database.writing_for(self._learner_id) as connection:
            return [_add(connection, self._learner_id, record) for record in records]


def _add(connection: Connection, learner_id: int, record: Record) -> Arrival:
    log, shorter = _log_of(record.match), None
    for game_id in _dealt_alike(connection, learner_id, record.match):
        try:
            game = read_game(connection, learner_id, game_id)
        except StoreError:  # a sound copy of a damaged game is welcome
            continue
        known = _log_of(game.match)
        if known[: len(log)] == log:
            return Arrival(game_id, is_new=False)
        if log[: len(known)] == known and game_id != latest_id(connection, learner_id):
            shorter = game, len(known)
    if shorter:  # the same match, played on since it was last imported
        game, length = shorter
        _write(connection, game.id, log[length:], first_ply=game.entries)
        return Arrival(game.id, is_new=True)
    return Arrival(add_game(connection, learner_id, record, imported=True), is_new=True)


def add_game(connection: Connection, learner_id: int, record: Record, *, imported: bool) -> int:
    row = insert(games).values(
        learner_id=learner_id,
        opponent=record.opponent,
        practice=record.practice,
        first_dealer=record.match.first_dealer,
        started_at=record.started.astimezone(UTC) if record.started else func.now(),
        imported=imported,
    )
    game_id: int = connection.execute(row.returning(games.c.id)).scalar_one()
    _write(connection, game_id, _log_of(record.match), first_ply=0)
    return game_id


def _dealt_alike(connection: Connection, learner_id: int, match: Match) -> list[int]:
    """The games that began with the same cards in the same seats."""
    first_deal = select(game_log.c.detail).where(game_log.c.game_id == games.c.id, game_log.c.ply == 0)
    query = select(games.c.id).where(
        games.c.learner_id == learner_id,
        games.c.first_dealer == match.first_dealer,
        first_deal.scalar_subquery() == write_round(match.rounds[0].opening),
    )
    return list(connection.scalars(query))


def _log_of(match: Match) -> Log:
    """The log of a match that was played without a take-back."""
    log: Log = []
    for round_ in match.rounds:
        log.append((Entry.DEAL, write_round(round_.opening)))
        log.extend((Entry.MOVE, str(play.move)) for play in round_.history)
    return log


def _write(connection: Connection, game_id: int, log: Log, first_ply: int) -> None:
    rows = [
        {"game_id": game_id, "ply": ply, "kind": kind, "detail": detail}
        for ply, (kind, detail) in enumerate(log, first_ply)
    ]
    connection.execute(insert(game_log), rows)
