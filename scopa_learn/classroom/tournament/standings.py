"""Points, tie-breaks and places in a tournament."""

from dataclasses import dataclass

from scopa_learn.store.tournaments.tournament import GameOutcome, Tournament, TournamentGame

WIN, DRAW = 2, 1


@dataclass(slots=True)
class Standing:
    team: int
    has_taken_part: bool
    place: int = 0
    points: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    byes: int = 0  # a bye is no game, so it is not among those won
    tie_break: int = 0  # Swiss: the points of the teams met. Round robin: points from teams that are level.
    difference: int = 0  # in the scores of its games, counted so that more is better

    @property
    def merit(self) -> tuple[bool, int, int, int]:
        return self.has_taken_part, self.points, self.tie_break, self.difference


def points_from(tournament: Tournament, game: TournamentGame, team: int) -> int:
    if game.outcome is GameOutcome.BYE:
        return bye_points(tournament, game.round)
    return DRAW if game.outcome is GameOutcome.DRAW else WIN if game.winner == team else 0


def bye_points(tournament: Tournament, round_: int) -> int:
    """What a bye is worth: the best result of its round so far, so that it never gains on all who played."""
    if not tournament.terms.is_swiss:  # in a round robin everyone has as many games, so it needs no amends
        return 0
    decided = (game for game in tournament.games_in(round_) if game.is_decided)
    return max((WIN if game.winner else DRAW for game in decided), default=0)


def standings(tournament: Tournament) -> list[Standing]:
    """Every team's standing, the best first. Teams that are level on everything share a place.

    Removing a pupil moves nobody: a team that has been in a round keeps its row, and any other comes last.
    """
    drawn = {team for game in tournament.games for team in game.teams}
    rows = {team: Standing(team, team in drawn) for team in sorted({*tournament.teams, *drawn})}
    for game in tournament.games:
        for team in game.teams:
            _count(tournament, game, rows[team])
    for game in tournament.games:
        if game.is_decided:
            for team, other in (game.teams, game.teams[::-1]):
                if tournament.terms.is_swiss:
                    rows[team].tie_break += rows[other].points
                elif rows[team].points == rows[other].points:
                    rows[team].tie_break += points_from(tournament, game, team)
    ranked = sorted(rows.values(), key=lambda row: row.merit, reverse=True)
    for row in ranked:
        row.place = 1 + sum(other.merit > row.merit for other in ranked)
    return ranked


def _count(tournament: Tournament, game: TournamentGame, row: Standing) -> None:
    row.points += points_from(tournament, game, row.team)
    row.byes += game.outcome is GameOutcome.BYE
    row.drawn += game.outcome is GameOutcome.DRAW
    row.won += game.winner == row.team
    row.lost += game.winner not in (None, row.team)
    if scores := game.scores_of(row.team):
        row.difference += (scores[0] - scores[1]) * tournament.terms.rules.aim
