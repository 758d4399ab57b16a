"""What is the same for every move of one view, and the form in which the facts of a move are kept."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.card_worth import is_primiera_by_suit
from scopa_learn.coach.counting import past_plays
from scopa_learn.coach.reasons.facts.chances import Holder
from scopa_learn.coach.reasons.topics import HAZARDS, SURE, Topic
from scopa_learn.game import DECK, Cards, Move, PlayedMove, Point, View
from scopa_learn.game.captures import sweep_scores, takes_all
from scopa_learn.game.cards import ACE, NO_CARDS
from scopa_learn.game.races import Races

CROWDED = 9  # on a bigger table, listing the replies to every move takes too long


class Fact(NamedTuple):
    """How much of a topic one move has, with what a sentence about it needs."""

    amount: float  # what moves are compared by
    cards: Cards = NO_CARDS
    number: int = 0  # for the sentence, where that is not the amount
    chance: float | None = None
    table: Cards = NO_CARDS
    point: Point | None = None
    quiet: bool = False  # too obvious to praise a move for, though another may be blamed for lacking it


# A topic is absent where it does not apply, such as coins once that point is settled.
Facts: TypeAlias = dict[Topic, Fact]
Found: TypeAlias = Iterator[tuple[Topic, Fact]]


def each(cards: Cards) -> Fact:
    """The fact that counts these cards."""
    return Fact(len(cards), cards)


class Situation:
    """The piles, the races and who plays next. If not `knows_piles`, the piles are made up."""

    def __init__(self, view: View, beliefs: Beliefs, *, knows_piles: bool = True) -> None:
        self.knows_piles = knows_piles
        self.view, self.rules, self.unseen = view, view.rules, view.unseen
        self.pile = view.piles[view.side]
        self.their_piles = [pile for side, pile in enumerate(view.piles) if side != view.side]
        self.races = Races.of(view)
        self.open = [point for point in SURE if not knows_piles or self.races.is_open(point, view.side)]
        self.weighs_suits = knows_piles and Point.PRIMIERA in self.open and is_primiera_by_suit(self.rules)
        self.aces_take_all = takes_all(self.rules, DECK.of_value(ACE)[0], NO_CARDS)
        players = self.rules.players
        seats = [(view.seat + step) % players for step in range(1, players + 1)]
        waiting = [seat for seat in seats if view.hand_sizes[seat] > (seat == view.seat)]
        if view.stock_size:
            waiting += range(players)
        opposing = [self.rules.side_of(seat) != view.side for seat in waiting]
        self.opponent_to_come = any(opposing)
        # The next to play, if that is an opponent.
        self.opponent = Holder(view, beliefs, waiting[0], self.unseen) if any(opposing[:1]) else None
        has_partner = players > self.rules.sides and view.hand_sizes[seats[1]]
        self.partner = Holder(view, beliefs, seats[1], self.unseen) if has_partner else None
        self.next_can_score_scopa = sweep_scores(self.rules, last_card=view.cards_left == 2)
        self.is_dealers_side = view.side == self.rules.side_of(players - 1)
        self.is_crowded = len(view.table) > CROWDED

    def wants(self, topic: Topic) -> bool:
        """Whether more of `topic` is better for the viewer."""
        if topic in (Topic.PARIGLIO, Topic.SPARIGLIO):
            return (topic is Topic.PARIGLIO) == self.is_dealers_side
        return (topic in HAZARDS) == self.rules.a_perdere

    def kept(self, move: Move) -> Cards:
        """The hand after the move."""
        return self.view.hand.without([move.card])

    def discards_by(self, seat: int) -> list[tuple[PlayedMove, Cards]]:
        """What `seat` has laid down from its present hand, latest first, each with the table that it met."""
        played = self.rules.hand_size - self.view.hand_sizes[seat] if self.view.hand_sizes[seat] else 0
        own = [(play, table) for play, table in past_plays(self.view) if play.seat == seat]
        return [(play, table) for play, table in own[: max(played, 0)] if not play.move.taken]
