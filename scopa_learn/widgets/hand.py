"""A row of cards as a widget."""

import json
from typing import Any

import traitlets

from scopa_learn.game import Card
from scopa_learn.game.cards import NO_CARDS, CardsLike
from scopa_learn.game.pictures import card_row
from scopa_learn.widgets.bases import ValueWidget
from scopa_learn.widgets.component_widget import ComponentWidget
from scopa_learn.widgets.stills import rows_still
from scopa_learn.widgets.traits import card_trait, cards_trait, check_selected, look_trait, marked_trait

# For its frame and its still picture. With the rest of its messages, a hand then stays under 30 KB.
_MOST_BYTES = 24_000


class Hand(ComponentWidget, ValueWidget):  # type: ignore[misc]
    """Any cards, in the order given. A tap selects one, and another tap puts it back.

    `marked` cards are pointed at whenever they are among the `cards`.
    """

    element_classes = ("sl-snug",)
    cards = cards_trait()
    selected = card_trait()
    marked = marked_trait()
    look = look_trait()
    value = traitlets.Any(read_only=True, help="`selected`, under the name that `interact` looks for.")

    def __init__(self, cards: CardsLike = NO_CARDS, **traits: Any) -> None:
        super().__init__(cards=cards, **traits)

    def tap(self, card: Card) -> None:
        self.selected = None if card == self.selected else card

    def put_back(self) -> None:
        self.selected = None

    @traitlets.validate("selected")
    def _check_selected(self, proposal: traitlets.Bunch) -> Card | None:
        return check_selected(proposal, self.cards)

    @traitlets.observe("cards", "selected")
    def _follow_selected(self, _change: traitlets.Bunch) -> None:
        if self.selected not in self.cards:
            self.selected = None
        self.set_trait("value", self.selected)

    def still(self) -> str:
        room = _MOST_BYTES - len(json.dumps(self.frame))
        return rows_still([card_row("", self.cards, self.look)], self.marked, most_bytes=room)

    def __repr__(self) -> str:
        return f'<Hand: "{self.cards}">'
