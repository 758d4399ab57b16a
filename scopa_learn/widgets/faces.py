"""Cards as markup that points into the deck's sprite, and the names that go with each look."""

from contextlib import AbstractContextManager
from enum import StrEnum
from functools import cache

from markupsafe import Markup

from scopa_learn import art
from scopa_learn.game import Card, Rules
from scopa_learn.game.decks import Deck, card_names, deck_in_sight
from scopa_learn.game.matta import PLAIN, value_of
from scopa_learn.i18n import _, language, set_language


class Look(StrEnum):
    CORNERS = "corners"
    PLAIN = "plain"  # as real Italian cards are
    FRENCH = "french"
    SPANISH = "spanish"
    SPANISH_PLAIN = "spanish-plain"
    TUNISIAN = "tunisian"

    @property
    def deck(self) -> Deck:
        return _DECKS[self]

    @property
    def is_french(self) -> bool:
        return self.deck.has_french_suits

    def in_game(self, rules: Rules) -> "Look":
        """The look that a game is shown in, for someone who has chosen this one."""
        chosen = _CHOSEN.get(self, self)
        if rules.deck.has_french_suits:
            return Look(rules.deck)
        return _IN_SPANISH.get(chosen, chosen) if rules.deck is Deck.SPANISH else chosen


CHOICES = Look.CORNERS, Look.PLAIN, Look.FRENCH  # a learner's. The others come with a game
_IN_SPANISH = {Look.CORNERS: Look.SPANISH, Look.PLAIN: Look.SPANISH_PLAIN}
_CHOSEN = {Look.SPANISH: Look.CORNERS, Look.SPANISH_PLAIN: Look.PLAIN, Look.TUNISIAN: Look.FRENCH}
_DECKS = {
    Look.CORNERS: Deck.ITALIAN,
    Look.PLAIN: Deck.ITALIAN,
    Look.FRENCH: Deck.FRENCH,
    Look.SPANISH: Deck.SPANISH,
    Look.SPANISH_PLAIN: Deck.SPANISH,
    Look.TUNISIAN: Deck.TUNISIAN,
}


def named_as(look: Look | None) -> AbstractContextManager[None]:
    """Within the block, cards are called what `look` shows. None leaves their names as they are."""
    return card_names(Look(look).deck if look else deck_in_sight())


def named_look() -> Look:
    """A look that shows the cards as they are named just now."""
    return next(look for look in Look if look.deck is deck_in_sight())


def italian_name(card: Card) -> str:
    """What an Italian calls the card, whatever the page's language."""
    spoken = language()
    set_language("it")
    try:
        return f"{card.name}"
    finally:
        set_language(spoken)


def name_of(card: Card, matta_value: int = PLAIN) -> str:
    """The card's name, with what it counts for if it is the matta and stands for another value."""
    if value_of(card, matta_value) == card.value:
        return card.name
    return _("{card} (counts as {value})").format(card=card.name, value=matta_value)


@cache
def face(card: Card | str | None, look: str = Look.CORNERS, matta_value: int = PLAIN) -> Markup:
    """The picture of a card, or of its back for None. Whatever holds it gives it its name."""
    symbols = ["back"] if card is None else art.symbols_of(str(Card.of(card)), Look(look))
    uses = "".join(f'<use href="#sl-{symbol}"/>' for symbol in symbols)
    if card is not None and value_of(Card.of(card), matta_value) != Card.of(card).value:
        uses += art.matta_seal(matta_value)
    return Markup(
        f'<svg class="sl-face" viewBox="0 0 {art.WIDTH} {art.HEIGHT}" aria-hidden="true">{uses}</svg>'
    )
