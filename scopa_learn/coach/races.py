"""The races for most cards, most coins and the primiera: which are settled, and which are still open."""

from dataclasses import dataclass

from scopa_learn.game import Card, Cards, Point, Suit, View
from scopa_learn.game.points import PRIMIERA_VALUES

RACES = (Point.PRIMIERA, Point.COINS, Point.CARDS)


@dataclass(frozen=True, slots=True)
class Races:
    """Judged as if any card not yet in a pile could still go to any side, so "sure" is never wrong."""

    view: View
    loose: Cards

    @staticmethod
    def of(view: View) -> "Races":
        hidden = view.unseen if view.cards_left > len(view.hand) else ()
        return Races(view, view.hand.plus((*view.table, *hidden)))

    def is_sure(self, point: Point, won: Cards) -> bool:
        """Whether the viewer's side is bound to score `point` once it has added `won` to its pile."""
        ours, rest = self._standing(point, self._ours + won), self.loose.without(won)
        return all(ours > self._standing(point, pile + rest) for pile in self._theirs)

    def is_open(self, point: Point) -> bool:
        """Whether it is not yet sure, and the viewer's side could still at least draw level."""
        at_best = self._standing(point, self._ours + self.loose)
        lost = any(self._standing(point, pile) > at_best for pile in self._theirs)
        return not lost and not self.is_sure(point, Cards())

    @property
    def _ours(self) -> Cards:
        return self.view.piles[self.view.side]

    @property
    def _theirs(self) -> list[Cards]:
        return [pile for side, pile in enumerate(self.view.piles) if side != self.view.side]

    def _standing(self, point: Point, pile: tuple[Card, ...]) -> tuple[int, ...]:
        if point is Point.CARDS:
            return (len(pile),)
        if point is Point.COINS:
            return (sum(card.suit is Suit.COINS for card in pile),)
        if self.view.rules.primiera == "sevens":
            values = [card.value for card in pile]
            return values.count(7), values.count(6)
        best = best_by_suit(pile)
        return (sum(best.values()) if len(best) == len(Suit) else 0,)


def best_by_suit(pile: tuple[Card, ...]) -> dict[Suit, int]:
    """The primiera value of the best card in each suit that is present."""
    best: dict[Suit, int] = {}
    for card in pile:
        best[card.suit] = max(best.get(card.suit, 0), PRIMIERA_VALUES[card.value])
    return best
