"""Setting moves side by side: which facts tell two of them apart, and roughly how much each one matters."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import isclose

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.players import greedy
from scopa_learn.coach.reasons.facts.gains import gains
from scopa_learn.coach.reasons.facts.last_hand import Ending, endings
from scopa_learn.coach.reasons.facts.plans import pairing, plans
from scopa_learn.coach.reasons.facts.replies import openings, replies_to, sweep_risk
from scopa_learn.coach.reasons.facts.situation import Fact, Facts, Situation
from scopa_learn.coach.reasons.reason import SAYABLE, Reason
from scopa_learn.coach.reasons.topics import HAUL, ON_THE_SPOT, OPENINGS, Stance, Topic
from scopa_learn.game import SETTEBELLO, Cards, Move, Suit, View
from scopa_learn.game.moves import table_after
from scopa_learn.game.rules import REDEAL_SIZE

CLEAR = 0.08  # chances are sampled, so a smaller gap between two of them may be noise

# Roughly the points that one more card, or a sure chance, is worth. They only put true facts in order.
WEIGHTS = {
    Topic.SCOPA: 1.2,
    Topic.LAST_CAPTURE: 1,
    Topic.NAPOLA: 1,
    Topic.SETTEBELLO: 1,
    Topic.RE_BELLO: 0.9,
    Topic.BONUS: 0.9,
    Topic.SURE_PRIMIERA: 0.4,
    Topic.SURE_COINS: 0.4,
    Topic.SURE_CARDS: 0.4,
    Topic.NAPOLA_BLOCK: 0.5,
    Topic.NAPOLA_CARD: 0.4,
    Topic.SEVENS: 0.3,
    Topic.COINS: 0.19,
    Topic.PRIMIERA: 0.1,
    Topic.CARDS: 0.09,
    Topic.LAID_PRIZE: 0.7,
    Topic.LAID_SEVEN: 0.25,
    Topic.LAID_COIN: 0.12,
    Topic.LAID_PRIMIERA: 0.05,
    Topic.DOUBLE: 0.1,
    Topic.SWEEP: 1.2,
    Topic.OPEN_SETTEBELLO: 1,
    Topic.HIDDEN_SETTEBELLO: 0.45,
    Topic.OPEN_SEVEN: 0.35,
    Topic.OPEN_COIN: 0.22,
    Topic.OPEN_SUM: 0.12,
    Topic.OPEN_DISCARD: 0.2,
    Topic.OPEN_CAPTURES: 0.18,
    Topic.NO_REPLY: 0.15,
    Topic.SAVED_CAPTURE: 0.15,
    Topic.SET_UP: 0.25,
    Topic.TRAP: 0.2,
    Topic.CAN_WAIT: 0.18,
    Topic.MULINELLO: 0.22,
    Topic.PARIGLIO: 0.04,
    Topic.SPARIGLIO: 0.03,
    Topic.PARTNER_HOLDS: 0.12,
    Topic.PARTNER_LEAD: 0.06,
    Topic.PARTNER_DOUBLE: 0.05,
}
# Once the key has been said, these would only repeat it.
_COVERS = {
    **dict.fromkeys(OPENINGS, OPENINGS),
    Topic.SURE_PRIMIERA: (Topic.PRIMIERA,),
    Topic.SURE_COINS: (Topic.COINS,),
    Topic.SURE_CARDS: (Topic.CARDS,),
    Topic.OPEN_SETTEBELLO: (Topic.OPEN_SEVEN, Topic.OPEN_COIN, Topic.OPEN_DISCARD),
    Topic.MULINELLO: (Topic.NO_REPLY, Topic.CAN_WAIT, Topic.SAVED_CAPTURE, *OPENINGS),
    Topic.SAVED_CAPTURE: (Topic.CAN_WAIT, Topic.SET_UP),
    Topic.PARTNER_HOLDS: (Topic.PARTNER_LEAD, Topic.PARTNER_DOUBLE),
}


@dataclass(frozen=True, slots=True)
class ComparedMove:
    """One move, with its facts and the search's figures."""

    move: Move
    left: Cards  # the table after it
    facts: Facts
    appeal: int  # how good it looks at first sight
    estimate: Estimate
    ending: Ending | None  # where the search's figure is exact

    @property
    def is_close(self) -> bool:
        return self.estimate.is_close


class Comparison:
    """The best move beside others. `estimates` are sorted best first, and need not hold every move."""

    def __init__(
        self,
        view: View,
        estimates: Sequence[Estimate],
        beliefs: Beliefs,
        *,
        searched: bool,
        knows_piles: bool = True,
    ) -> None:
        self.at, self.searched = Situation(view, beliefs, knows_piles=knows_piles), searched
        appeals = greedy.gains(view)
        solvable = knows_piles and len(estimates) > 1 and not (estimates[0].error or self.at.is_crowded)
        exact = endings(view) if solvable else {}

        def choice(each: Estimate) -> ComparedMove:
            left, ending = table_after(view.table, each.move), exact.get(each.move)
            # Near the target the search may follow other lines, which are better for the match.
            agreed = ending and not each.error and isclose(ending.lead, each.margin, abs_tol=1e-6)
            facts = self._facts(each.move, left)
            return ComparedMove(each.move, left, facts, appeals[each.move], each, ending if agreed else None)

        self.best, *self.others = map(choice, estimates)
        self.worse = [other for other in self.others if not (searched and other.is_close)]

    @property
    def every(self) -> tuple[ComparedMove, ...]:
        return self.best, *self.others

    def edge(self, topic: Topic, other: ComparedMove) -> float:
        """The points by which the best move beats `other` on `topic`; zero unless it applies to both."""
        ours, theirs = self.best.facts.get(topic), other.facts.get(topic)
        if ours is None or theirs is None:
            return 0
        more = ours.amount - theirs.amount
        if abs(more) < CLEAR and ours.amount and theirs.amount:
            return 0
        return WEIGHTS[topic] * (more if self.at.wants(topic) else -more)

    def edges(self, other: ComparedMove) -> dict[Topic, float]:
        """The topics on which the best move beats `other`, weightiest first."""
        return _heaviest_first({topic: self.edge(topic, other) for topic in self.best.facts})

    def rival(self, among: Iterable[ComparedMove]) -> ComparedMove:
        """The move that a learner most likely had in mind instead. Near twins of the best do not count."""
        long_hand = len(self.at.view.hand) > REDEAL_SIZE and not self.at.rules.a_perdere

        def lure(other: ComparedMove) -> tuple[bool, bool, bool, int]:
            differs = any(self.edge(topic, other) for topic in self.best.facts)
            passed_over = bool(other.move.taken) and not self.best.move.taken and not self.at.rules.a_perdere
            # With a long hand to choose from, few people throw away a 7, or the coin of a double.
            card, hand = other.move.card, self.at.view.hand
            precious = card.value == 7 or (card.suit is Suit.COINS and len(hand.of_value(card.value)) > 1)
            wasteful = long_hand and not other.move.taken and precious
            return passed_over, not wasteful, differs, other.appeal

        return max(among, key=lure)

    def strengths(self, rival: ComparedMove, field: Sequence[ComparedMove]) -> dict[Topic, float]:
        """Where the best move beats `field` and `rival` does no better still, weightiest first."""
        weights = {}
        for topic in self.best.facts:
            if (edge := self.edge(topic, rival)) >= 0:
                weights[topic] = edge + math.fsum(self.edge(topic, other) for other in field) / len(field)
        return _heaviest_first(weights)

    def decisive(self, least: float) -> Topic | None:
        """What does most to set the best move apart from the worse ones, the likeliest of them included."""
        rival = self.rival(self.worse)
        found = [topic for topic in self.strengths(rival, self.worse) if self.edge(topic, rival) >= least]
        # A capture is better known by what it does than by the card that it does not lay down.
        telling = [topic for topic in found if not self.best.facts[topic].quiet]
        return next(iter(telling or found), None)

    def _facts(self, move: Move, left: Cards) -> Facts:
        at, opponent = self.at, self.at.opponent
        if not move.taken and not at.opponent_to_come:  # our own side may yet pick up everything
            return {Topic.SCOPA: Fact(0)}
        facts = dict(gains(at, move, left))
        if opponent and at.next_can_score_scopa:
            facts[Topic.SWEEP] = sweep_risk(at, opponent, left)
        if opponent and not at.is_crowded:
            replies = replies_to(at, left)
            facts.update(openings(at, opponent, move, left, replies))
            if not at.rules.a_perdere:
                facts.update(plans(at, opponent, move, left, replies))
                facts.update(pairing(at, move))
        return facts


def as_reason(topic: Topic, stance: Stance, fact: Fact) -> Reason | None:
    """The fact as a reason, or None if it has no sentence: in a perdere, not every rule of thumb reverses."""
    if (topic, stance) not in SAYABLE:
        return None
    return Reason(
        topic, stance, fact.cards, fact.number or int(fact.amount), fact.chance, fact.table, fact.point
    )


def distinct(reasons: Iterable[Reason | None]) -> list[Reason]:
    """The reasons, less those that repeat an earlier one."""
    kept: list[Reason] = []
    for reason in reasons:
        if reason and not any(_repeats(reason, earlier) for earlier in kept):
            kept.append(reason)
    return kept


def _repeats(reason: Reason, earlier: Reason) -> bool:
    if reason.topic is earlier.topic or reason.topic in _COVERS.get(earlier.topic, ()):
        return True
    if reason.topic is Topic.PASSED_CAPTURE or (reason.topic is Topic.CARDS and reason.count == 2):
        return earlier.topic in (*ON_THE_SPOT, *HAUL, Topic.PRIMIERA)  # any capture wins two cards
    if earlier.topic is Topic.SETTEBELLO:
        return reason.topic in (Topic.SEVENS, Topic.COINS) and reason.cards == (SETTEBELLO,)
    return earlier.topic is Topic.SWEEP and reason.topic in OPENINGS and reason.cards == earlier.cards


def _heaviest_first(weights: dict[Topic, float]) -> dict[Topic, float]:
    return {
        topic: weights[topic] for topic in sorted(weights, key=lambda t: -weights[t]) if weights[topic] > 0
    }
