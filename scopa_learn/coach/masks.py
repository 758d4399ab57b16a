"""Cards and moves as the integers that compiled code works on, and back."""

from collections.abc import Iterable
from functools import lru_cache

from scopa_learn.game import DECK, Card, Cards, Move

DECK_SIZE = len(DECK)


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card.index for card in cards)


def cards_of(mask: int) -> Cards:
    return Cards(card for card in DECK if mask >> card.index & 1)


def code_of(move: Move) -> int:
    """A move as one integer: the index of the card played, above the mask of those taken."""
    return move.card.index << DECK_SIZE | mask_of(move.taken)


@lru_cache(maxsize=4096)
def move_of(code: int) -> Move:
    return Move(DECK[code >> DECK_SIZE], cards_of(code))
