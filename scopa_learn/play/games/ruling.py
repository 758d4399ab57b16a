"""A result that the teacher has entered for a tournament's game, in place of its live table's own."""

from __future__ import annotations

from dataclasses import dataclass

from scopa_learn.i18n import _
from scopa_learn.store import Store
from scopa_learn.store.tables.live_table import LiveTable
from scopa_learn.store.tournaments.tournament import GameOutcome, TournamentGame


@dataclass(frozen=True, slots=True)
class Ruling:
    """The result from the side of `team`: the learner's own, or for a teacher the one that is named first."""

    game: TournamentGame
    team: int
    is_for_a_player: bool

    @staticmethod
    def at(store: Store, table: LiveTable) -> Ruling | None:
        """None unless the table's game has a result that is not the table's own."""
        game, player = store.tournaments.game_at(table.id), table.player_of(store.learner_id)
        own = table.result and (table.totals, GameOutcome.of(table.terms.rules, table.totals, table.cappotto))
        if not (game and game.outcome) or (game.scores, game.outcome) == own:
            return None
        return Ruling(game, game.teams[table.terms.rules.side_of(player or 0)], player is not None)

    @property
    def outcome(self) -> str:
        """Whether the team "won", "lost" or has "drawn". Empty for a game that was not played."""
        return outcome_for(self.team, self.game.winner) if self.game.is_decided else ""

    @property
    def score(self) -> str:
        """Only a dash for a walkover."""
        return dashed(self.game.scores_of(self.team) or ("", ""))

    @property
    def words(self) -> str:
        if self.game.outcome is GameOutcome.NOT_PLAYED:
            return _("In the tournament, this game counts as not played.")
        if not self.game.scores:
            if not self.is_for_a_player:
                return _("In the tournament, this game counts as a walkover.")
            if self.outcome == "won":
                return _("Your teacher entered the result: you won by a walkover.")
            return _("Your teacher entered the result: you lost by a walkover.")
        if not self.is_for_a_player:
            return _("In the tournament, this game counts as {score}.").format(score=self.score)
        return {
            "drawn": _("Your teacher entered the result: a draw, {score}."),
            "won": _("Your teacher entered the result: you won {score}."),
            "lost": _("Your teacher entered the result: you lost {score}."),
        }[self.outcome].format(score=self.score)


def outcome_for(side: int, winner: int | None) -> str:
    return "drawn" if winner is None else "won" if winner == side else "lost"


def dashed(points: tuple[object, ...]) -> str:
    return "\N{EN DASH}".join(map(str, points))
