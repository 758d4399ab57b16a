"""The score sheet: where each point went, and why."""

from collections.abc import Sequence

from scopa_learn.game import Card, Cards, Point, Score, ScoreLine, Suit, View
from scopa_learn.game.points import PRIMIERA_VALUES
from scopa_learn.i18n import _
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.seating import Seating


class ScoreSheet(Component):
    """A round's score as a table. With `only`, it has just those lines. `match` adds the match score."""

    def __init__(
        self,
        view: View,
        score: Score,
        look: Look,
        *,
        only: Sequence[ScoreLine] | None = None,
        match: bool = True,
        seating: Seating | None = None,
    ) -> None:
        self.only, self.match = only, match
        self.rounds: int | None = None  # after which the match stops, whatever the score
        self.rules, self.score, self.look = view.rules, score, look
        self.seating = seating or Seating(view.rules, view.seat)
        self.totals = [view.totals[side] + score.points[side] for side in self.seating.sides]

    def title(self, line: ScoreLine) -> str:
        """The line's label, with another name for it in brackets, as in "Coins (Denari)"."""
        gloss = {Point.COINS: self.rules.coins_name, Point.SCOPE: _("sweeps")}.get(line.point)
        label = line.point.label
        return f"{label} ({gloss})" if gloss and gloss.lower() != label.lower() else label

    def primiera_slots(self, cards: Cards) -> list[tuple[Suit, Card | None, int]]:
        """The best card of each suit with its value, and a gap for a suit that is missing."""
        best = {card.suit: card for card in cards}
        return [
            (suit, best.get(suit), PRIMIERA_VALUES[best[suit].value] if suit in best else 0) for suit in Suit
        ]
