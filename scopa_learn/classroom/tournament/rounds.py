"""Running a tournament: its rounds, their tables and their results."""

import secrets
from random import Random

from scopa_learn.classroom.tournament.pairing import next_pairings, yet_to_meet
from scopa_learn.i18n import _
from scopa_learn.store import Store
from scopa_learn.store.tables.rows import LiveTable
from scopa_learn.store.tournaments.values import GameOutcome, Tournament, TournamentGame

MOST_SCORE = 9999


class TournamentError(Exception):
    """The message is fit to show to the teacher."""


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


def undo_round(store: Store, tournament: Tournament) -> None:
    now = _afresh(store, tournament)
    if now.round != tournament.round or not can_undo(now):
        raise TournamentError(_("This round has a score already, so it cannot be undone."))
    store.tournaments.drop_round(now)


def open_table(store: Store, tournament: Tournament, game: TournamentGame) -> None:
    """Start a game afresh if its table was closed before the end."""
    now = _afresh(store, tournament)
    if game in now.waiting and game.id not in in_play(store, now):
        store.tournaments.restart(now, game)


def read_scores(first: str, second: str) -> tuple[int, int]:
    typed = first.strip(), second.strip()
    if not all(score.isdecimal() and int(score) <= MOST_SCORE for score in typed):
        raise TournamentError(_("Type both scores as whole numbers, such as 11 and 7."))
    return int(typed[0]), int(typed[1])


def record(
    store: Store, tournament: Tournament, game: TournamentGame, result: tuple[int, int] | GameOutcome
) -> None:
    """Enter or correct a result: two scores, or a ruling on a game that was not played."""
    if isinstance(result, GameOutcome):
        store.tournaments.set_result(tournament, game, result)
    else:
        store.tournaments.set_result(tournament, game, GameOutcome.of(tournament.terms.rules, result), result)


def overruled_game(store: Store, table: LiveTable) -> TournamentGame | None:
    """A table's game in a tournament, if the teacher has entered a result in place of the table's own."""
    game = store.tournaments.game_at(table.id)
    return game if game and game.outcome and not (table.result and game.scores == table.totals) else None


def team_at(table: LiveTable, game: TournamentGame, player: int | None) -> int:
    """The team of one of a table's players, or with None the team that is named first."""
    return game.teams[table.setup.rules.side_of(player or 0)]


def ruling(store: Store, table: LiveTable, player: int | None) -> str:
    """In words, the result that the teacher has entered in place of a table's own. Empty if there is none.

    It is addressed to `player`, or with None to the teacher.
    """
    if not (game := overruled_game(store, table)):
        return ""
    if game.outcome is GameOutcome.NOT_PLAYED:
        return _("In the tournament, this game counts as not played.")
    team = team_at(table, game, player)
    if not (scores := game.scores_of(team)):
        if player is None:
            return _("In the tournament, this game counts as a walkover.")
        if game.winner == team:
            return _("Your teacher entered the result: you won by a walkover.")
        return _("Your teacher entered the result: you lost by a walkover.")
    if player is None:
        text = _("In the tournament, this game counts as {score}.")
    elif game.winner is None:
        text = _("Your teacher entered the result: a draw, {score}.")
    elif game.winner == team:
        text = _("Your teacher entered the result: you won {score}.")
    else:
        text = _("Your teacher entered the result: you lost {score}.")
    return text.format(score="\N{EN DASH}".join(map(str, scores)))


def _afresh(store: Store, tournament: Tournament) -> Tournament:
    if not (now := store.tournaments.find(tournament.class_id, tournament.id)):
        raise TournamentError(_("This tournament has been deleted."))
    return now
