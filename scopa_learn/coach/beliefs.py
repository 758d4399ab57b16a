"""Who probably holds what, as far as one seat can tell."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb

from scopa_learn.game import DECK, Card, Cards, View
from scopa_learn.game.cards import ACE, RE
from scopa_learn.game.declarations import declare

Chances = tuple[tuple[float, ...], ...]  # one row for each seat
_FEW = 9  # unseen cards, as after the last deal. Among so few, what one hand lacks bears on the others.


@dataclass(frozen=True, slots=True)
class Beliefs:
    """Each seat's chance of holding each card and each value. It is 0 or 1 only where counting proves it.

    The matta is counted under the value that it stands for.
    """

    cards: Chances
    values: Chances

    @staticmethod
    def by_counting(view: View) -> Beliefs:
        """The chances if every layout is equally likely that fits the hands declared, and those not."""
        unseen, known, possible = view.unseen, view.known_hands, _possible_hands(view)
        groups = [[card] for card in DECK], by_value(view)

        def chance(seat: int, cards: Sequence[Card]) -> float:
            if known[seat]:
                return float(any(card in known[seat] for card in cards))
            if hands := possible.get(seat):
                lacks = set(cards).isdisjoint
                return sum(times for hand, times in hands.items() if not lacks(hand)) / hands.total()
            wanted = sum(card in unseen for card in cards)
            return chance_of_any(wanted, among=len(unseen), drawn=view.hand_sizes[seat])

        seats = range(view.rules.players)
        return Beliefs(
            *(tuple(tuple(chance(seat, cards) for cards in group) for seat in seats) for group in groups)
        )

    def holds(self, seat: int, card: Card | str) -> float:
        """The chance that `seat` has this card in hand now."""
        return self.cards[self._seat(seat)][Card.of(card).index]

    def holds_any(self, seat: int, value: int) -> float:
        """The chance that `seat` has at least one card of this value in hand now."""
        if not ACE <= value <= RE:
            raise IndexError(f"A card's value is from {ACE} to {RE}, not {value}.")
        return self.values[self._seat(seat)][value - ACE]

    def _seat(self, seat: int) -> int:
        if seat >= len(self.cards):
            raise IndexError(f"This game's seats are from 0 to {len(self.cards) - 1}, not {seat}.")
        return seat


def by_value(view: View) -> list[Cards]:
    """The cards that count for each value, from 1 to 10."""
    return [Cards(card for card in DECK if view.value_of(card) == value) for value in range(ACE, RE + 1)]


def _possible_hands(view: View) -> dict[int, Counter[Cards]]:
    """For each seat that an undeclared hand tells of, the hands that it may hold and in how many layouts."""
    undeclared, sizes = view.undeclared, view.hidden_sizes

    def layouts(seats: Sequence[int], cards: Cards) -> Iterator[Mapping[int, Cards]]:
        if not seats:
            yield {}
            return
        seat, *others = seats
        for hand in map(Cards, combinations(cards, sizes[seat])):
            if seat not in undeclared or not declare(view.rules, hand.plus(undeclared[seat]))[0]:
                for rest in layouts(others, cards.without(hand) if others else cards):
                    yield {seat: hand, **rest}

    together = [[seat] for seat in undeclared]
    if undeclared and len(view.unseen) <= _FEW:
        together = [[seat for seat, size in enumerate(sizes) if size]]
    found: dict[int, Counter[Cards]] = {}
    for seats in together:
        every = list(layouts(seats, view.unseen))
        found |= {seat: Counter(layout[seat] for layout in every) for seat in seats}
    return found


def chance_of_any(wanted: int, *, among: int, drawn: int) -> float:
    """The chance that `drawn` cards out of `among` include at least one of the `wanted` ones."""
    return 1 - comb(among - wanted, drawn) / comb(among, drawn)
