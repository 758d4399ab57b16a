"""Which points of a round in play are already certain, and which are still open."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import chain

from scopa_learn.game.cards import Cards
from scopa_learn.game.public import put
from scopa_learn.game.round import View
from scopa_learn.game.rules import Rules
from scopa_learn.game.scoring import Point, score_rules


@dataclass(frozen=True, slots=True)
class Races:
    """The piles so far, and the `loose` cards that any side could still win."""

    rules: Rules
    piles: tuple[Cards, ...]
    loose: Cards

    @staticmethod
    def of(view: View) -> Races:
        hidden = view.unseen if view.stock_size or any(view.hidden_sizes) else ()
        return Races(view.rules, view.piles, view.table.plus(chain(*view.known_hands, hidden)))

    def after(self, side: int, won: Cards) -> Races:
        """The races once `side` has added `won` to its pile."""
        return replace(
            self, piles=put(self.piles, side, self.piles[side].plus(won)), loose=self.loose.without(won)
        )

    def sure(self, point: Point) -> int | None:
        """The side that scores `point` whoever takes the loose cards, if there is one."""
        return score_rules(self.rules)[point].sure(self.piles, self.loose)

    def is_open(self, point: Point, side: int) -> bool:
        """Whether `side` is not yet sure of `point`, and could still at least draw level for it."""
        strength = score_rules(self.rules)[point].strength
        at_best = strength(self.piles[side].plus(self.loose))
        return at_best >= max(map(strength, self.piles)) and self.sure(point) != side
