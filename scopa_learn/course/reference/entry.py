"""One entry of the reference."""

from dataclasses import dataclass

from scopa_learn.game import Card, Cards, Rules, captures
from scopa_learn.i18n import _


@dataclass(frozen=True, slots=True)
class Example:
    """A card played on a table. The engine says what it takes, so that the picture cannot be wrong."""

    played: str
    lying: str

    @property
    def card(self) -> Card:
        return Card.of(self.played)

    @property
    def table(self) -> Cards:
        return Cards.of(self.lying)

    @property
    def outcome(self) -> str:
        options = captures(Rules(), self.card, self.table)
        if not options:
            return _("It takes nothing, and stays.")
        told = (option.addition if len(option) > 1 else option.names for option in options)
        return _("It takes: {captures}.").format(captures=_(" or ").join(told))


@dataclass(frozen=True, slots=True)
class Entry:
    """A title and a text, in English until shown. `also` holds more words to find it by, and is not shown."""

    title: str
    text: str
    lesson: str = ""
    cards: str = ""
    example: Example | None = None
    also: str = ""
    is_italian = False

    @property
    def heading(self) -> str:
        return _(self.title)

    @property
    def pictures(self) -> Cards:
        return Cards.in_order(self.cards)


class Term(Entry):
    """An entry of the glossary, whose title is an Italian word in every language."""

    is_italian = True

    @property
    def heading(self) -> str:
        return self.title
