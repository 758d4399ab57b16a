"""One entry of the reference."""

from dataclasses import dataclass

from scopa_learn.game import Card, Cards, Rules, captures
from scopa_learn.game.house_rules import HOUSE_RULES
from scopa_learn.i18n import _


@dataclass(frozen=True, slots=True)
class Example:
    """A card played on a table. The engine says what it takes, so that the picture cannot be wrong."""

    played: str
    lying: str
    game: str = "scopa"

    @property
    def card(self) -> Card:
        return Card.of(self.played)

    @property
    def table(self) -> Cards:
        return Cards.of(self.lying)

    @property
    def outcome(self) -> str:
        options = captures(Rules.preset(self.game), self.card, self.table)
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
    is_italian = is_local_rule = False

    @property
    def heading(self) -> str:
        return _(self.title)

    @property
    def pictures(self) -> Cards:
        return Cards.in_order(self.cards)


@dataclass(frozen=True, slots=True)
class LocalRule(Entry):
    """A way in which some tables play a game differently, and the `switch` of `Rules` that gives it."""

    switch: str = ""
    is_local_rule = True

    def setting(self, usual: Rules) -> str:
        """How to play it that way, starting from the `usual` rules."""
        if not self.switch:
            return _("No house rule gives this.")
        if self.switch == "target":
            return _("In a new match, set the target.")
        [rule] = (rule for rule in HOUSE_RULES if rule.switch == self.switch)
        text = (
            _("Turn off the house rule “{rule}”.")
            if rule.is_on(usual)
            else _("Turn on the house rule “{rule}”.")
        )
        return text.format(rule=_(rule.title))


class Term(Entry):
    """An entry of the glossary, whose title is an Italian word in every language."""

    is_italian = True

    @property
    def heading(self) -> str:
        return self.title
