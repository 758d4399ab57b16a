"""Points, tie-breaks and places in a tournament."""

from dataclasses import dataclass

from scopa_learn.store.tournament_values import Game, Outcome, Tournament

WIN, DRAW = 2, 1


@dataclass(slots=True)
class Standing:
    team: int
    place: int = 0
    points: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    byes: int = 0
    tie_break: int = 0  # Swiss: the points of the teams met. Round robin: points from teams that are level.
    difference: int = 0  # in the scores of its games, counted so that more is better

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.points, self.tie_break, self.difference


def points_from(tournament: Tournament, game: Game, team: int) -> int:
    if game.outcome is Outcome.BYE:  # in a round robin everyone has as many games, so it needs no amends
        return WIN if tournament.terms.is_swiss else 0
    return DRAW if game.outcome is Outcome.DRAW else WIN if game.winner == team else 0


def standings(tournament: Tournament) -> list[Standing]:
    """Best first. Teams that are level on everything share a place."""
    met = (team for game in tournament.games for team in game.teams)
    rows = {team: Standing(team) for team in (*tournament.teams, *met)}
    for game in tournament.games:
        for team in game.teams:
            _count(tournament, game, rows[team])
    for game in tournament.games:
        if game.outcome is Outcome.BYE and tournament.terms.is_swiss:  # as if it had met its equal
            rows[game.first].tie_break += rows[game.first].points
        elif game.is_decided:
            for team, other in (game.teams, game.teams[::-1]):
                if tournament.terms.is_swiss:
                    rows[team].tie_break += rows[other].points
                elif rows[team].points == rows[other].points:
                    rows[team].tie_break += points_from(tournament, game, team)
    ranked = sorted((rows[team] for team in tournament.teams), key=lambda row: row.merit, reverse=True)
    for row in ranked:
        row.place = 1 + sum(other.merit > row.merit for other in ranked)
    return ranked


def _count(tournament: Tournament, game: Game, row: Standing) -> None:
    row.points += points_from(tournament, game, row.team)
    row.byes += game.outcome is Outcome.BYE
    row.drawn += game.outcome is Outcome.DRAW
    row.won += game.winner == row.team
    row.lost += game.winner not in (None, row.team)
    if scores := game.scores_of(row.team):
        row.difference += (scores[0] - scores[1]) * (-1 if tournament.terms.rules.a_perdere else 1)
