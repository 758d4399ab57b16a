"""The score sheet: where each point went, and why."""

from collections.abc import Sequence
from typing import Any

import traitlets

from scopa_learn.art import SheetCell, sheet_svg
from scopa_learn.game import Card, Cards, Point, Rules, Score, ScoreLine, Suit, View
from scopa_learn.game.decks import by_deck
from scopa_learn.game.points import PRIMIERA_VALUES
from scopa_learn.i18n import _
from scopa_learn.widgets.component_widget import ComponentWidget
from scopa_learn.widgets.seating import Seating
from scopa_learn.widgets.traits import Checked, game_look_trait, names_trait, of_type


class ScoreSheet(ComponentWidget):
    """A round's score as a table. The sides have their `names`, or else are called as on a `Table`.

    A `view` puts its own side first and, with `match`, adds the match score. `only` keeps to some lines.
    """

    element_classes = "sl-paper", "sl-sheet-alone"
    score = Checked(of_type(Score, "A round gives one with .score()."))
    names = names_trait()
    look = game_look_trait()

    def __init__(
        self,
        score: Score,
        view: View | None = None,
        *,
        only: Sequence[ScoreLine] | None = None,
        match: bool = True,
        seating: Seating | None = None,
        **traits: Any,
    ) -> None:
        self._view, self._seating = view, seating
        super().__init__(score=score, **traits)
        self.only, self.match = only, match and view is not None
        self.rounds: int | None = None  # after which the match stops, whatever the score

    @traitlets.validate("score", "names")
    def _check_names(self, proposal: traitlets.Bunch) -> Any:
        score = proposal.value if proposal.trait.name == "score" else self.score
        names = proposal.value if proposal.trait.name == "names" else self.names
        if names and len(names) != len(score.points):
            cause = f"The score has {len(score.points)} sides, and the names are for {len(names)}."
            raise proposal.trait.refusal(self, cause)
        return proposal.value

    @property
    def rules(self) -> Rules:
        return self._view.rules if self._view else self.score.lines[0].rules

    @property
    def seating(self) -> Seating:
        return self._seating or Seating(self.rules, self._view.seat if self._view else 0)

    @property
    def totals(self) -> list[int]:
        """The match score after this round, in the order of the columns."""
        before = self._view.totals if self._view else [0] * self.rules.sides
        return [before[side] + self.score.points[side] for side in self.seating.sides]

    @property
    def cappotto(self) -> str:
        """Says who has won the match by taking every coin. Empty if nobody has."""
        if self.score.cappotto is None:
            return ""
        return by_deck(
            _("All ten coins win the match, whatever the score."),
            _("All ten diamonds win the match, whatever the score."),
        )

    def side_name(self, side: int) -> str:
        return self.names[side] if self.names else self.seating.side_name(side)

    def title(self, line: ScoreLine) -> str:
        """The line's label, with another name for it in brackets, as in "Coins (Denari)"."""
        gloss = {Point.COINS: self.rules.coins_name, Point.SCOPE: _("sweeps")}.get(line.point)
        label = line.label
        return f"{label} ({gloss})" if gloss and gloss.lower() != label.lower() else label

    def primiera_slots(self, cards: Cards) -> list[tuple[Suit, Card | None, int]]:
        """The best card of each suit with its value, and a gap for a suit that is missing."""
        best = {card.suit: card for card in cards}
        return [
            (suit, best.get(suit), PRIMIERA_VALUES[best[suit].value] if suit in best else 0) for suit in Suit
        ]

    def still(self) -> str:
        sides, lines = self.seating.sides, self.only or self.score.lines
        rows = [("", [SheetCell(self.side_name(side)) for side in sides])]
        rows += [(self.title(line), [_still_cell(line, side) for side in sides]) for line in lines]
        if not self.only:
            rows.append((_("This round"), [SheetCell(str(self.score.points[side])) for side in sides]))
            if self.match:
                rows.append((_("Match"), [SheetCell(str(total)) for total in self.totals]))
            if self.cappotto:
                won = [SheetCell(_("Won") * (side == self.score.cappotto)) for side in sides]
                rows.append((_("Cappotto"), won))
        label = ", ".join(f"{self.side_name(side)} {self.score.points[side]}" for side in sides)
        return sheet_svg(rows, look=self.look, label=label)

    def __repr__(self) -> str:
        return repr(self.score).replace("<Score", "<ScoreSheet", 1)


def _still_cell(line: ScoreLine, side: int) -> SheetCell:
    count, points = line.counts[side], line.points[side]
    figures = [str(count)] if count is not None and (line.is_plain_count or line.is_by_suit) else []
    if points:
        figures.append(f"(+{points})" if figures else f"+{points}")
    has_cards = not line.is_plain_count and (points or not line.is_bonus)
    cards = [str(card) for card in line.cards[side]] if has_cards else []
    return SheetCell(" ".join(figures) or "\N{EN DASH}", cards, is_lit=bool(points))
