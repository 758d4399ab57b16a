"""The tournaments of a class: who plays, the games of each round, and their results."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection, delete, insert, select, update

from scopa_learn.game.notation import read_rules, write_rules
from scopa_learn.i18n import _
from scopa_learn.store.database import Queries, StoreError, new_id
from scopa_learn.store.deleting import delete_whole
from scopa_learn.store.names import checked_name
from scopa_learn.store.pupils import Pupils
from scopa_learn.store.schema.classes import pupils
from scopa_learn.store.schema.tournaments import tournament_games as games
from scopa_learn.store.schema.tournaments import tournament_players as players
from scopa_learn.store.schema.tournaments import tournaments
from scopa_learn.store.tournaments.game_tables import close_games, finished_tables, open_game, take_results
from scopa_learn.store.tournaments.tournament import (
    GameOutcome,
    Pairing,
    Player,
    Terms,
    Tournament,
    TournamentGame,
)

LONGEST_NAME = 60
MOST_TEAMS = 64
_PLAIN_TERMS = ("swiss_rounds", "on_devices", "deals", "same_deals", "hints")


class Tournaments(Queries):
    """Queries on tournaments. A change is one transaction with the tables that it opens or closes."""

    def names(self, class_id: int) -> dict[int, str]:
        """The names of the class's tournaments by their ids, the latest first."""
        query = select(tournaments).filter_by(class_id=class_id).order_by(tournaments.c.id.desc())
        return {row.id: row.name for row in self._database.rows(query)}

    def find(self, class_id: int, tournament_id: int) -> Tournament | None:
        """The tournament, with the result of every table that has finished."""
        if self._database.read(finished_tables, tournament_id):  # so that looking seldom takes the write lock
            with self._database.writing() as connection:
                take_results(connection, tournament_id)
        labels = Pupils(self._database).labels(class_id)
        with self._database.reading() as connection:
            query = select(tournaments).filter_by(class_id=class_id, id=tournament_id)
            if not (row := connection.execute(query).one_or_none()):
                return None
            query = select(players).filter_by(tournament_id=row.id).order_by(players.c.learner_id)
            playing = tuple(
                Player(each.learner_id, labels[each.learner_id], each.team, each.away)
                for each in connection.execute(query)
                if each.learner_id in labels
            )
            terms = Terms(row.name, read_rules(row.rules), *(getattr(row, term) for term in _PLAIN_TERMS))
            return Tournament(
                row.id, class_id, terms, row.finished, playing, _games(connection, tournament_id=row.id)
            )

    def game_at(self, table_id: int) -> TournamentGame | None:
        """The game that is played at a live table, if it is a tournament's."""
        return next(iter(self._database.read(_games, table_id=table_id)), None)

    def create(self, class_id: int, terms: Terms, teams: Sequence[Sequence[int]]) -> int:
        name = checked_name(terms.name, LONGEST_NAME)
        if len(teams) < 2:
            raise StoreError(_("A tournament needs at least two players, or two pairs."))
        _require_room(len(teams))
        with self._database.writing_for_class(class_id) as connection:
            if connection.scalar(select(tournaments.c.id).filter_by(class_id=class_id, finished=False)):
                raise StoreError(_("Finish the tournament that is under way before you start another."))
            row = insert(tournaments).values(
                class_id=class_id,
                name=name,
                rules=write_rules(terms.rules),
                **{term: getattr(terms, term) for term in _PLAIN_TERMS},
            )
            tournament_id = new_id(connection, row)
            for team, members in enumerate(teams, 1):
                for learner_id in members:
                    _enter(connection, class_id, tournament_id, learner_id, team)
        return tournament_id

    def enter(self, tournament: Tournament, learner_id: int) -> None:
        """Add a latecomer, as the partner of a pupil who has none if there is one."""
        with self._changing(tournament) as connection:
            sizes = Counter(connection.scalars(select(players.c.team).filter_by(tournament_id=tournament.id)))
            short = [team for team, size in sizes.items() if size < tournament.terms.team_size]
            drawn = _games(connection, tournament_id=tournament.id)
            used = [*sizes, *(team for game in drawn for team in game.teams)]
            _require_room(len(sizes) + (not short))
            team = min(short, default=max(used, default=0) + 1)
            _enter(connection, tournament.class_id, tournament.id, learner_id, team)

    def set_away(self, tournament: Tournament, learner_id: int, away: bool) -> None:
        player = update(players).filter_by(tournament_id=tournament.id, learner_id=learner_id)
        with self._changing(tournament) as connection:
            connection.execute(player.values(away=away))

    def add_round(self, tournament: Tournament, pairings: Sequence[Pairing], seed: int | None) -> None:
        """Save a round that `classroom/tournament/pairing.py` has paired, unless a game has changed since."""
        rows = [
            {
                "number": number,
                "first": first,
                "second": second,
                "outcome": None if second else GameOutcome.BYE,
            }
            for number, (first, second) in enumerate(pairings, 1)
        ]
        shared = insert(games).values(tournament_id=tournament.id, round=tournament.round + 1, seed=seed)
        with self._changing(tournament) as connection:
            _require_unchanged(connection, tournament)
            connection.execute(shared, rows)
            if tournament.terms.on_devices:
                for game in _games(connection, tournament_id=tournament.id, outcome=None):
                    open_game(connection, tournament, game, seed)

    def drop_round(self, tournament: Tournament) -> None:
        with self._changing(tournament) as connection:
            take_results(connection, tournament.id)
            _require_unchanged(connection, tournament)
            close_games(connection, tournament, round=tournament.round)
            connection.execute(delete(games).filter_by(tournament_id=tournament.id, round=tournament.round))

    def restart(self, tournament: Tournament, game: TournamentGame) -> None:
        """Give a game a new table. Its deals are new too, since the round's own have been seen."""
        with self._changing(tournament) as connection:
            if _games(connection, id=game.id) != (game,):
                raise _changed()
            open_game(connection, tournament, game, seed=None)

    def set_result(
        self,
        tournament: Tournament,
        game: TournamentGame,
        outcome: GameOutcome,
        scores: tuple[int, int] | None = None,
    ) -> None:
        first, second = scores or (None, None)
        row = update(games).filter_by(id=game.id)
        with self._changing(tournament) as connection:
            connection.execute(row.values(outcome=outcome, first_score=first, second_score=second))
            close_games(connection, tournament, id=game.id)

    def finish(self, tournament: Tournament) -> None:
        """Games that have no result count as not played."""
        unplayed = update(games).filter_by(tournament_id=tournament.id, outcome=None)
        with self._changing(tournament) as connection:
            take_results(connection, tournament.id)
            close_games(connection, tournament, outcome=None)
            connection.execute(unplayed.values(outcome=GameOutcome.NOT_PLAYED))
            connection.execute(update(tournaments).filter_by(id=tournament.id).values(finished=True))

    def delete(self, tournament: Tournament) -> None:
        with self._changing(tournament) as connection:
            close_games(connection, tournament, outcome=None)
            delete_whole(connection, tournaments, tournaments.c.id == tournament.id)

    @contextmanager
    def _changing(self, tournament: Tournament) -> Iterator[Connection]:
        with self._database.writing_for_class(tournament.class_id) as connection:
            finished = connection.scalar(select(tournaments.c.finished).filter_by(id=tournament.id))
            if finished != tournament.finished:
                raise _changed()
            yield connection


def _games(connection: Connection, /, **which: object) -> tuple[TournamentGame, ...]:
    query = select(games).filter_by(**which).order_by(games.c.id)
    return tuple(
        TournamentGame(
            *(row.id, row.round, row.number, row.first, row.second, row.seed, row.table_id),
            outcome=GameOutcome(row.outcome) if row.outcome else None,
            scores=None if row.first_score is None else (row.first_score, row.second_score),
        )
        for row in connection.execute(query)
    )


def _enter(connection: Connection, class_id: int, tournament_id: int, learner_id: int, team: int) -> None:
    if not connection.scalar(select(pupils).filter_by(class_id=class_id, learner_id=learner_id)):
        raise StoreError(_("That pupil is no longer in the class."))
    if connection.scalar(select(players).filter_by(tournament_id=tournament_id, learner_id=learner_id)):
        raise StoreError(_("That pupil is already in the tournament."))
    connection.execute(insert(players).values(tournament_id=tournament_id, learner_id=learner_id, team=team))


def _require_room(teams: int) -> None:
    if teams > MOST_TEAMS:
        raise StoreError(_("A tournament can have up to {most} players or pairs.").format(most=MOST_TEAMS))


def _require_unchanged(connection: Connection, tournament: Tournament) -> None:
    if _games(connection, tournament_id=tournament.id) != tournament.games:
        raise _changed()


def _changed() -> StoreError:
    return StoreError(_("The tournament has just changed. Look at it again, then carry on."))
