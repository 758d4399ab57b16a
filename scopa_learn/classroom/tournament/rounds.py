"""Starting and undoing a tournament's rounds, and recording their results. `pairing` pairs them."""

import secrets
from random import Random

from scopa_learn.classroom.tournament.pairing import pair_round, yet_to_meet
from scopa_learn.i18n import _
from scopa_learn.store import Store
from scopa_learn.store.tournaments.tournament import GameOutcome, Tournament, TournamentGame

MOST_SCORE = 9999


class TournamentError(Exception):
    """A step that the tournament does not allow. The message is fit to show to the teacher."""


def in_play(store: Store, tournament: Tournament) -> set[int]:
    """The ids of the games whose live table is open."""
    if not any(game.table_id for game in tournament.waiting):
        return set()
    tables = {table.id for table in store.tables.of(tournament.class_id)}
    return {game.id for game in tournament.waiting if game.table_id in tables}


def rounds_in_all(tournament: Tournament) -> int:
    """How many rounds it will take. In a round robin, absences and latecomers can add to them."""
    if tournament.terms.swiss_rounds is not None:
        return max(tournament.terms.swiss_rounds, tournament.round)
    teams = tournament.teams
    pairs = yet_to_meet(tournament, teams)
    if not pairs:
        return tournament.round
    busiest = max(sum(team in pair for pair in pairs) for team in teams)
    to_seat_all = -(-len(pairs) // (len(teams) // 2))
    return tournament.round + max(busiest, to_seat_all)


def can_start_round(tournament: Tournament) -> bool:
    if tournament.finished or tournament.waiting or len(tournament.present) < 2:
        return False
    return tournament.terms.is_swiss or bool(yet_to_meet(tournament, tournament.present))


def can_undo(tournament: Tournament) -> bool:
    games = tournament.games_in(tournament.round)
    return bool(games) and not tournament.finished and not any(game.scores for game in games)


def start_round(store: Store, tournament: Tournament, lots: Random | None = None) -> None:
    if not can_start_round(tournament):
        raise TournamentError(_("No round can start now."))
    seed = secrets.randbits(63) if tournament.terms.same_deals else None
    store.tournaments.add_round(tournament, pair_round(tournament, lots or Random()), seed)


def undo_round(store: Store, tournament: Tournament) -> None:
    now = _read_again(store, tournament)
    if now.round != tournament.round or not can_undo(now):
        raise TournamentError(_("This round has a score already, so it cannot be undone."))
    store.tournaments.drop_round(now)


def open_table(store: Store, tournament: Tournament, game: TournamentGame) -> None:
    """Start a game afresh if its table was closed before the end."""
    now = _read_again(store, tournament)
    if game in now.waiting and game.id not in in_play(store, now):
        store.tournaments.restart(now, game)


def read_scores(first: str, second: str) -> tuple[int, int]:
    typed = first.strip(), second.strip()
    if not all(score.isdecimal() and int(score) <= MOST_SCORE for score in typed):
        raise TournamentError(_("Type both scores as whole numbers, such as 11 and 7."))
    return int(typed[0]), int(typed[1])


def record(
    store: Store,
    tournament: Tournament,
    game: TournamentGame,
    result: tuple[int, int] | GameOutcome,
    cappotto: int | None = None,
) -> None:
    """Enter or correct a result: two scores, with any side's `cappotto`, or a ruling on an unplayed game."""
    if isinstance(result, GameOutcome):
        store.tournaments.set_result(tournament, game, result)
    else:
        outcome = GameOutcome.of(tournament.terms.rules, result, cappotto)
        store.tournaments.set_result(tournament, game, outcome, result)


def _read_again(store: Store, tournament: Tournament) -> Tournament:
    if not (now := store.tournaments.find(tournament.class_id, tournament.id)):
        raise TournamentError(_("This tournament has been deleted."))
    return now
