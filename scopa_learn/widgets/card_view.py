"""One card as a widget."""

from typing import Any

from scopa_learn import art
from scopa_learn.game.cards import CardLike
from scopa_learn.i18n import _
from scopa_learn.widgets.component_widget import ComponentWidget
from scopa_learn.widgets.traits import Checked, card_trait, look_trait, of_type


class CardView(ComponentWidget):
    """A card, or an empty place for None. While it is face down, the browser is not told which it is."""

    element_classes = ("sl-snug",)
    card = card_trait()
    face_up = Checked(of_type(bool), True)
    look = look_trait()

    def __init__(self, card: CardLike | None = None, **traits: Any) -> None:
        super().__init__(card=card, **traits)

    def still(self) -> str:
        if self.card is None:
            return art.rows_svg([("", [])], label=_("No cards"))
        if not self.face_up:
            return art.back_svg(label=_("A hidden card"))
        return art.card_svg(str(self.card), look=self.look, label=self.card.name)

    def __repr__(self) -> str:
        if self.card is None:
            return "<CardView: no card>"
        return f"<CardView: {self.card if self.face_up else 'face down'}>"
