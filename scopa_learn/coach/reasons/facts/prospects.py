"""One move: what it wins and leaves, and what the search saw happen after it."""

from functools import cached_property
from math import fsum

from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.forecast import FollowUp
from scopa_learn.coach.reasons.facts.situation import Situation
from scopa_learn.game import Card, Cards, Move, Point, captures
from scopa_learn.game.captures import legal_moves, sweepers
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.moves import table_after

# With no search, roughly the points that a card of weight 1 moves from one side to the other.
_ROUGHLY = {Point.CARDS: 0.06, Point.COINS: 0.18, Point.PRIMIERA: 0.3}


class Prospect:
    """With no forecast, as for rules of thumb, counting one turn ahead stands in for it."""

    def __init__(self, at: Situation, estimate: Estimate) -> None:
        self.at, self.estimate, self.forecast, self.move = at, estimate, estimate.forecast, estimate.move
        self.won, self.left = self.move.won, table_after(at.view.table, self.move)
        self.kept = at.view.hand.without([self.move.card])
        self.is_scopa = at.view.is_scopa(self.move)

    @cached_property
    def sweepers(self) -> Cards:
        """The unseen cards with which the next player, an opponent, would score a scopa."""
        at = self.at
        return (
            sweepers(at.rules, at.unseen, self.left) if at.opponent and at.next_can_score_scopa else NO_CARDS
        )

    @cached_property
    def risk(self) -> float:
        """The chance that they hold one."""
        return self.at.opponent.holds_any({card.value for card in self.sweepers}) if self.at.opponent else 0

    @cached_property
    def replies(self) -> dict[Move, float]:
        """The captures that the next player makes, if that is an opponent, each with its chance."""
        at = self.at
        if not at.opponent:
            return {}
        if self.forecast:
            return {reply.move: reply.chance for reply in self.forecast.replies if reply.move.taken}
        moves = [] if at.is_crowded else [m for m in legal_moves(at.rules, at.unseen, self.left) if m.taken]
        any_capture = at.opponent.holds_any({move.card.value for move in moves})
        return {move: any_capture / len(moves) for move in moves}

    @cached_property
    def follow_ups(self) -> list[FollowUp]:
        """The captures made straight after that reply, by the viewer's partner or a card that is kept."""
        found = self.forecast.follow_ups if self.forecast and self.at.opponent else ()
        return [
            each
            for each in found
            if self.at.partner or (self.at.rules.players == 2 and each.move.card in self.kept)
        ]

    @cached_property
    def _reach(self) -> dict[int, list[Cards]]:
        """What each unseen value could take."""
        one_of_each = {card.value: card for card in self.at.unseen}
        return {value: captures(self.at.rules, card, self.left) for value, card in one_of_each.items()}

    def takers(self, card: Card | None = None) -> Cards:
        """The unseen cards that could take `card` from the table that is left, or else anything at all."""
        able = {value for value, sets in self._reach.items() if any(card in (None, *taken) for taken in sets)}
        return Cards(each for each in self.at.unseen if each.value in able)

    def own_captures(self, card: Card) -> list[Cards]:
        """What a card of the viewer's could take from that table, if it is kept."""
        return captures(self.at.rules, card, self.left) if card in self.kept else []

    def loses(self, card: Card) -> float:
        """The chance that the next player wins `card`."""
        return fsum(
            chance for move, chance in self.replies.items() if card in move.taken or card == move.card
        )

    def regains(self, card: Card) -> float:
        """The chance that the viewer's side wins `card` with its next move."""
        return fsum(each.chance for each in self.follow_ups if card in each.move.won)

    def gets(self, card: Card) -> float:
        """The chance that `card` ends in the viewer's pile."""
        if self.forecast:
            return self.forecast.cards[card].value
        return 1 if card in self.won else (1 - self.loses(card)) / 2

    def worth(self, point: Point) -> float:
        """The lead to expect on one line of the score sheet."""
        at = self.at
        if self.forecast:
            return self.forecast.points[point].value
        if point is Point.SCOPE:
            return at.rules.aim * (self.is_scopa - self.risk)
        if point in _ROUGHLY and point not in at.open:
            return 0
        lost = fsum(chance * at.weight(point, move.won) for move, chance in self.replies.items())
        return at.rules.aim * _ROUGHLY.get(point, 1) * (at.weight(point, self.won) - lost)
