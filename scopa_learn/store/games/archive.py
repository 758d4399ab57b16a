"""All of a learner's games together: listing them, and adding those that come from a record."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from scopa_learn.game import Match, write_round
from scopa_learn.game.records import LIVE, Record
from scopa_learn.i18n import _
from scopa_learn.store.database import LearnerQueries, OutOfDate, StoreError
from scopa_learn.store.game_log import Log, LogEntry, add_game, extend_log, start_log
from scopa_learn.store.games.saved import SavedGame, latest_id, read_game
from scopa_learn.store.schema.games import game_log, games

TRIES = 3  # at an import, while another tab keeps changing the same games


class ImportedMatch(NamedTuple):
    """The game that holds an imported match, and whether any of the match was new."""

    game_id: int
    is_new: bool


class Archive(LearnerQueries):
    def count(self) -> int:
        return int(self._database.value(select(func.count(games.c.id)).filter_by(**self._own)))

    def ids(self, skip: int, limit: int) -> list[int]:
        """One page of the games' ids, the newest first."""
        query = select(games.c.id).filter_by(**self._own).order_by(games.c.id.desc())
        return self._database.values(query.offset(skip).limit(limit))

    def add(self, records: Sequence[Record]) -> list[ImportedMatch]:
        """Save all of them or none. The game at the table stays there, unchanged.

        Games are replayed and compared before the write lock is taken, since a whole class waits for it.
        """
        beginnings = {_beginning(record.match) for record in records}
        for _try in range(TRIES):
            with self._database.reading() as connection:
                before = self._similar_games(connection, beginnings)
                saved = []
                for game_id in before.entries:
                    with suppress(StoreError):  # a sound copy of a damaged game is welcome
                        saved.append(read_game(connection, self._learner_id, game_id))
            known = [_saved(game, before.at_the_table) for game in saved]
            places = [_place(record, known) for record in records]
            with self._writing() as connection:
                if self._similar_games(connection, beginnings) == before:
                    for game in filter(lambda game: game.to_write, known):
                        _write(connection, self._learner_id, game)
                    return [ImportedMatch(game.id, is_new) for game, is_new in places]
        raise OutOfDate(_("The same match is being played in another tab. Try again."))

    def _similar_games(
        self, connection: Connection, beginnings: Collection[tuple[int, str]]
    ) -> "_SimilarGames":
        query = select(*games.c["id", "first_dealer", "entries"], game_log.c.detail).filter_by(**self._own)
        query = query.join(game_log, game_log.c.log_id == games.c.log_id).filter_by(ply=0)
        entries = {
            row.id: row.entries
            for row in connection.execute(query.order_by(games.c.id))
            if (row.first_dealer, row.detail.partition(" | moves ")[0]) in beginnings
        }
        return _SimilarGames(entries, latest_id(connection, self._learner_id))


class _SimilarGames(NamedTuple):
    """The saved games that an import is compared with. If they change meanwhile, it starts again."""

    entries: dict[int, int]  # the length of the log of each game that began as an imported match does
    at_the_table: int | None


@dataclass(slots=True)
class _Game:
    """A saved game, or with id 0 one that is still to be added."""

    record: Record
    course: str  # as `_course` gives it
    can_grow: bool = True
    id: int = 0
    entries: int = 0  # that are saved already
    to_write: Log = field(default_factory=list)


def _saved(game: SavedGame, at_the_table: int | None) -> _Game:
    is_from_a_table = game.opponent == LIVE and not game.imported
    can_grow = game.id != at_the_table and not is_from_a_table  # these get their moves from play alone
    return _Game(game.record, _course(game.match), can_grow, game.id, game.entries)


def _place(record: Record, known: list[_Game]) -> tuple[_Game, bool]:
    """The game of `known` that holds this match, added or lengthened if need be, and whether it was."""
    course = _course(record.match)
    if same := next((game for game in known if game.course.startswith(course)), None):
        return same, False
    begun = (game for game in known if game.can_grow and course.startswith(game.course))
    shorter = [game for game in begun if _terms(game.record) == _terms(record)]
    if game := max(reversed(shorter), key=lambda game: len(game.course), default=None):
        game.to_write += _log_after(game.record.match, record)
        game.record, game.course = record, course
    else:
        known.append(game := _Game(record, course, to_write=_log_after(None, record)))
    return game, True


def _write(connection: Connection, learner_id: int, game: _Game) -> None:
    entries = game.entries + len(game.to_write)
    if game.id:
        log_id = connection.execute(select(games.c.log_id).filter_by(id=game.id)).scalar_one()
        extend_log(connection, log_id, game.entries, game.to_write)
        connection.execute(update(games).filter_by(id=game.id).values(entries=entries))
    else:
        log_id = start_log(connection, game.to_write)
        game.id = add_game(connection, learner_id, game.record, imported=True, log_id=log_id, entries=entries)


def _log_after(known: Match | None, record: Record) -> Log:
    """The entries that carry `known`, which is how the record's match begins, to that match's end."""
    rounds, begun = record.match.rounds, len(known.rounds) if known else 0
    plays = rounds[begun - 1].history[len(known.round.history) :] if known else ()
    log = [(LogEntry.MOVE, str(play.move)) for play in plays]
    if plays and begun in record.by_computer:
        log.append((LogEntry.BY_COMPUTER, str(record.by_computer[begun])))
    for number, round_ in enumerate(rounds[begun:], begun + 1):
        log.append((LogEntry.DEAL, write_round(round_)))
        if cards := record.by_computer.get(number):
            log.append((LogEntry.BY_COMPUTER, str(cards)))
    return log


def _beginning(match: Match) -> tuple[int, str]:
    return match.first_dealer, write_round(match.rounds[0].opening)


def _course(match: Match) -> str:
    """A match's seats, deals and moves as text, which begins with the text of any earlier state of it."""
    lines = [str(match.first_dealer)]
    for round_ in match.rounds:
        lines += [write_round(round_.opening), *(str(play.move) for play in round_.history)]
    return "\n".join([*lines, ""])


def _terms(record: Record) -> tuple[bool, int | None]:
    """What a game must share with a longer one to be carried on by it."""
    return record.opponent == LIVE, record.rounds_to_play
