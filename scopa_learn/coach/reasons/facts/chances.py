"""What one other player may hold, and how likely they are to have a card by the time that they next play."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from scopa_learn.coach.beliefs import Beliefs, chance_of_any
from scopa_learn.game import Cards, Rules, View
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.declarations import declare
from scopa_learn.game.matta import MATTA, PLAIN, VALUES, value_of
from scopa_learn.game.rules import REDEAL_SIZE

_DOUBT = 0.001  # a guess from the play, however strong, stays this far from certainty


class _Kind(NamedTuple):
    """Hands that capture alike."""

    ways: int
    values: frozenset[int]
    matta_value: int | None  # None if they lack the matta


class Holder:
    """A seat other than the viewer's. If its hand is empty, what is said is of its next."""

    def __init__(self, view: View, beliefs: Beliefs, seat: int, unseen: Cards) -> None:
        self.seat, self._view, self._beliefs, self._unseen = seat, view, beliefs, unseen
        self.face_up = view.face_up[seat]
        self._redeal = not view.hand_sizes[seat]
        self._size = view.hand_sizes[seat] or REDEAL_SIZE
        played = view.undeclared.get(seat)
        may_declare = view.rules.matta and MATTA in unseen and self._size == REDEAL_SIZE and not self.face_up
        is_listed = played is not None or may_declare
        self._kinds = _kinds(view.rules, unseen, self._size, played) if is_listed else []
        matta = {kind.matta_value for kind in self._kinds if kind.matta_value}
        self.wild_values = matta - {PLAIN}  # what they may yet declare the matta to be
        # All that they may play, each as it counts now.
        self.cards = self.face_up or unseen.without([MATTA] if matta and PLAIN not in matta else [])

    def holds_any(self, values: Collection[int]) -> float:
        """The chance that they hold one of these values. The play is read only for a single value."""
        counted = self.counted(values)
        if self._redeal or counted in (0, 1) or len(values) > 1:
            return counted
        believed = self._beliefs.holds_any(self.seat, *values)
        return believed if 0 < believed < 1 else min(max(believed, _DOUBT), 1 - _DOUBT)

    def counted(self, values: Collection[int]) -> float:
        """The same chance, with nothing read into the play."""
        if kinds := self._kinds:
            fitting = (kind.ways for kind in kinds if not kind.values.isdisjoint(values))
            return sum(fitting) / sum(kind.ways for kind in kinds)
        wanted = sum(self._view.value_of(card) in values for card in self.cards)
        if self.face_up:
            return float(wanted > 0)
        return chance_of_any(wanted, among=len(self._unseen), drawn=self._size)


@lru_cache(maxsize=16)
def _kinds(rules: Rules, unseen: Cards, size: int, played: Cards | None) -> list[_Kind]:
    """The hidden hands that can be: a new one, or one that did not score with the cards `played` from it."""
    groups = [unseen.without([MATTA]).of_value(value) for value in VALUES] + [Cards([MATTA])] * (
        MATTA in unseen
    )
    found = []
    for chosen in map(Counter, combinations_with_replacement(filter(None, groups), size)):
        if ways := prod(comb(len(group), count) for group, count in chosen.items()):
            hand = NO_CARDS.plus(card for group, count in chosen.items() for card in group[:count])
            points, matta_value = declare(rules, hand.plus(played or ()))
            if played is None or not points:
                values = frozenset(value_of(card, matta_value) for card in hand)
                found.append(_Kind(ways, values, matta_value if MATTA in hand else None))
    return found
