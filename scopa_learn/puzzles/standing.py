"""What a solver may count on: the races so far, the piles, and the cards still out."""

from collections.abc import Iterable

from scopa_learn.game import Point, ScoreLine, Suit, score
from scopa_learn.i18n import _
from scopa_learn.widgets import Table
from scopa_learn.widgets.component import Component


class Standing(Component):
    template = "puzzles/templates/standing.html.j2"
    suits = tuple(Suit)

    def __init__(self, table: Table) -> None:
        self.view, self.seating = table.drawn, table.seating
        self.lines = score(self.view.rules, self.view.piles, self.view.scope).lines
        in_sight = [card for hand in table.open_hands.values() for card in hand]
        if table.capture:
            in_sight.append(table.capture.move.card)
        self.groups = [(self.seating.side_name(side), self.view.piles[side]) for side in self.seating.sides]
        if hidden := self.view.unseen.without(in_sight):
            self.groups.append((_("Not seen yet"), hidden))

    @staticmethod
    def figures(line: ScoreLine, sides: Iterable[int]) -> list[str]:
        counts = [line.counts[side] for side in sides]
        if line.point in (Point.SETTEBELLO, Point.RE_BELLO):
            return ["✓" if count else "\N{EN DASH}" for count in counts]
        return ["\N{EN DASH}" if count is None else str(count) for count in counts]
