"""How likely one player is to hold a card that they need, by the time that they next play."""

from collections.abc import Collection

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
        """The chance that they hold one of these values. The play is read only for a single value."""
        counted = self.counted(values)
        if self._redeal or counted in (0, 1) or len(values) > 1:
            return counted
        believed = self._beliefs.holds_any(self.seat, *values)
        return believed if 0 < believed < 1 else min(max(believed, _DOUBT), 1 - _DOUBT)

    def counted(self, values: Collection[int]) -> float:
        """The same chance, with nothing read into the play."""
        return chance_of_any(sum(self._out[value] for value in values), among=self._unseen, drawn=self._size)
