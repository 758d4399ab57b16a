"""How a learner stands in one game, by their graded rounds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property

from scopa_learn.coach.reasons.ideas import Idea
from scopa_learn.game import Rules
from scopa_learn.game.house_rules import HOUSE_RULES
from scopa_learn.game.notation import read_rules
from scopa_learn.play.progress.evidence import Trend, costliest, trend_in
from scopa_learn.store import Store
from scopa_learn.store.games.grades import GradedRound

MOST_ROUNDS = 100  # that are drawn, and looked at for a trend
RECENT_ROUNDS = 40  # by which ideas are weighed, so that a weakness that has been mended is forgotten


@cache
def game_of(rules: str) -> Rules:
    """Stored rules, less those that do not change how a round is played. Only like games are compared."""
    usual = Rules.preset(read_rules(rules).name)
    unplayed = {rule.switch: getattr(usual, rule.switch) for rule in HOUSE_RULES if not rule.affects_play}
    return replace(read_rules(rules), target=usual.target, **unplayed)


class TrackRecord:
    """The rounds of one game that were mostly the learner's own work. By default it is the last played."""

    def __init__(self, graded: Sequence[GradedRound], rules: Rules | None = None) -> None:
        self.games = list(dict.fromkeys(game_of(each.rules) for each in reversed(graded)))  # the latest first
        self.rules = rules if rules and rules in self.games else next(iter(self.games), Rules())
        self.graded = [each for each in graded if game_of(each.rules) == self.rules]
        self.rounds = [each for each in self.graded if each.is_own][-MOST_ROUNDS:]
        self.recent = self.rounds[-RECENT_ROUNDS:]

    @staticmethod
    def of(store: Store, rules: Rules | None = None) -> TrackRecord:
        return TrackRecord(store.grades.rounds(), rules)

    @cached_property
    def trend(self) -> Trend | None:
        """How the points lost a round have changed, if there are rounds enough to show that they have."""
        return trend_in([each.rate for each in self.rounds], [each.opponent for each in self.rounds])

    @cached_property
    def by_idea(self) -> dict[Idea, list[float]]:
        """The points lost to each idea in each recent round."""
        return {idea: [each.rate_of(idea) for each in self.recent] for idea in Idea}

    @cached_property
    def weakest(self) -> Idea | None:
        """The idea that costs most, if there are rounds enough to tell it from the others."""
        return costliest(self.by_idea)
