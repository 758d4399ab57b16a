"""A learner's saved games: starting one, playing on, and reading it back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from sqlalchemy import Connection, delete, func, select, update

from scopa_learn.game import Cards, Match, Move, Round, write_round
from scopa_learn.game.records import LIVE, Record
from scopa_learn.i18n import _
from scopa_learn.store.database import DamagedGame, LearnerQueries, OutOfDate, StoreError
from scopa_learn.store.deleting import delete_whole
from scopa_learn.store.game_log import LogEntry, add_game, extend_log, read_log, replay, start_log
from scopa_learn.store.games.choices import note_first_choice
from scopa_learn.store.memory import OWN_MISTAKE
from scopa_learn.store.schema.games import games, live_tables, table_seats
from scopa_learn.store.schema.grades import slips
from scopa_learn.store.schema.learning import memory
from scopa_learn.store.tables.live_table import LiveTable, first_secret_round, read_table

_AT_A_TABLE = select(games.c.id).where(games.c.id.in_(select(table_seats.c.game_id)))


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A match in a learner's list of games. The learner is player 0."""

    id: int
    match: Match
    opponent: str
    practice: bool
    entries: int  # in its log
    started: datetime
    imported: bool = False
    rounds_to_play: int | None = None  # these two as in `Record`
    by_computer: Mapping[int, Cards] = field(default_factory=dict)
    table: LiveTable | None = None  # where it is played, for as long as the class keeps that table
    first_secret_round: int | None = None  # from here on, another table has yet to finish the same deals

    @property
    def has_result(self) -> bool:
        """Whether it was played to its end: the target, or the last of a live table's rounds."""
        match = self.match
        return match.round.is_over and (len(match.rounds) == self.rounds_to_play or match.is_over)

    @property
    def can_continue(self) -> bool:
        """Whether it can be played on against the computer."""
        return self.opponent != LIVE and not self.match.is_over

    @property
    def computer(self) -> str:
        """The coach's player that made the computer's moves, at a live table too."""
        return self.table.terms.opponent if self.table else self.opponent

    def is_secret(self, number: int) -> bool:
        """Whether the cards of this round must not be shown yet, though it is over."""
        return self.first_secret_round is not None and number >= self.first_secret_round

    @property
    def record(self) -> Record:
        return Record(
            self.match, self.opponent, self.practice, self.started, self.rounds_to_play, self.by_computer
        )


class Games(LearnerQueries):
    """Queries on a learner's games. A change is checked by the rules, written, and returned as a new game."""

    def start(self, match: Match, *, opponent: str, practice: bool) -> SavedGame:
        """Save a match that has just been dealt, as the game at the table."""
        now = datetime.now(UTC)
        record = Record(match, opponent, practice, now)
        with self._writing() as connection:
            log_id = start_log(connection, [(LogEntry.DEAL, write_round(match.round))])
            opened = _next_opening(connection)
            game_id = add_game(connection, self._learner_id, record, log_id=log_id, entries=1, opened=opened)
        return SavedGame(game_id, match, opponent, practice, entries=1, started=now)

    def reopen(self, game: SavedGame, *, opponent: str) -> None:
        """Make this the game at the table. A live table's game stays as it is, since its log is shared."""
        row = update(games).filter_by(**self._own, id=game.id).where(games.c.opponent != LIVE)
        with self._writing() as connection:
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
        return self._database.read(read_game, self._learner_id, game_id)

    def of_a_class(self) -> set[int]:
        """The ids of the games from a class's live tables, which stay for as long as their table does."""
        return set(self._database.values(_AT_A_TABLE.filter_by(**self._own)))

    def delete(self, game_id: int) -> None:
        """Delete a game, even a damaged one, with its grades and exercises. One that has gone is no fault."""
        with self._writing() as connection:
            if connection.scalar(_AT_A_TABLE.filter_by(**self._own, id=game_id)):
                raise StoreError(_("This match is part of your class's records, so it cannot be deleted."))
            exercises = delete(memory).filter_by(**self._own, kind=OWN_MISTAKE)
            positions = select(slips.c.position).filter_by(game_id=game_id)
            connection.execute(exercises.where(memory.c.subject.in_(positions)))
            delete_whole(
                connection, games, (games.c.learner_id == self._learner_id) & (games.c.id == game_id)
            )

    def play(self, game: SavedGame, move: Move) -> SavedGame:
        return self._append(game, game.match.play(move), LogEntry.MOVE, str(move))

    def deal(self, game: SavedGame, round_: Round) -> SavedGame:
        return self._append(game, game.match.next_round(round_), LogEntry.DEAL, write_round(round_))

    def take_back(self, game: SavedGame, player: int) -> SavedGame:
        if (match := game.match.take_back(player)) is not game.match:
            move = game.match.round.history[len(match.round.history)].move
            with self._writing() as connection:  # or a hint, asked for now, would seem to have come first
                note_first_choice(connection, self._learner_id, match.view(player), move)
        return self._append(game, match, LogEntry.TAKE_BACK, str(player))

    def _append(self, game: SavedGame, match: Match, kind: LogEntry, detail: str) -> SavedGame:
        if match is game.match:
            return game
        query = select(games).filter_by(**self._own, id=game.id).where(games.c.opponent != LIVE)
        with self._writing() as connection:
            if (row := connection.execute(query).first()) is None:
                raise StoreError(_("This match has been deleted in another tab. Start a new match."))
            if row.entries != game.entries:
                raise OutOfDate(_("This game has moved on in another tab. Here is how it stands now."))
            extend_log(connection, row.log_id, row.entries, [(kind, detail)])
            connection.execute(update(games).filter_by(id=game.id).values(entries=row.entries + 1))
        return replace(game, match=match, entries=game.entries + 1)


def latest_id(connection: Connection, learner_id: int) -> int | None:
    opened = select(games.c.id).where(games.c.learner_id == learner_id, games.c.opened.is_not(None))
    latest: int | None = connection.scalar(opened.order_by(games.c.opened.desc()).limit(1))
    return latest


def read_game(connection: Connection, learner_id: int, game_id: int) -> SavedGame:
    row = connection.execute(select(games).filter_by(id=game_id, learner_id=learner_id)).first()
    if row is None or not (log := read_log(connection, row.log_id, 0, row.entries)):
        text = _("Game {number} is not among this profile's games. It may belong to another profile.")
        raise StoreError(text.format(number=game_id))
    try:
        match, by_computer = replay(log, row.first_dealer)
    except ValueError as error:
        text = _("Saved game {number} is damaged and cannot be opened. {cause}")
        raise DamagedGame(text.format(number=game_id, cause=error)) from error
    its_table = select(live_tables).join(table_seats).filter_by(game_id=game_id)
    table = read_table(connection, its_table) if row.opponent == LIVE else None
    return SavedGame(
        id=game_id,
        match=match,
        opponent=row.opponent,
        practice=row.practice,
        entries=row.entries,
        started=row.started_at,
        imported=row.imported,
        rounds_to_play=row.rounds_to_play,
        by_computer=by_computer,
        table=table,
        first_secret_round=first_secret_round(connection, table.id) if table else None,
    )


def _next_opening(connection: Connection) -> int:
    return int(connection.scalar(select(func.max(games.c.opened))) or 0) + 1
