"""The forty cards, and groups of them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import total_ordering
from itertools import chain, filterfalse
from operator import attrgetter
from typing import TypeAlias

from scopa_learn.game.decks import Deck, by_deck, deck_in_sight
from scopa_learn.game.errors import ImpossiblePosition, UnreadableNotation
from scopa_learn.i18n import N_, _, joined

ACE, FANTE, CAVALLO, RE = 1, 8, 9, 10
_MADE: dict[int, Card] = {}
_INDEX = attrgetter("index")


class Suit(StrEnum):
    """The value is the letter used in notation: denari, coppe, spade, bastoni."""

    COINS = "d"
    CUPS = "c"
    SWORDS = "s"
    CLUBS = "b"

    @property
    def label(self) -> str:
        if deck_in_sight() is Deck.SPANISH:
            return _SPANISH_SUITS[self]
        return by_deck(_(_SUIT_NAMES[self]), _FRENCH_PIPS[self])


_SUIT_NAMES = dict(zip(Suit, (N_("coins"), N_("cups"), N_("swords"), N_("clubs")), strict=True))
_SPANISH_SUITS = dict(zip(Suit, ("oros", "copas", "espadas", "bastos"), strict=True))
_RANK_NAMES = {
    Deck.ITALIAN: {ACE: N_("Ace"), FANTE: N_("Fante"), CAVALLO: N_("Cavallo"), RE: N_("Re")},
    Deck.SPANISH: {ACE: N_("As"), FANTE: N_("Sota"), CAVALLO: N_("Caballo"), RE: N_("Rey")},
    Deck.FRENCH: {ACE: N_("Ace"), FANTE: N_("Jack"), CAVALLO: N_("Queen"), RE: N_("King")},
    Deck.TUNISIAN: {ACE: N_("Ace"), FANTE: N_("Queen"), CAVALLO: N_("Jack"), RE: N_("King")},
}
_FRENCH_PIPS = dict(zip(Suit, "♦♥♠♣", strict=True))
# Whole names, since "clubs" alone is one English word for two suits.
_FRENCH_NAMES = {
    Suit.COINS: N_("{rank} of diamonds"),
    Suit.CUPS: N_("{rank} of hearts"),
    Suit.SWORDS: N_("{rank} of spades"),
    Suit.CLUBS: N_("{rank} of clubs"),
}


def same_face(value: int, old: Deck, new: Deck) -> int:
    """What a card worth `value` in one deck is worth in another: Tunisians swap Queen and Jack."""
    is_reversed = (old is Deck.TUNISIAN) != (new is Deck.TUNISIAN)
    return FANTE + CAVALLO - value if is_reversed and value in (FANTE, CAVALLO) else value


def same_faces(cards: Cards, old: Deck, new: Deck) -> Cards:
    """The cards of the `new` deck that show the same pictures."""
    return Cards(Card(same_face(card.value, old, new), card.suit) for card in cards)


def rank_name(value: int) -> str:
    """What players call a card of this value: "Ace", "5", "Cavallo", or "Queen" on French faces."""
    names = _RANK_NAMES[deck_in_sight()]
    return _(names[value]) if value in names else str(value)


@total_ordering
@dataclass(frozen=True, slots=True, init=False, repr=False, eq=False)
class Card:
    """One card. Cards sort by value, then by suit; `index` is that place, from 0 to 39.

    There is only one object for each card, which makes groups of them quick to compare and to hash.
    A `set` of cards therefore has no fixed order: sort it with `Cards.of`.
    """

    value: int
    suit: Suit
    index: int

    def __new__(cls, value: int, suit: Suit) -> Card:
        if value not in range(ACE, RE + 1) or suit not in _SUIT_NAMES:
            raise _unreadable(f"{value}{suit}")
        index = 4 * (value - 1) + list(Suit).index(suit)
        if index not in _MADE:
            _MADE[index] = object.__new__(cls)
            for name, part in (("value", value), ("suit", Suit(suit)), ("index", index)):
                object.__setattr__(_MADE[index], name, part)
        return _MADE[index]

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (self.value, self.suit)

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index if isinstance(other, Card) else NotImplemented

    @staticmethod
    def of(card: CardLike) -> Card:
        """The card itself, or the one that notation such as "7d" names."""
        if isinstance(card, Card):
            return card
        if isinstance(card, str) and (known := _BY_NOTATION.get(card.strip().lower())):
            return known
        raise _unreadable(card)

    @property
    def name(self) -> str:
        if deck_in_sight() is Deck.SPANISH:
            return joined(" de ", [rank_name(self.value), self.suit.label])
        text = by_deck(N_("{rank} of {suit}"), _FRENCH_NAMES[self.suit])
        return _(text).format(rank=rank_name(self.value), suit=self.suit.label)

    def __str__(self) -> str:
        return f"{self.value}{self.suit}"

    def __repr__(self) -> str:
        return f'Card.of("{self}")'

    def _repr_svg_(self) -> str:
        from scopa_learn import art  # only when a picture is wanted, as it is slow to import

        return art.card_svg(str(self), label=self.name)


def _unreadable(text: object) -> UnreadableNotation:
    return UnreadableNotation(
        _(
            "{text} is not a card. Write a value from 1 to 10 and a suit letter (d, c, s or b), as in 7d."
        ).format(text=repr(text)[:40])
    )


CardLike: TypeAlias = Card | str
CardsLike: TypeAlias = CardLike | Iterable[CardLike]


class Cards(tuple[Card, ...]):
    """Distinct cards that print as notation and draw themselves in a notebook."""

    __slots__ = ()

    @staticmethod
    def in_order(cards: CardsLike) -> Cards:
        """Read cards and keep their order, as a stock needs."""
        if isinstance(cards, str):
            cards = re.findall(r"[^\s,+]+", cards)
        elif not isinstance(cards, Iterable):
            cards = [cards]
        found = Cards(map(Card.of, cards))
        require_distinct(found)
        return found

    @staticmethod
    def of(cards: CardsLike) -> Cards:
        """Read cards such as "3s 4b", and sort them."""
        return _sorted(Cards.in_order(cards))

    def plus(self, more: Iterable[Card]) -> Cards:
        return Cards(sorted((*self, *more), key=_INDEX))

    def without(self, gone: Iterable[Card]) -> Cards:
        return Cards(filterfalse(set(gone).__contains__, self))

    def of_value(self, value: int) -> Cards:
        return Cards([card for card in self if card.value == value])

    def of_suit(self, suit: Suit) -> Cards:
        return Cards([card for card in self if card.suit is suit])

    @property
    def total(self) -> int:
        return sum(card.value for card in self)

    @property
    def names(self) -> str:
        """The cards in words: "3 of swords and 4 of clubs"."""
        names = [card.name for card in self]
        if len(names) < 2:
            return joined("", names)
        return _("{several} and {last}").format(several=joined(", ", names[:-1]), last=names[-1])

    @property
    def addition(self) -> str:
        """The values as a sum: "3 + 4"."""
        return " + ".join(str(card.value) for card in self)

    def __contains__(self, card: object) -> bool:
        return tuple.__contains__(self, Card.of(card) if isinstance(card, str) else card)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        reader = "of" if self == _sorted(self) else "in_order"
        return f'Cards.{reader}("{self}")'

    def _repr_svg_(self) -> str:
        from scopa_learn import art

        return art.rows_svg([("", [str(card) for card in self])], label=self.names)


def _sorted(cards: Iterable[Card]) -> Cards:
    return Cards(sorted(cards, key=_INDEX))


def require_distinct(*groups: Iterable[Card]) -> None:
    """Raise `ImpossiblePosition` if a card is in two places."""
    seen: set[Card] = set()
    for card in chain(*groups):
        if card in seen:
            message = _("The {card} ({notation}) appears twice, but the deck has only one.")
            raise ImpossiblePosition(message.format(card=card.name, notation=card))
        seen.add(card)


DECK = Cards(Card(value, suit) for value in range(ACE, RE + 1) for suit in Suit)
NO_CARDS: Cards = Cards()
_BY_NOTATION = {str(card): card for card in DECK}
SETTEBELLO = Card.of("7d")
RE_BELLO = Card.of("10d")
