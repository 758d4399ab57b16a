"""Cards as markup that points into the deck's sprite, and the names that go with each look."""

from contextlib import AbstractContextManager
from enum import StrEnum
from functools import cache

from markupsafe import Markup

from scopa_learn import art
from scopa_learn.game import Card
from scopa_learn.game.french import by_deck, french_names
from scopa_learn.i18n import language, set_language


class Look(StrEnum):
    CORNERS = "corners"
    PLAIN = "plain"  # as real Italian cards are
    FRENCH = "french"


_LAYERS = {Look.CORNERS: ("", "-corners"), Look.PLAIN: ("",), Look.FRENCH: ("-french",)}


def named_as(look: Look | None) -> AbstractContextManager[None]:
    """Within the block, cards are called what `look` shows. None leaves their names as they are."""
    return french_names((look or named_look()) == Look.FRENCH)


def named_look() -> Look:
    """A look that shows the cards as they are named just now."""
    return by_deck(Look.CORNERS, Look.FRENCH)


def italian_name(card: Card) -> str:
    """What an Italian calls the card, whatever the page's language."""
    spoken = language()
    set_language("it")
    try:
        return f"{card.name}"
    finally:
        set_language(spoken)


@cache
def face(card: Card | str | None, look: str = Look.CORNERS) -> Markup:
    """The picture of a card, or of its back for None. Whatever holds it gives it its name."""
    symbols = ["back"] if card is None else [f"{Card.of(card)}{layer}" for layer in _LAYERS[Look(look)]]
    uses = "".join(f'<use href="#sl-{symbol}"/>' for symbol in symbols)
    return Markup(
        f'<svg class="sl-face" viewBox="0 0 {art.WIDTH} {art.HEIGHT}" aria-hidden="true">{uses}</svg>'
    )
