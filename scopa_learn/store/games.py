"""Saved games. A game is a log of deals, moves and take-backs, and the match is replayed from it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum

from sqlalchemy import Connection, delete, func, insert, select, update

from scopa_learn.game import Cards, Match, Move, Round, read_round, write_round
from scopa_learn.game.records import LIVE, Record
from scopa_learn.i18n import _
from scopa_learn.store.database import Database, StoreError, new_id
from scopa_learn.store.schema.learning import game_log, games
from scopa_learn.store.schema.tables import live_tables, table_seats
from scopa_learn.store.tables.rows import LiveTable, first_secret_round, read_tables


class LogEntry(StrEnum):
    # The cards themselves, so that a game outlives any change to the shuffle.
    # A round that was played elsewhere brings its moves in the same entry.
    DEAL = "deal"
    MOVE = "move"
    TAKE_BACK = "take_back"
    BY_COMPUTER = "by_computer"  # the cards of the latest round that the computer played at a live table
    COMPUTER_MOVE = "computer_move"  # in a live table's own log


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
    rounds_to_play: int | None = None  # these two as in `Record`
    by_computer: Mapping[int, Cards] = field(default_factory=dict)
    table: LiveTable | None = None  # where it is played, for as long as the class keeps that table
    first_secret_round: int | None = None  # from here on, another table has yet to finish the same deals

    @property
    def has_result(self) -> bool:
        """A live table may stop after so many rounds, short of the target."""
        match = self.match
        return match.round.is_over and (len(match.rounds) == self.rounds_to_play or match.is_over)

    @property
    def can_continue(self) -> bool:
        """Whether it can be played on against the computer."""
        return self.opponent != LIVE and not self.match.is_over

    def is_secret(self, number: int) -> bool:
        """Whether the cards of this round must not be shown yet, though it is over."""
        return self.first_secret_round is not None and number >= self.first_secret_round

    @property
    def record(self) -> Record:
        return Record(
            self.match, self.opponent, self.practice, self.started, self.rounds_to_play, self.by_computer
        )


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
            game_id = new_id(connection, row)
            started = connection.execute(select(games.c.started_at).filter_by(id=game_id)).scalar_one()
            deal = write_round(match.round)
            connection.execute(
                insert(game_log).values(game_id=game_id, ply=0, kind=LogEntry.DEAL, detail=deal)
            )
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
        return self._append(game, LogEntry.MOVE, str(move))

    def deal(self, game: SavedGame, round_: Round) -> SavedGame:
        return self._append(game, LogEntry.DEAL, write_round(round_))

    def take_back(self, game: SavedGame, player: int) -> SavedGame:
        return self._append(game, LogEntry.TAKE_BACK, str(player))

    def _append(self, game: SavedGame, kind: LogEntry, detail: str) -> SavedGame:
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
    rounds: list[Round] = []
    by_computer: dict[int, Cards] = {}
    try:
        for ply, (kind, detail) in enumerate(entries):
            if kind == LogEntry.DEAL or not ply:
                rounds.append(read_round(detail))
            elif kind == LogEntry.BY_COMPUTER:
                by_computer[len(rounds)] = Cards.of(detail)
            elif kind == LogEntry.MOVE:  # a `Match` would copy every earlier round for each move
                rounds[-1] = rounds[-1].play(detail)
            else:
                rounds[-1] = _apply(Match(tuple(rounds), row.first_dealer), LogEntry(kind), detail).round
    except ValueError as error:
        raise StoreError(
            _("Saved game {number} is damaged and cannot be opened. {cause}").format(
                number=game_id, cause=error
            )
        ) from error
    table = _table_of(connection, game_id) if row.opponent == LIVE else None
    return SavedGame(
        id=game_id,
        match=Match(tuple(rounds), row.first_dealer),
        opponent=row.opponent,
        practice=row.practice,
        entries=len(entries),
        started=_in_utc(row.started_at),
        imported=row.imported,
        rounds_to_play=row.rounds_to_play,
        by_computer=by_computer,
        table=table,
        first_secret_round=first_secret_round(connection, table.id) if table else None,
    )


def _table_of(connection: Connection, game_id: int) -> LiveTable | None:
    query = select(live_tables).join(table_seats).filter_by(game_id=game_id)
    return next(iter(read_tables(connection, query)), None)


def _of_a_class(connection: Connection, learner_id: int) -> set[int]:
    seated = select(games.c.id).join(table_seats, table_seats.c.game_id == games.c.id)
    return set(connection.scalars(seated.where(games.c.learner_id == learner_id)))


def _next_opening(connection: Connection) -> int:
    return int(connection.scalar(select(func.max(games.c.opened))) or 0) + 1


def _in_utc(time: datetime) -> datetime:
    return time.replace(tzinfo=time.tzinfo or UTC)  # SQLite keeps UTC, but does not say so


def _apply(match: Match, kind: LogEntry, detail: str) -> Match:
    if kind is LogEntry.DEAL:
        return match.next_round(read_round(detail))
    if kind is LogEntry.TAKE_BACK:
        return match.take_back(int(detail))
    return match.play(detail)
