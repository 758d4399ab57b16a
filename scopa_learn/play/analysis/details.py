"""What a position holds besides its cards: the seat, the stock, the scope and the match score."""

from collections.abc import Callable
from dataclasses import replace

from scopa_learn.game import Rules
from scopa_learn.game.scoring import MOST_SCOPE
from scopa_learn.game.setup import MAX_COUNT, Setup, stock_sizes
from scopa_learn.i18n import _
from scopa_learn.widgets.component import Component, Fields, read_choice


class Details(Component):
    most_scope, most_points = MOST_SCOPE, MAX_COUNT

    def __init__(self, current: Callable[[], Setup], on_change: Callable[[Setup], None]) -> None:
        self.current, self._on_change = current, on_change
        self.problem = ""
        self.refusals = 0  # each one draws the fields afresh, which puts back what was refused

    @property
    def sides(self) -> list[str]:
        if self.current().rules.sides == 2:
            return [_("You"), _("Them")]
        return [_("You"), _("Next player"), _("Third player")]

    @property
    def seats(self) -> list[str]:
        before = [_("First"), _("Second"), _("Third")][: self.current().rules.players - 1]
        return [*before, _("Last (dealer)")]

    @property
    def stocks(self) -> list[int]:
        return stock_sizes(self.current().rules)

    def set_details(self, fields: Fields) -> None:
        def counts(name: str, most: int) -> tuple[int, ...]:
            texts = [fields.get(f"{name}-{side}", "").strip() or "0" for side in range(len(self.sides))]
            if all(text.isdecimal() and int(text) <= most for text in texts):
                return tuple(map(int, texts))
            self.problem = _("That must be a whole number from 0 to {most}.").format(most=most)
            return ()

        self.problem = ""
        setup = replace(
            self.current(),
            seat=read_choice(fields, "seat", range(len(self.seats)), None),
            stock_size=read_choice(fields, "stock", self.stocks, None),
            last_capture=read_choice(fields, "last", range(len(self.sides)), None),
            scope=counts("scope", self.most_scope),
            totals=counts("total", self.most_points),
        )
        if self.problem:
            self.refusals += 1
        else:
            self._on_change(setup)


def under_rules(setup: Setup, rules: Rules) -> Setup:
    """The same cards in another game. What only made sense at the old table is forgotten."""
    if (rules.players, rules.hand_size) == (setup.rules.players, setup.rules.hand_size):
        return replace(setup, rules=rules)
    if rules.sides == setup.rules.sides:
        return replace(setup, rules=rules, seat=None, stock_size=None, others=())
    gone = setup.gone.plus(card for pile in setup.piles for card in pile)
    return replace(Setup.empty(rules), hand=setup.hand, table=setup.table, gone=gone)
