"""How likely one player is to hold a card that they need, by the time that they next play."""

import math
from collections.abc import Collection
from math import prod

from scopa_learn.coach.beliefs import Beliefs, chance_of_any
from scopa_learn.game import Cards, View
from scopa_learn.game.cards import ACE, RE
from scopa_learn.game.rules import REDEAL_SIZE

_DOUBT = 0.001  # a guess from the play, however strong, stays this far from certainty


class Holder:
    """The chances of a seat other than the viewer's. If its hand is empty, they are those of its next."""

    def __init__(self, view: View, beliefs: Beliefs, seat: int, unseen: Cards) -> None:
        self.seat, self._beliefs, self._unseen = seat, beliefs, len(unseen)
        self._redeal = not view.hand_sizes[seat]
        self._size = view.hand_sizes[seat] or REDEAL_SIZE
        self._out = {value: len(unseen.of_value(value)) for value in range(ACE, RE + 1)}

    def holds_any(self, values: Collection[int]) -> float:
        """The chance that they have a card of at least one of these values."""
        counted = self.counted(values)
        if self._redeal or counted in (0, 1):
            return counted
        # Beliefs speak of one value at a time. Counting knows how the values compete for room in one
        # hand, so start from its chance of holding none, and scale that by what is believed of each.
        each = {value: self._beliefs.holds_any(self.seat, value) for value in values if self._out[value]}
        none = (1 - counted) * prod((1 - each[value]) / (1 - self.counted([value])) for value in each)
        return self._guess(counted, min(max(1 - none, *each.values()), math.fsum(each.values())))

    def counted(self, values: Collection[int]) -> float:
        """The same chance, with nothing read into the play."""
        return self._by_counting(sum(self._out[value] for value in values))

    def _by_counting(self, wanted: int) -> float:
        return chance_of_any(wanted, among=self._unseen, drawn=self._size)

    def _guess(self, counted: float, believed: float) -> float:
        if self._redeal or counted in (0, 1):
            return counted
        return believed if 0 < believed < 1 else min(max(believed, _DOUBT), 1 - _DOUBT)
