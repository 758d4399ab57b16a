"""Running a tournament: its rounds, their tables and their results."""

import secrets
from collections.abc import Iterable
from random import Random

from scopa_learn.classroom.pairing import next_pairings, yet_to_meet
from scopa_learn.i18n import _
from scopa_learn.store import Store, StoreError
from scopa_learn.store.table_rows import Result
from scopa_learn.store.tournament_values import Game, Outcome, Tournament

MOST_SCORE = 9999
_OUTCOMES = {0: Outcome.FIRST, 1: Outcome.SECOND, None: Outcome.DRAW}


class TournamentError(Exception):
    """The message is fit to show to the teacher."""


def load(store: Store, class_id: int, tournament_id: int) -> Tournament | None:
    """The tournament, with the result of every table that has finished. A typed result is never replaced."""
    if not (tournament := store.tournaments.find(class_id, tournament_id)):
        return None
    playing = in_play(store, tournament)
    tables = {game: game.table_id for game in tournament.waiting if game.id not in playing}
    results = {
        game: result for game, table in tables.items() if table and (result := store.tables.result(table))
    }
    for game, result in results.items():
        scores = result.totals[0], result.totals[1]
        store.tournaments.set_result(tournament, game, _OUTCOMES[result.winner], scores, replace=False)
    return store.tournaments.find(class_id, tournament_id) if results else tournament


def in_play(store: Store, tournament: Tournament) -> set[int]:
    """The games whose live table is open."""
    if not any(game.table_id for game in tournament.waiting):
        return set()
    tables = {table.id for table in store.tables.of(tournament.class_id)}
    return {game.id for game in tournament.waiting if game.table_id in tables}


def rounds_in_all(tournament: Tournament) -> int:
    """In a round robin, absences and latecomers can add to it."""
    if tournament.terms.swiss_rounds is not None:
        return max(tournament.terms.swiss_rounds, tournament.round)
    teams = tournament.teams
    pairs = yet_to_meet(tournament, teams)
    if not pairs:
        return tournament.round
    busiest = max(sum(team in pair for pair in pairs) for team in teams)
    to_seat_all = -(-len(pairs) // (len(teams) // 2))
    return tournament.round + max(busiest, to_seat_all)


def can_draw(tournament: Tournament) -> bool:
    if tournament.finished or tournament.waiting or len(tournament.present) < 2:
        return False
    return tournament.terms.is_swiss or bool(yet_to_meet(tournament, tournament.present))


def can_undo(tournament: Tournament) -> bool:
    games = tournament.games_in(tournament.round)
    return bool(games) and not tournament.finished and not any(game.scores for game in games)


def draw_round(store: Store, tournament: Tournament, lots: Random | None = None) -> None:
    if not can_draw(tournament):
        raise TournamentError(_("No round can start now."))
    seed = secrets.randbits(63) if tournament.terms.same_deals else None
    store.tournaments.add_round(tournament, next_pairings(tournament, lots or Random()), seed)
    if tournament.terms.on_devices:
        tournament = _afresh(store, tournament)
        for game in tournament.waiting:
            _open(store, tournament, game)


def undo_round(store: Store, tournament: Tournament) -> None:
    now = _afresh(store, tournament)
    if now.round != tournament.round or not can_undo(now):
        raise TournamentError(_("This round has a score already, so it cannot be undone."))
    store.tournaments.drop_round(now)
    _close(store, now, now.waiting)


def open_table(store: Store, tournament: Tournament, game: Game) -> None:
    """Start a game afresh if its table was closed before the end."""
    now = _afresh(store, tournament)
    if game in now.waiting and game.id not in in_play(store, now):
        _open(store, now, game)


def read_scores(first: str, second: str) -> tuple[int, int]:
    typed = first.strip(), second.strip()
    if not all(score.isdecimal() and int(score) <= MOST_SCORE for score in typed):
        raise TournamentError(_("Type both scores as whole numbers, such as 11 and 7."))
    return int(typed[0]), int(typed[1])


def record(store: Store, tournament: Tournament, game: Game, result: tuple[int, int] | Outcome) -> None:
    """Enter or correct a result: two scores, or a ruling on a game that was not played."""
    if isinstance(result, Outcome):
        store.tournaments.set_result(tournament, game, result)
    else:
        outcome = _OUTCOMES[Result.of(tournament.terms.rules, result).winner]
        store.tournaments.set_result(tournament, game, outcome, result)
    _close(store, tournament, [game])


def finish(store: Store, tournament: Tournament) -> None:
    now = _afresh(store, tournament)
    store.tournaments.finish(now)
    _close(store, now, now.waiting)


def delete(store: Store, tournament: Tournament) -> None:
    now = _afresh(store, tournament)
    store.tournaments.delete(now)
    _close(store, now, now.waiting)


def _afresh(store: Store, tournament: Tournament) -> Tournament:
    if not (now := load(store, tournament.class_id, tournament.id)):
        raise TournamentError(_("This tournament has been deleted."))
    return now


def _open(store: Store, tournament: Tournament, game: Game) -> None:
    terms = tournament.terms
    sides = [_seated(tournament, team) for team in game.teams]
    seats = [side[place] for place in range(terms.team_size) for side in sides]
    table_id = store.tables.open(
        tournament.class_id, terms.rules, seats, hints=terms.hints, rounds=terms.deals, seed=game.seed
    )
    table = store.tables.find(tournament.class_id, table_id)
    try:
        store.tournaments.set_table(tournament, game, table_id, table.number if table else game.number)
    except StoreError:  # ended in another tab, so nobody should sit down to a game that cannot count
        store.tables.close(tournament.class_id, table_id)
        raise


def _seated(tournament: Tournament, team: int) -> list[int | None]:
    """The computer takes the seat of a partner who is missing."""
    members = tournament.members(team)
    here = [player for player in members if not player.away] or members
    return [*(player.id for player in here), *[None] * (tournament.terms.team_size - len(here))]


def _close(store: Store, tournament: Tournament, games: Iterable[Game]) -> None:
    if tables := [game.table_id for game in games if game.table_id]:
        store.tables.close(tournament.class_id, *tables)
