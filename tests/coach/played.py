"""What a move does, worked out afresh by playing it in the readable engine."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import combinations
from math import prod

from scopa_learn import Card, Cards, Move, Round, Rules, View, score
from scopa_learn.coach import Advice, Option
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.grading import Grade, grade
from scopa_learn.game import Score
from scopa_learn.game.declarations import declare
from scopa_learn.game.matta import MATTA, value_of


@lru_cache(maxsize=1)
def _extremes(rules: Rules, piles: tuple[Cards, ...], loose: Cards) -> list[Score]:
    """For each side, the score if it takes every loose card."""
    sides = range(rules.sides)
    return [
        score(rules, [piles[s].plus(loose) if s == taker else piles[s] for s in sides]) for taker in sides
    ]


@lru_cache(maxsize=4)
def _hands(view: View, seat: int) -> list[tuple[tuple[Card, ...], int]]:
    """Every hand that `seat` may next play from, where hands are declared, each with the matta's value."""
    if view.face_up[seat]:
        return [(view.face_up[seat], view.matta_value)]
    hands, played = combinations(view.unseen, view.hand_sizes[seat] or 3), view.undeclared.get(seat)
    if played is not None:
        return [(hand, 7) for hand in hands if not declare(view.rules, played.plus(hand))[0]]
    return [(hand, declare(view.rules, Cards(hand))[1] if MATTA in hand else 7) for hand in hands]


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

    @property
    def opponent_is_next(self) -> bool:
        return not self.after.is_over and self.rules.side_of(self.after.turn) != self.side

    @property
    def won(self) -> Cards:
        return self.after.history[-1].won

    @property
    def face_up(self) -> Cards:
        """The next player's hand, if it was declared before this move."""
        return self.view.face_up[self.after.turn]

    @cached_property
    def playable(self) -> Cards:
        """What the next player may play, leaving out a matta that is sure to be declared as another card."""
        if self.matta_values and self.view.matta_value not in self.matta_values:
            return self.unseen.without([MATTA])
        return self.face_up or self.unseen

    @cached_property
    def matta_values(self) -> set[int]:
        """What the matta may count for in the next player's hand."""
        hands = _hands(self.view, self.after.turn) if self.rules.matta else ()
        return {value for hand, value in hands if MATTA in hand}

    def values(self, cards: Iterable[Card]) -> set[int]:
        return set(map(self.view.value_of, cards))

    @property
    def is_scopa(self) -> bool:
        return self.after.scope[self.side] > self.before.scope[self.side]

    @cached_property
    def piles(self) -> list[Cards]:
        return [p.plus(self.won) if side == self.side else p for side, p in enumerate(self.before.piles)]

    def holding(self, round_: Round, seat: int, card: Card, matta_value: int = 0) -> tuple[Round, list[Move]]:
        """`round_` had `seat` held `card` and been to play, and the captures that the card could make."""
        hands = list(round_.hands)
        hands[seat] = Cards([card, *hands[seat].without([card])][: len(hands[seat])])
        hidden, matta_value = (Cards(),) * len(hands), matta_value or self.view.matta_value
        round_ = replace(round_, hands=tuple(hands), turn=seat, face_up=hidden, matta_value=matta_value)
        return round_, [move for move in round_.legal_moves() if move.card == card and move.taken]

    @cached_property
    def replies(self) -> dict[int, list[Move]]:
        """The captures open to the next player, by value."""
        assert self.opponent_is_next
        cards = {self.view.value_of(card): card for card in self.unseen.plus(self.shown)}
        return {value: self.holding(self.after, self.after.turn, card)[1] for value, card in cards.items()}

    def able_to(self, wanted: Callable[[Move], object]) -> Cards:
        """The cards with which the next player could make such a capture."""
        return self._able(self.playable, wanted)

    def _able(self, cards: Cards, wanted: Callable[[Move], object]) -> Cards:
        return Cards(card for card in cards if any(map(wanted, self.replies[self.view.value_of(card)])))

    @property
    def shown(self) -> Cards:
        """The face-up cards of the others."""
        return Cards.of(card for hand in self.view.face_up for card in hand).without(self.view.hand)

    def matta_could(self, wanted: Callable[[Move], object]) -> bool:
        """Whether the next player could make such a capture with the matta, whatever they declare it as."""
        tried = (self.holding(self.after, self.after.turn, MATTA, value) for value in self.matta_values)
        return any(wanted(move) for _round, moves in tried for move in moves)

    def is_count(self, count: int, wanted: Callable[[Move], object]) -> bool:
        """Whether `count` cards still out could make such a capture. A later seat may declare the matta."""
        able = set(self._able(self.face_up or self.unseen.plus(self.shown), wanted))
        able |= {MATTA} if self.matta_could(wanted) else set()
        is_wild = self.rules.matta and MATTA in self.unseen and self.rules.players > 2 and not self.face_up
        return count in (len(able), len(able | {MATTA}) if is_wild else None)

    def sweeping(self, cards: Iterable[Card]) -> Cards:
        assert self.opponent_is_next
        tried = (self.holding(self.after, self.after.turn, card) for card in cards)
        return Cards.of({m.card for round_, moves in tried for m in moves if round_.view(0).is_scopa(m)})

    @cached_property
    def sweepers(self) -> Cards:
        return self.sweeping(self.able_to(lambda move: move.taken == self.after.table))

    @property
    def matta_sweeps(self) -> bool:
        """Whether the next player could score a scopa with the matta, as anything that it may count for."""
        tried = (self.holding(self.after, self.after.turn, MATTA, value) for value in self.matta_values)
        return any(round_.view(0).is_scopa(move) for round_, moves in tried for move in moves)

    def next_turn(self, card: Card) -> list[Move]:
        assert card in self.kept
        return self.holding(self.after, self.view.seat, card)[1]

    def counted_chance(self, cards: Cards) -> float:
        """That the next player holds one of these unseen cards: deal their hand one card at a time."""
        if self.rules.declarations and (hands := _hands(self.view, self.after.turn)):
            values = self.values(cards)
            fitting = [any(value_of(card, matta) in values for card in hand) for hand, matta in hands]
            return sum(fitting) / len(fitting)
        others, dealt = len(self.unseen) - len(cards), range(len(self.after.hands[self.after.turn]))
        return 1 - prod(max(others - done, 0) / (len(self.unseen) - done) for done in dealt)

    def chance(self, cards: Cards) -> float:
        """The same as the coach believes it, which differs only for cards of one value."""
        counted, values = self.counted_chance(cards), self.values(cards)
        if len(values) != 1 or counted in (0, 1) or not self.before.hands[self.after.turn]:
            return counted
        return self.beliefs.holds_any(self.after.turn, *values)

    @cached_property
    def risk(self) -> float:
        return self.chance(self.sweepers)

    @property
    def next_scopa(self) -> float:
        return sum(each.chance for each in self.option.forecast.follow_ups if each.scopa)

    def regains(self, card: Card) -> float:
        return sum(each.chance for each in self.option.forecast.follow_ups if card in each.move.won)

    @cached_property
    def loose(self) -> Cards:
        hidden = self.unseen if self.view.cards_left > len(self.view.hand + self.shown) else ()
        return Cards.of([*self.view.hand, *self.shown, *self.view.table, *hidden])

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

    def discards_by(self, seat: int) -> list[tuple[int, Round, Card]]:
        """What `seat` laid down from its present hand, latest first: turns ago, the position, the card."""
        found, later, ago = [], self.before, 0
        while (earlier := later.previous) and earlier.stock == self.before.stock:
            play = later.history[-1]
            ago += earlier.turn == seat
            if earlier.turn == seat and not play.won:
                found.append((ago, earlier, play.move.card))
            later = earlier
        return found if self.before.hands[seat] else []

    @cached_property
    def perfect_lines(self) -> list[dict[str, int]]:
        """Our lead on each point, at the end of every line in which neither player errs."""
        assert self.rules.players == 2
        assert self.unseen.plus(self.shown) == self.before.hands[1 - self.view.seat]
        return self._perfect(self.after)

    def _perfect(self, round_: Round) -> list[dict[str, int]]:
        if round_.is_over:
            us, them = (1 - self.side, self.side) if self.rules.a_perdere else (self.side, 1 - self.side)
            return [{line.point: line.points[us] - line.points[them] for line in round_.score().lines}]
        lines = [line for move in round_.legal_moves() for line in self._perfect(round_.play(move))]
        lead = (max if round_.turn == self.view.seat else min)(sum(line.values()) for line in lines)
        return [line for line in lines if sum(line.values()) == lead]
