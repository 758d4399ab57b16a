"""What is the same for every move of one view."""

from math import fsum

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.card_worth import combinations, is_primiera_by_suit
from scopa_learn.coach.counting import past_plays
from scopa_learn.coach.reasons.facts.chances import Holder
from scopa_learn.coach.reasons.topics import SURE
from scopa_learn.game import Card, Cards, PlayedMove, Point, View
from scopa_learn.game.captures import sweep_scores
from scopa_learn.game.cards import ACE
from scopa_learn.game.points import primiera_cards
from scopa_learn.game.races import Races
from scopa_learn.game.scoring import score_rules

CROWDED = 9  # on a bigger table, listing the replies to every move takes too long
_FOR_PRIMIERA = {7: 1.0, 6: 0.45, ACE: 0.3}
_LATE_IN_RUN = 0.3  # a card of the Napola beyond the three that it needs


class Situation:
    """The piles, the races and who plays next. If not `knows_piles`, the piles are made up."""

    def __init__(self, view: View, beliefs: Beliefs, *, knows_piles: bool = True) -> None:
        self.knows_piles = knows_piles
        self.view, self.rules, self.unseen = view, view.rules, view.unseen
        self.pile = view.piles[view.side]
        self.races = Races.of(view)
        self.open = [point for point in SURE if not knows_piles or self.races.is_open(point, view.side)]
        self.weights = {point: self._weights(point) for point in score_rules(self.rules)}
        players = self.rules.players
        seats = [(view.seat + step) % players for step in range(1, players + 1)]
        waiting = [seat for seat in seats if view.hand_sizes[seat] > (seat == view.seat)]
        if view.stock_size:
            waiting += range(players)
        is_opposed = bool(waiting) and self.rules.side_of(waiting[0]) != view.side
        # The next to play, if that is an opponent.
        self.opponent = Holder(view, beliefs, waiting[0], self.unseen) if is_opposed else None
        has_partner = players > self.rules.sides and view.hand_sizes[seats[1]]
        self.partner = Holder(view, beliefs, seats[1], self.unseen) if has_partner else None
        self.next_can_score_scopa = sweep_scores(self.rules, last_card=view.cards_left == 2)
        self.is_dealers_side = view.side == self.rules.side_of(players - 1)
        self.is_crowded = len(view.table) > CROWDED
        # The last hand of a game for two, where counting shows every card.
        self.is_open_handed = knows_piles and players == 2 and len(self.unseen) == view.hand_sizes[seats[0]]

    def weight(self, point: Point, cards: Cards | list[Card]) -> float:
        """How much `cards` count towards `point`, where its best card counts 1."""
        return fsum(self.weights[point].get(card, 0) for card in cards)

    def counting(self, point: Point, cards: Cards) -> Cards:
        """Those of `cards` that count towards `point`."""
        return Cards(card for card in cards if card in self.weights[point])

    def _weights(self, point: Point) -> dict[Card, float]:
        cards = score_rules(self.rules)[point].cards
        if point is not Point.PRIMIERA:
            needed = combinations(self.rules).get(point, cards)
            return {card: 1 if card in needed else _LATE_IN_RUN for card in cards}
        return {card: _FOR_PRIMIERA[card.value] for card in cards if self._helps_primiera(card)}

    def _helps_primiera(self, card: Card) -> bool:
        if card.value not in _FOR_PRIMIERA or not is_primiera_by_suit(self.rules):
            return card.value in (6, 7)
        return not self.knows_piles or any(card in primiera_cards({*pile, card}) for pile in self.view.piles)

    def discards_by(self, seat: int) -> list[tuple[int, PlayedMove, Cards]]:
        """What `seat` has laid down from its present hand, latest first: turns ago, and the table it met."""
        played = self.rules.hand_size - self.view.hand_sizes[seat] if self.view.hand_sizes[seat] else 0
        own = [(play, table) for play, table in past_plays(self.view) if play.seat == seat]
        recent = enumerate(own[: max(played, 0)], start=1)
        return [(ago, play, table) for ago, (play, table) in recent if not play.move.taken]
