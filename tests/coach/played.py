"""What a move does, worked out afresh by playing it in the readable engine."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, lru_cache
from math import prod

from scopa_learn import DECK, Card, Cards, Move, Round, Rules, View, score
from scopa_learn.coach import Advice, Option
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.grading import Grade, grade
from scopa_learn.game import Score


@lru_cache(maxsize=1)
def _extremes(rules: Rules, piles: tuple[Cards, ...], loose: Cards) -> list[Score]:
    """For each side, the score if it takes every loose card."""
    sides = range(rules.sides)
    return [
        score(rules, [piles[s].plus(loose) if s == taker else piles[s] for s in sides]) for taker in sides
    ]


_counted = lru_cache(maxsize=1)(Beliefs.by_counting)


class Played:
    """One option of some advice, made in the real round."""

    def __init__(self, round_: Round, view: View, advice: Advice, option: Option) -> None:
        self.before, self.view, self.option, self.move = round_, view, option, option.move
        self.rules, self.side, self.after = round_.rules, view.side, round_.play(option.move)
        self.searched, self.beliefs = advice.searched, advice.beliefs or Beliefs.by_counting(view)
        self.close = advice.searched and grade(advice, option.move) is Grade.GOOD
        self.kept = view.hand.without([self.move.card])
        self.partner = (view.seat + 2) % 4

    @cached_property
    def unseen(self) -> Cards:
        return self.view.unseen

    @cached_property
    def opponent_to_come(self) -> bool:
        holders = [seat for seat, hand in enumerate(self.after.hands) if hand]
        return bool(self.after.stock) or any(self.rules.side_of(seat) != self.side for seat in holders)

    @property
    def opponent_is_next(self) -> bool:
        return not self.after.is_over and self.rules.side_of(self.after.turn) != self.side

    @cached_property
    def won(self) -> Cards:
        if not self.move.taken:
            return Cards()
        round_ = self.after
        if self.opponent_to_come:
            return round_.piles[self.side].without(self.before.piles[self.side])
        while not round_.is_over:
            round_ = round_.play(round_.legal_moves()[0])
        return Cards.of([c for c in (self.move.card, *self.before.table) if c in round_.piles[self.side]])

    @cached_property
    def piles(self) -> list[Cards]:
        return [p.plus(self.won) if side == self.side else p for side, p in enumerate(self.before.piles)]

    def holding(self, round_: Round, seat: int, card: Card) -> tuple[Round, list[Move]]:
        """`round_` had `seat` held `card` and been to play, and the captures that the card could make."""
        hands = list(round_.hands)
        hands[seat] = Cards([card, *hands[seat].without([card])][: len(hands[seat])])
        round_ = replace(round_, hands=tuple(hands), turn=seat)
        return round_, [move for move in round_.legal_moves() if move.card == card and move.taken]

    @cached_property
    def replies(self) -> dict[int, list[Move]]:
        """The captures open to the next player, by unseen value."""
        assert self.opponent_is_next
        cards = {card.value: card for card in self.unseen}
        return {value: self.holding(self.after, self.after.turn, card)[1] for value, card in cards.items()}

    def able_to(self, wanted: Callable[[Move], object]) -> Cards:
        """The unseen cards with which the next player could make such a capture."""
        return Cards(card for card in self.unseen if any(map(wanted, self.replies[card.value])))

    def sweeping(self, cards: Iterable[Card]) -> Cards:
        assert self.opponent_is_next
        tried = (self.holding(self.after, self.after.turn, card) for card in cards)
        return Cards.of({m.card for round_, moves in tried for m in moves if round_.view(0).is_scopa(m)})

    @cached_property
    def sweepers(self) -> Cards:
        return self.able_to(self.after.view(0).is_scopa)

    def next_turn(self, card: Card) -> list[Move]:
        assert card in self.kept
        return self.holding(self.after, self.view.seat, card)[1]

    def counted_chance(self, seat: int, cards: Cards) -> float:
        """That `seat` holds one of these unseen cards: deal its hand one card at a time."""
        others, dealt = len(self.unseen) - len(cards), range(len(self.after.hands[seat]))
        return 1 - prod(max(others - done, 0) / (len(self.unseen) - done) for done in dealt)

    def chance(self, seat: int, cards: Cards) -> tuple[float, float]:
        """The least and most that it can be. Beliefs leave room only where several values would do."""
        counted = self.counted_chance(seat, cards)
        if counted in (0, 1) or not self.before.hands[seat] or self._by_counting:
            return counted, counted
        each = [self.beliefs.holds_any(seat, value) for value in {card.value for card in cards}]
        if len(cards) == 1 and len(self.unseen.of_value(cards[0].value)) > 1:
            each = [self.beliefs.holds(seat, cards[0])]
        return max(each), min(sum(each), 1)

    @cached_property
    def _by_counting(self) -> bool:
        return self.beliefs == _counted(self.view)

    @cached_property
    def loose(self) -> Cards:
        hidden = self.unseen if self.view.cards_left > len(self.view.hand) else ()
        return Cards.of([*self.view.hand, *self.view.table, *hidden])

    def is_sure(self, point: str) -> bool:
        """Ours even if one opponent gets every card that is left."""
        rest = self.loose.without(self.won)
        for opponent in set(range(self.rules.sides)) - {self.side}:
            piles = [pile.plus(rest) if side == opponent else pile for side, pile in enumerate(self.piles)]
            if not score(self.rules, piles)[point].points[self.side]:
                return False
        return True

    def is_open(self, point: str) -> bool:
        """Whether the point can still turn out in more than one way for us, or end level."""
        outcomes = [each[point].points for each in _extremes(self.rules, self.before.piles, self.loose)]
        ours = [points[self.side] for points in outcomes]
        return not all(ours) and (any(ours) or not any(outcomes[self.side]) or self.rules.sides == 3)

    def napola(self, piles: Iterable[Cards]) -> tuple[int, ...]:
        return score(self.rules, list(piles))["napola"].points

    def napola_within_reach(self, piles: Iterable[Cards], side: int) -> int:
        others = [card for other, pile in enumerate(piles) if other != side for card in pile]
        return self.napola(DECK.without(others) if other == side else p for other, p in enumerate(piles))[
            side
        ]

    def discards_by(self, seat: int) -> list[tuple[Round, Card]]:
        """What `seat` laid down since it was last dealt cards, latest first, with the position before."""
        found, later = [], self.before
        while (earlier := later.previous) and earlier.stock == self.before.stock:
            move = later.history[-1].move
            if earlier.turn == seat and not move.taken:
                found.append((earlier, move.card))
            later = earlier
        return found if self.before.hands[seat] else []

    @cached_property
    def perfect_lines(self) -> list[dict[str, int]]:
        """Our lead on each point, at the end of every line in which neither player errs."""
        assert self.rules.players == 2
        assert self.unseen == self.before.hands[1 - self.view.seat]
        return self._perfect(self.after)

    @property
    def exact_lead(self) -> int:
        return sum(self.perfect_lines[0].values())

    def lead_after(self, reply: Move) -> int:
        return sum(self._perfect(self.after.play(reply))[0].values())

    def _perfect(self, round_: Round) -> list[dict[str, int]]:
        if round_.is_over:
            us, them = (1 - self.side, self.side) if self.rules.a_perdere else (self.side, 1 - self.side)
            return [{line.point: line.points[us] - line.points[them] for line in round_.score().lines}]
        lines = [line for move in round_.legal_moves() for line in self._perfect(round_.play(move))]
        lead = (max if round_.turn == self.view.seat else min)(sum(line.values()) for line in lines)
        return [line for line in lines if sum(line.values()) == lead]
