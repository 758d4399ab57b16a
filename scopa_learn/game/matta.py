"""The matta: the 7 of cups, which in Cirulla may stand for another value until it is captured."""

from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter

from scopa_learn.game.cards import ACE, RE, Card, Cards
from scopa_learn.game.errors import ImpossiblePosition
from scopa_learn.game.rules import Rules
from scopa_learn.i18n import _

MATTA = Card.of("7c")
PLAIN = MATTA.value  # what it counts for unless it stands for something else
VALUES = range(ACE, RE + 1)


def value_of(card: Card, matta_value: int) -> int:
    """What `card` counts for in a capture."""
    return matta_value if card is MATTA else card.value


def total_of(cards: Iterable[Card], matta_value: int) -> int:
    return sum([matta_value if card is MATTA else card.value for card in cards])


def best_use(rules: Rules, cards: Cards, worth: Callable[[list[int]], int]) -> tuple[int, int]:
    """The most that the values of `cards` are `worth`, and the lowest value of the matta that gives it."""
    choices = VALUES if rules.matta and MATTA in cards else [PLAIN]
    worths = {value: worth([value_of(card, value) for card in cards]) for value in choices}
    best = max(worths, key=worths.__getitem__)
    return (worths[best], best) if worths[best] else (0, PLAIN)


def as_counted(cards: Iterable[Card], matta_value: int) -> Cards:
    """The cards by value, with a stand-in for the matta, so that the rules of capture need not know of it."""
    counted = (_stand_in(matta_value) if card is MATTA else card for card in cards)
    return Cards(sorted(counted, key=attrgetter("value")))


def as_printed(cards: Iterable[Card]) -> Cards:
    """The real cards again. A stand-in must never leave `game`."""
    return Cards(sorted(MATTA if card.index == MATTA.index else card for card in cards))


@cache
def _stand_in(value: int) -> Card:
    card = object.__new__(Card)
    for name, part in (("value", value), ("suit", MATTA.suit), ("index", MATTA.index)):
        object.__setattr__(card, name, part)
    return card


def read_matta_value(rules: Rules, value: int) -> int:
    if type(value) is not int or value not in VALUES:
        raise ImpossiblePosition(
            _("The matta stands for a value from 1 to 10, not {value}.").format(value=repr(value)[:40])
        )
    if value != PLAIN and not rules.matta:
        raise ImpossiblePosition(_("This game has no matta."))
    return value
