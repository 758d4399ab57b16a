"""Saved games. A game is a log of deals, moves and take-backs, and the match is replayed from it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import StrEnum

from sqlalchemy import Connection, delete, func, insert, select, update

from scopa_learn.game import Match, Move, Round, read_round, write_round
from scopa_learn.game.records import Record
from scopa_learn.i18n import _
from scopa_learn.store.database import Database, StoreError
from scopa_learn.store.schema.learning import game_log, games
from scopa_learn.store.schema.tables import table_seats

LIVE = "live"  # the opponent of a match that was played at a live table


class Entry(StrEnum):
    DEAL = "deal"  # the cards themselves, so that a game outlives any change to the shuffle
    MOVE = "move"
    TAKE_BACK = "take_back"


class OutOfDate(StoreError):
    """Another tab has written to this game since it was loaded."""


@dataclass(frozen=True, slots=True)
class SavedGame:
    id: int
    match: Match
    opponent: str
    practice: bool
    entries: int
    started: datetime
    imported: bool = False

    @property
    def is_over(self) -> bool:
        """A live table may stop after so many rounds, short of the target."""
        return self.opponent == LIVE or self.match.is_over

    @property
    def record(self) -> Record:
        return Record(self.match, self.opponent, self.practice, self.started)


class Games:
    """Each change is checked against the rules, then written, then returned as a new `SavedGame`."""

    def __init__(self, database: Database, learner_id: int) -> None:
        self._database, self._learner_id = database, learner_id
        self._own = games.c.learner_id == learner_id

    def start(self, match: Match, *, opponent: str, practice: bool) -> SavedGame:
        """Save a match that has just been dealt."""
        row = insert(games).values(opponent=opponent, practice=practice, first_dealer=match.first_dealer)
        with self._database.writing_for(self._learner_id) as connection:
            row = row.values(learner_id=self._learner_id, opened=_next_opening(connection))
            game_id, started = connection.execute(row.returning(games.c.id, games.c.started_at)).one()
            deal = write_round(match.round)
            connection.execute(insert(game_log).values(game_id=game_id, ply=0, kind=Entry.DEAL, detail=deal))
        return SavedGame(game_id, match, opponent, practice, entries=1, started=_in_utc(started))

    def reopen(self, game: SavedGame, *, opponent: str) -> None:
        """Make this the game at the table."""
        with self._database.writing_for(self._learner_id) as connection:
            row = update(games).where(self._own, games.c.id == game.id)
            connection.execute(row.values(opened=_next_opening(connection), opponent=opponent))

    def latest(self) -> SavedGame | None:
        """The game that was started or reopened last."""
        with self._database.reading() as connection:
            latest = latest_id(connection, self._learner_id)
            return None if latest is None else read_game(connection, self._learner_id, latest)

    def open_game(self) -> SavedGame | None:
        """The latest game, unless it is over."""
        game = self.latest()
        return None if game is None or game.match.is_over else game

    def load(self, game_id: int) -> SavedGame:
        with self._database.reading() as connection:
            return read_game(connection, self._learner_id, game_id)

    def of_a_class(self) -> set[int]:
        """The games that a live table's seats point to, which stay for as long as the table does."""
        with self._database.reading() as connection:
            return _of_a_class(connection, self._learner_id)

    def delete(self, game_id: int) -> None:
        """Nothing is replayed, so a damaged game can go too. One that has gone already is no fault."""
        with self._database.writing_for(self._learner_id) as connection:
            if game_id in _of_a_class(connection, self._learner_id):
                raise StoreError(_("This match is part of your class's records, so it cannot be deleted."))
            own = select(games.c.id).where(self._own, games.c.id == game_id)
            connection.execute(delete(game_log).where(game_log.c.game_id.in_(own)))
            connection.execute(delete(games).where(self._own, games.c.id == game_id))

    def play(self, game: SavedGame, move: Move) -> SavedGame:
        return self._append(game, Entry.MOVE, str(move))

    def deal(self, game: SavedGame, round_: Round) -> SavedGame:
        return self._append(game, Entry.DEAL, write_round(round_))

    def take_back(self, game: SavedGame, player: int) -> SavedGame:
        return self._append(game, Entry.TAKE_BACK, str(player))

    def _append(self, game: SavedGame, kind: Entry, detail: str) -> SavedGame:
        match = _apply(game.match, kind, detail)
        if match is game.match:
            return game
        entries = (
            select(func.count()).select_from(game_log.join(games)).where(self._own, games.c.id == game.id)
        )
        with self._database.writing_for(self._learner_id) as connection:
            if not (saved := connection.scalar(entries)):
                raise StoreError(_("This match has been deleted in another tab. Start a new match."))
            if saved != game.entries:
                raise OutOfDate(_("This game has moved on in another tab. Here is how it stands now."))
            connection.execute(
                insert(game_log).values(game_id=game.id, ply=game.entries, kind=kind, detail=detail)
            )
        return replace(game, match=match, entries=game.entries + 1)


def latest_id(connection: Connection, learner_id: int) -> int | None:
    opened = select(games.c.id).where(games.c.learner_id == learner_id, games.c.opened.is_not(None))
    latest: int | None = connection.scalar(opened.order_by(games.c.opened.desc()).limit(1))
    return latest


def read_game(connection: Connection, learner_id: int, game_id: int) -> SavedGame:
    log = select(game_log.c.kind, game_log.c.detail).where(game_log.c.game_id == game_id)
    game = select(games).where(games.c.id == game_id, games.c.learner_id == learner_id)
    row = connection.execute(game).one_or_none()
    entries = connection.execute(log.order_by(game_log.c.ply)).all()
    if row is None or not entries:
        raise StoreError(_("Game {number} is not among the saved games.").format(number=game_id))
    try:
        match = Match((read_round(entries[0].detail),), row.first_dealer)
        for kind, detail in entries[1:]:
            if kind == Entry.DEAL:  # `next_round` would score every earlier round again
                match = replace(match, rounds=(*match.rounds, read_round(detail)))
            else:
                match = _apply(match, Entry(kind), detail)
    except ValueError as error:
        raise StoreError(
            _("Saved game {number} is damaged and cannot be opened. {cause}").format(
                number=game_id, cause=error
            )
        ) from error
    started = _in_utc(row.started_at)
    return SavedGame(game_id, match, row.opponent, row.practice, len(entries), started, row.imported)


def _of_a_class(connection: Connection, learner_id: int) -> set[int]:
    seated = select(games.c.id).join(table_seats, table_seats.c.game_id == games.c.id)
    return set(connection.scalars(seated.where(games.c.learner_id == learner_id)))


def _next_opening(connection: Connection) -> int:
    return int(connection.scalar(select(func.max(games.c.opened))) or 0) + 1


def _in_utc(time: datetime) -> datetime:
    return time.replace(tzinfo=time.tzinfo or UTC)  # SQLite keeps UTC, but does not say so


def _apply(match: Match, kind: Entry, detail: str) -> Match:
    if kind is Entry.DEAL:
        return match.next_round(read_round(detail))
    if kind is Entry.TAKE_BACK:
        return match.take_back(int(detail))
    return match.play(detail)
