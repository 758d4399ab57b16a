"""What is the same for every move of one view."""

from collections.abc import Iterable
from dataclasses import replace
from math import fsum

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.card_worth import combinations, is_primiera_by_suit
from scopa_learn.coach.counting import past_plays
from scopa_learn.coach.reasons.facts.chances import Holder
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import SURE
from scopa_learn.game import Card, Cards, PlayedMove, Point, Suit, View
from scopa_learn.game.captures import ranks_pair_up, sweep_scores, takes_all
from scopa_learn.game.cards import ACE
from scopa_learn.game.matta import MATTA
from scopa_learn.game.points import primiera_cards
from scopa_learn.game.races import Races
from scopa_learn.game.scoring import bonuses, cappotto, score_rules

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
        # Everyone else who has still to play.
        self.holders = {s: Holder(view, beliefs, s, self.unseen) for s in waiting if s != view.seat}
        self.out = self.unseen.plus(card for each in self.holders.values() for card in each.face_up)
        self.wild_values = {value for each in self.holders.values() for value in each.wild_values}
        is_opposed = bool(waiting) and self.rules.side_of(waiting[0]) != view.side
        # The next to play, if that is an opponent.
        self.opponent = self.holders[waiting[0]] if is_opposed else None
        self.is_face_up = bool(self.opponent and self.opponent.face_up)
        self.playable = self.opponent.cards if self.opponent else self.unseen  # by that opponent
        has_partner = players > self.rules.sides and view.hand_sizes[seats[1]]
        self.partner = self.holders[seats[1]] if has_partner else None
        self.next_can_score_scopa = sweep_scores(self.rules, last_card=view.cards_left == 2)
        self.is_dealers_side = view.side == self.rules.side_of(players - 1)
        # Whether a card is mostly taken by its like, from a hidden hand.
        self.has_doubles = ranks_pair_up(self.rules) and not self.rules.declarations
        self.is_crowded = len(view.table) > CROWDED
        # The last hand of a game for two, where counting shows every card.
        self.is_open_handed = knows_piles and players == 2 and len(self.unseen) == view.hidden_sizes[seats[0]]
        ends = (self.races.after(side, self.races.loose).piles for side in range(self.rules.sides))
        is_undecided = knows_piles and self.rules.cappotto and self.races.loose.of_suit(Suit.COINS)
        self.is_cappotto_open = bool(is_undecided) and any(cappotto(self.rules, e) is not None for e in ends)

    def worded(self, reason: Reason) -> Reason:
        """`reason`, to be said in this game's words and of the cards as they lie."""
        return replace(
            reason, rules=self.rules, matta_value=self.view.matta_value, is_face_up=self.is_face_up
        )

    def values(self, cards: Iterable[Card]) -> set[int]:
        """What the cards count for in a capture."""
        return set(map(self.view.value_of, cards))

    def of_value(self, cards: Cards, value: int) -> Cards:
        return Cards(card for card in cards if self.view.value_of(card) == value)

    def takes_all(self, card: Card, table: Cards) -> bool:
        return takes_all(self.rules, card, table, self.view.matta_value)

    def is_wild(self, card: Card) -> bool:
        """Whether this is the matta, and may be declared before the viewer's next turn."""
        return card is MATTA and bool(self.wild_values)

    def is_prize(self, card: Card) -> bool:
        """Whether `card` may win more than its share of the races."""
        is_wanted = self.is_cappotto_open and card.suit is Suit.COINS
        return is_wanted or any(card in self.weights[point] for point in bonuses(self.rules))

    def weight(self, point: Point, cards: Cards | list[Card]) -> float:
        """How much `cards` count towards `point`, where its best card counts 1."""
        return fsum(self.weights[point].get(card, 0) for card in cards)

    def counting(self, point: Point, cards: Cards) -> Cards:
        """Those of `cards` that count towards `point`."""
        return Cards(card for card in cards if card in self.weights[point])

    def _weights(self, point: Point) -> dict[Card, float]:
        cards = score_rules(self.rules)[point].cards
        if needed := combinations(self.rules).get(point):
            return {card: 1 if card in needed else _LATE_IN_RUN for card in cards if self._helps(point, card)}
        if point is not Point.PRIMIERA:
            return dict.fromkeys(cards, 1)
        return {card: _FOR_PRIMIERA[card.value] for card in cards if self._helps_primiera(card)}

    def _helps(self, point: Point, card: Card) -> bool:
        """Whether some side can still score with `card` on a line that takes several."""
        strength = score_rules(self.rules)[point].strength
        at_best = (pile.plus(self.races.loose) for pile in self.view.piles)
        return not self.knows_piles or any(
            strength(pile) > strength(pile.without([card])) for pile in at_best
        )

    def _helps_primiera(self, card: Card) -> bool:
        if card.value not in _FOR_PRIMIERA or not is_primiera_by_suit(self.rules):
            return card.value in (6, 7)
        return not self.knows_piles or any(card in primiera_cards({*pile, card}) for pile in self.view.piles)

    def discards_by(self, seat: int) -> list[tuple[int, PlayedMove, Cards]]:
        """What `seat` has laid down from its present hand, latest first: turns ago, and the table it met."""
        played = self.rules.hand_size - self.view.hand_sizes[seat] if self.view.hand_sizes[seat] else 0
        own = [(play, table) for play, table in past_plays(self.view) if play.seat == seat]
        recent = enumerate(own[: max(played, 0)], start=1)
        return [(ago, play, table) for ago, (play, table) in recent if not play.won]
