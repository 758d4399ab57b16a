"""What is the same for every move of one view, and the form in which the facts of a move are kept."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, TypeAlias

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.races import RACES, Races
from scopa_learn.coach.reasons.chances import Holder
from scopa_learn.coach.reasons.topics import HAZARDS, Topic
from scopa_learn.game import Cards, Move, Play, View
from scopa_learn.game.cards import NO_CARDS

CROWDED = 9  # on a bigger table, listing the replies to every move takes too long


class Fact(NamedTuple):
    amount: float  # what moves are compared by
    cards: Cards = NO_CARDS
    number: int = 0  # for the sentence, where that is not the amount
    chance: float | None = None
    table: Cards = NO_CARDS
    quiet: bool = False  # too obvious to praise a move for, though another may be blamed for lacking it


# A topic is absent where it does not apply, such as coins once that point is settled.
Facts: TypeAlias = dict[Topic, Fact]
Found: TypeAlias = Iterator[tuple[Topic, Fact]]


def each(cards: Cards) -> Fact:
    return Fact(len(cards), cards)


class Situation:
    def __init__(self, view: View, beliefs: Beliefs, *, knows_piles: bool = True) -> None:
        self.knows_piles = knows_piles
        self.view, self.rules, self.unseen = view, view.rules, view.unseen
        self.pile = view.piles[view.side]
        self.their_piles = [pile for side, pile in enumerate(view.piles) if side != view.side]
        self.races = Races.of(view)
        self.open = [point for point in RACES if not knows_piles or self.races.is_open(point)]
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
        self.next_can_score_scopa = bool(self.opponent) and (
            view.cards_left > 2 or self.rules.last_play_scopa
        )
        self.is_dealers_side = view.side == self.rules.side_of(players - 1)
        self.is_crowded = len(view.table) > CROWDED

    def wants(self, topic: Topic) -> bool:
        """Whether more of `topic` is better for the viewer."""
        if topic in (Topic.PARIGLIO, Topic.SPARIGLIO):
            return (topic is Topic.PARIGLIO) == self.is_dealers_side
        return (topic in HAZARDS) == self.rules.a_perdere

    def kept(self, move: Move) -> Cards:
        return self.view.hand.without([move.card])

    def discards_by(self, seat: int) -> list[tuple[Play, Cards]]:
        """What `seat` has laid down from its present hand, latest first, each with the table that it met."""
        played = self.rules.hand_size - self.view.hand_sizes[seat] if self.view.hand_sizes[seat] else 0
        own = [(play, table) for play, table in self._past if play.seat == seat]
        return [(play, table) for play, table in own[: max(played, 0)] if not play.move.taken]

    @cached_property
    def _past(self) -> list[tuple[Play, Cards]]:
        past, table = [], self.view.table
        for play in reversed(self.view.history):
            table = table.plus(play.move.taken) if play.move.taken else table.without([play.move.card])
            past.append((play, table))
        return past
