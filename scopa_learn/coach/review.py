"""A finished round looked back on: each decision graded on what the player knew, and luck told from skill."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from scopa_learn.coach.estimate import mean_lead
from scopa_learn.coach.grading import THRESHOLDS, Grade, grade
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.coach.reasons.ideas import Idea
from scopa_learn.coach.reasons.options import Advice
from scopa_learn.coach.service.client import Coach
from scopa_learn.game import Cards, Match, Move, Round, ScopaError, View
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.i18n import _


@dataclass(frozen=True, slots=True)
class Decision:
    """A move for which there was a choice. Points are margins, as in `Option`: higher is always better."""

    view: View
    move: Move
    advice: Advice

    @property
    def ply(self) -> int:
        """How many moves of the round came before it."""
        return len(self.view.history)

    @property
    def grade(self) -> Grade:
        return grade(self.advice, self.move)

    @property
    def is_slip(self) -> bool:
        """Whether it is worse than the best move beyond the search's noise."""
        return self.grade in THRESHOLDS

    @property
    def loss(self) -> float:
        return self.advice.option(self.move).loss

    @property
    def before(self) -> float:
        """What the round promised with the best move."""
        return self.advice.options[0].margin

    @property
    def after(self) -> float:
        return self.advice.option(self.move).margin

    @property
    def cost(self) -> float:
        """The points of this round that it gave up. Near the target, `loss` weighs the match as well."""
        return max(0.0, self.before - self.after) if self.is_slip else 0.0


@dataclass(frozen=True, slots=True)
class Finding:
    """What is kept of a `Decision`."""

    grade: Grade
    cost: float
    best: Move
    idea: Idea | None  # that was missed, if it is a slip


def find_fault(coach: Coach, view: View, move: Move) -> Finding | None:
    """The review's verdict on a move, or None if the search has no time to spare just now."""
    if (advice := coach.spare_advice(view)) is None:
        return None
    decision = Decision(view, move, advice)
    idea = explanation(view, advice, move).idea if decision.is_slip else None
    return Finding(decision.grade, decision.cost, advice.best, idea)


@dataclass(frozen=True, slots=True)
class Review:
    """A round's graded decisions. `deal - cost + luck` is `margin`, even as they are rounded to a tenth."""

    decisions: tuple[Decision, ...]
    margin: float  # how the round ended

    @property
    def deal(self) -> float:
        """What the round promised at the player's first decision."""
        return round(self.decisions[0].before, 1) if self.decisions else 0.0

    @property
    def cost(self) -> float:
        """What the player's slips gave up."""
        return round(sum(decision.cost for decision in self.decisions), 1)

    @property
    def luck(self) -> float:
        """All the rest: the cards that came, how the others played, and the coach's own misjudgements."""
        return round(self.margin - self.deal + self.cost, 1)

    @property
    def slips(self) -> list[Decision]:
        """The decisions that lost something, the worst first."""
        order = list(THRESHOLDS)
        slips = (decision for decision in self.decisions if decision.is_slip)
        return sorted(slips, key=lambda slip: (order.index(slip.grade), -slip.loss))


@dataclass(frozen=True, slots=True)
class PlayedRound:
    """A round, position by position. Each view is the one that the player had at the time."""

    positions: tuple[Round, ...]  # before each move, and after the last
    views: tuple[View, ...]
    by_computer: Cards = NO_CARDS  # what it played at a live table, where it stands in for those who are away

    @staticmethod
    def of(match: Match, number: int, player: int, by_computer: Cards = NO_CARDS) -> PlayedRound:
        """Round `number` of the match, counted from 1."""
        if not 1 <= number <= len(match.rounds):
            raise ScopaError(_("This match has no round {number}.").format(number=number))
        then = replace(match, rounds=match.rounds[:number])
        if not then.round.is_over:
            raise ScopaError(_("Round {number} is still in play. Finish it first.").format(number=number))
        last = then.view(player)
        return replace(PlayedRound.seen_from(then.round, last.seat, last.totals), by_computer=by_computer)

    @staticmethod
    def seen_from(round_: Round, seat: int, totals: Sequence[int] | None = None) -> PlayedRound:
        """The round as far as it has been played. `totals` is the match score before it."""
        positions = [round_]
        while earlier := positions[0].previous:
            positions.insert(0, earlier)
        return PlayedRound(tuple(positions), tuple(each.view(seat, totals) for each in positions))

    @property
    def questions(self) -> list[View]:
        """The views that a review needs advice on: those in which the player made a choice themselves."""
        moves = zip(self.views, self.views[-1].history, strict=False)
        own = (view for view, play in moves if play.move.card not in self.by_computer)
        return [view for view in own if len(view.legal_moves()) > 1]

    @property
    def moves_missed(self) -> int:
        """How many of the player's moves a stand-in made."""
        end = self.views[-1]
        return sum(play.seat == end.seat and play.move.card in self.by_computer for play in end.history)

    @property
    def margin(self) -> float:
        """The player's lead at the end of the round."""
        view = self.views[-1]
        return mean_lead(view.rules, self.positions[-1].score().points, view.side)

    def decision(self, view: View, advice: Advice) -> Decision:
        if not advice.searched:
            raise ValueError("Rules of thumb are no ground for a grade.")
        return Decision(view, self.views[-1].history[len(view.history)].move, advice)

    def review(self, answers: Mapping[View, Advice]) -> Review:
        """The review, given the coach's advice on each of `questions`."""
        return Review(tuple(self.decision(view, answers[view]) for view in self.questions), self.margin)
