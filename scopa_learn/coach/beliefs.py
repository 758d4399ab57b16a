"""Who probably holds what, as far as one seat can tell."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

from scopa_learn.game import DECK, Card, View
from scopa_learn.game.cards import ACE, RE

Chances = tuple[tuple[float, ...], ...]  # one row for each seat


@dataclass(frozen=True, slots=True)
class Beliefs:
    """Each seat's chance of holding each card and each value. It is 0 or 1 only where counting proves it."""

    cards: Chances
    values: Chances

    @staticmethod
    def by_counting(view: View) -> Beliefs:
        """The chances if every layout of the unseen cards is equally likely."""
        unseen = view.unseen
        groups = [[card] for card in DECK], [DECK.of_value(value) for value in range(ACE, RE + 1)]

        def chance(seat: int, cards: Sequence[Card]) -> float:
            if seat == view.seat:
                return float(any(card in view.hand for card in cards))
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


def chance_of_any(wanted: int, *, among: int, drawn: int) -> float:
    """The chance that `drawn` cards out of `among` include at least one of the `wanted` ones."""
    return 1 - comb(among - wanted, drawn) / comb(among, drawn)
