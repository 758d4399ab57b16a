"""What a solver may count on: the races so far, the piles, and the cards still out."""

from collections.abc import Iterable

from scopa_learn.game import Card, ScoreLine, Suit, View
from scopa_learn.i18n import _, ngettext
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.table import Table


def unseen_label(view: View, in_sight: Iterable[Card] = ()) -> str:
    """What to call the unseen cards that are not `in_sight`. Some may have been captured, and not named."""
    if not view.unnamed:
        return _("Not seen yet")
    is_all = len(view.unseen.without(in_sight)) == view.unnamed
    return _("Captured earlier") if is_all else _("Hidden or captured")


def unnamed_note(view: View) -> str:
    """A sentence on the captured cards that are in no pile. Empty if there are none."""
    if not view.unnamed:
        return ""
    return ngettext(
        "{count} captured card is in no pile, and counts for nobody.",
        "{count} captured cards are in no pile, and count for nobody.",
        view.unnamed,
    ).format(count=view.unnamed)


class RaceStanding(Component):
    """Each side's count in every race, and where each card is, as the table stands."""

    suits = tuple(Suit)

    def __init__(self, table: Table) -> None:
        self.view, self.seating = table.drawn, table.seating
        self.lines = self.view.score().lines
        in_sight = [card for hand in table.open_hands.values() for card in hand]
        if table.capture:
            in_sight.append(table.capture.move.card)
        self.groups = [(self.seating.side_name(side), self.view.piles[side]) for side in self.seating.sides]
        if hidden := self.view.unseen.without(in_sight):
            self.groups.append((unseen_label(self.view, in_sight), hidden))
        self.note = unnamed_note(self.view)

    @staticmethod
    def figures(line: ScoreLine, sides: Iterable[int]) -> list[str]:
        counts = [line.counts[side] for side in sides]
        if line.is_prize:
            return ["✓" if count else "\N{EN DASH}" for count in counts]
        if line.rule and line.is_bonus:  # cards collected, which a bare number would pass off as points
            return [f"{count}/{len(line.rule.cards)}" for count in counts]
        return ["\N{EN DASH}" if count is None else str(count) for count in counts]
