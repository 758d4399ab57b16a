"""Which deck is in sight, so that the Cavallo of cups may be called the Queen of hearts."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import StrEnum, auto
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Wordings: TypeAlias = str | tuple[str, ...]  # one for any deck, or one for Italian faces and one for French


class Deck(StrEnum):
    """A set of names for the forty cards."""

    ITALIAN = auto()
    SPANISH = auto()
    FRENCH = auto()  # the Jack is 8 and the Queen 9
    TUNISIAN = auto()  # French suits, but the Queen is 8 and the Jack 9

    @property
    def has_french_suits(self) -> bool:
        return self in (Deck.FRENCH, Deck.TUNISIAN)


# Not a global, since a lesson keeps its own deck whichever the learner has chosen.
_in_sight = ContextVar("deck", default=Deck.ITALIAN)


@contextmanager
def card_names(deck: Deck) -> Iterator[None]:
    """Name the cards as those of `deck` within the block, and in any task that it starts."""
    token = _in_sight.set(deck)
    try:
        yield
    finally:
        _in_sight.reset(token)


def deck_in_sight() -> Deck:
    """The deck that names the cards just now. Outside `card_names` it is Italian."""
    return _in_sight.get()


def by_deck(italian: T, french: T) -> T:
    """Whichever of the two fits the suits in sight. The Spanish suits are the Italian ones."""
    return french if deck_in_sight().has_french_suits else italian


def for_deck(wordings: Wordings) -> str:
    """The wording that fits the cards in sight."""
    return wordings if isinstance(wordings, str) else by_deck(*wordings)
