"""One move: what it wins and leaves, and what the search saw happen after it."""

from functools import cached_property
from math import fsum

from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.forecast import FollowUp
from scopa_learn.coach.reasons.facts.situation import Situation
from scopa_learn.game import Card, Cards, Move, Point
from scopa_learn.game.captures import capture_options, legal_moves, sweepers
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.matta import MATTA

# With no search, roughly the points that a card of weight 1 moves from one side to the other.
_ROUGHLY = {Point.CARDS: 0.06, Point.COINS: 0.18, Point.PRIMIERA: 0.3}


class Prospect:
    """With no forecast, as for rules of thumb, counting one turn ahead stands in for it."""

    def __init__(self, at: Situation, estimate: Estimate) -> None:
        self.at, self.estimate, self.forecast, self.move = at, estimate, estimate.forecast, estimate.move
        self.won, self.left = at.view.won_by(self.move), at.view.table_after(self.move)
        self.kept = at.view.hand.without([self.move.card])
        self.is_scopa = at.view.is_scopa(self.move)

    @cached_property
    def sweepers(self) -> Cards:
        """The cards with which the next player, an opponent, might score a scopa."""
        at = self.at
        return (
            at.view.sweepers(at.playable, self.left) if at.opponent and at.next_can_score_scopa else NO_CARDS
        )

    @cached_property
    def wild_sweeps(self) -> set[int]:
        """The values as which the matta would score one, if they declared it."""
        at = self.at
        values = at.opponent.wild_values if at.opponent and at.next_can_score_scopa else ()
        return {value for value in values if sweepers(at.rules, [MATTA], self.left, matta_value=value)}

    @cached_property
    def risk(self) -> float:
        """The chance that they hold one of the `sweepers`."""
        return self.at.opponent.holds_any(self.at.values(self.sweepers)) if self.at.opponent else 0

    @property
    def whole_risk(self) -> float:
        """The same, with the matta's sweeps."""
        at = self.at
        return at.opponent.holds_any(at.values(self.sweepers) | self.wild_sweeps) if at.opponent else 0

    @cached_property
    def replies(self) -> dict[Move, float]:
        """The captures that the next player makes, if that is an opponent, each with its chance."""
        at = self.at
        if not at.opponent:
            return {}
        if self.forecast:
            return {reply.move: reply.chance for reply in self.forecast.replies if reply.move.taken}
        moves = [] if at.is_crowded else legal_moves(at.rules, at.playable, self.left, at.view.matta_value)
        moves = [move for move in moves if move.taken]
        any_capture = at.opponent.holds_any(at.values(move.card for move in moves))
        return {move: any_capture / len(moves) for move in moves}

    @cached_property
    def follow_ups(self) -> list[FollowUp]:
        """The captures made straight after that reply, by the viewer's partner or a card that is kept."""
        found = self.forecast.follow_ups if self.forecast and self.at.opponent else ()
        return [
            each
            for each in found
            if self.at.partner or (self.at.rules.players == 2 and each.move.card in self.kept)
            if not (self.at.is_wild(each.reply.card) or self.at.is_wild(each.move.card))
        ]

    @cached_property
    def _reach(self) -> dict[int, list[Cards]]:
        """What each value that is still out could take."""
        view = self.at.view
        one_of_each = {view.value_of(card): card for card in self.at.out}
        return {value: view.captures(card, self.left) for value, card in one_of_each.items()}

    def _able(self, cards: Cards, card: Card | None) -> Cards:
        able = {value for value, sets in self._reach.items() if any(card in (None, *taken) for taken in sets)}
        return Cards(each for each in cards if self.at.view.value_of(each) in able)

    def takers(self, card: Card | None = None) -> Cards:
        """The next player's cards that could take `card` from the table that is left, or else anything."""
        return self._able(self.at.playable, card)

    def threats(self, card: Card | None = None) -> Cards:
        """The `takers` and, unless those lie face up, every other card that might: for what is counted."""
        at = self.at
        if at.is_face_up:
            return self.takers(card)
        found = self._able(at.out, card)
        sets = (
            each for value in at.wild_values for each in capture_options(at.rules, MATTA, self.left, value)
        )
        return found.plus([MATTA]) if MATTA not in found and any(card in (None, *e) for e in sets) else found

    def spoilers(self, cards: Cards) -> Cards | None:
        """The `threats` to any of `cards` before the viewer's next turn. None if they do not tell it all."""
        if self.at.is_face_up and self.at.rules.players > 2:
            return None
        return Cards.of({threat for card in cards for threat in self.threats(card)})

    def own_captures(self, card: Card) -> list[Cards]:
        """What a card of the viewer's could take from that table, if it is kept."""
        return self.at.view.captures(card, self.left) if card in self.kept else []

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
