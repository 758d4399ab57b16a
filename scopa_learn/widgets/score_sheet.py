"""The score sheet: where each point went, and why."""

from collections.abc import Sequence

from scopa_learn.game import Card, Cards, Point, Score, ScoreLine, Suit, View
from scopa_learn.game.french import by_deck
from scopa_learn.game.scoring import PRIMIERA_VALUES
from scopa_learn.i18n import _
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.seating import Seating


class ScoreSheet(Component):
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
        """With `only`, those lines are shown and no totals. Without `match`, the round stands alone."""
        self.only, self.match = only, match
        self.rounds: int | None = None  # after which the match stops, whatever the score
        self.rules, self.score, self.look = view.rules, score, look
        self.seating = seating or Seating(view.rules, view.seat)
        self.totals = [view.totals[side] + score.points[side] for side in self.seating.sides]

    def title(self, line: ScoreLine) -> str:
        gloss = {Point.COINS: self.rules.coins_name, Point.SCOPE: _("sweeps")}.get(line.point)
        label = line.point.label
        return f"{label} ({gloss})" if gloss and gloss.lower() != label.lower() else label

    def primiera_slots(self, cards: Cards) -> list[tuple[Suit, Card | None, int]]:
        """The best card of each suit with its value, and a gap for a suit that is missing."""
        best = {card.suit: card for card in cards}
        return [
            (suit, best.get(suit), PRIMIERA_VALUES[best[suit].value] if suit in best else 0) for suit in Suit
        ]

    def why(self, line: ScoreLine) -> str:
        match line.point:
            case Point.CARDS:
                return _contest(line.counts, _("Most cards: {best} against {next}."))
            case Point.COINS:
                return _contest(line.counts, _("Most coins: {best} against {next}."))
            case Point.SETTEBELLO:
                return by_deck(_("One point for the 7 of coins."), _("One point for the 7 of diamonds."))
            case Point.PRIMIERA:
                return _why_primiera(line) if self.rules.primiera == "points" else _why_sevens(line)
            case Point.SCOPE:
                return _("One point for each sweep of the table.")
            case Point.NAPOLA if any(line.points):
                return _("One point for each coin in the unbroken run from the Ace.")
            case Point.NAPOLA:
                return by_deck(
                    _("Nobody has the Ace, 2 and 3 of coins."), _("Nobody has the Ace, 2 and 3 of diamonds.")
                )
            case Point.RE_BELLO:
                return by_deck(_("One point for the Re of coins."), _("One point for the King of diamonds."))


def _contest(counts: Sequence[int | None], won: str) -> str:
    best, following, *_rest = sorted((count or 0 for count in counts), reverse=True)
    text = _("Level at {best}, so nobody scores.") if best == following else won
    return text.format(best=best, next=following)


def _why_primiera(line: ScoreLine) -> str:
    complete = [total for total in line.counts if total is not None]
    if not complete:
        return _("Every side lacks a suit, so nobody scores.")
    if len(complete) == 1:
        return _("It goes only to a side with all four suits.")
    return _contest(complete, _("Add up the best card of each suit: {best} against {next}."))


def _why_sevens(line: ScoreLine) -> str:
    most = max(count or 0 for count in line.counts)
    level = [cards for cards, count in zip(line.cards, line.counts, strict=True) if count == most]
    if len(level) == 1:
        return _contest(line.counts, _("Most sevens: {best} against {next}."))
    if not any(line.points):
        return _("Level on sevens and on sixes, so nobody scores.")
    sixes = [len(cards.of_value(6)) for cards in level]
    return _contest(sixes, _("Level on sevens, so the sixes decide: {best} against {next}."))
