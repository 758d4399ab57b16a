"""Sets of cards as integers: bit `card.index` is set for each card, so a value owns four bits in a row.

A set of values is a mask of the coins of those values, so that it lines up with masks of cards.
`matta` is the value that the 7 of cups stands for, or 0 while it is itself.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import extending, types
from numba.core.cgutils import false_bit

from scopa_learn.coach.masks import mask_of
from scopa_learn.game import DECK, SETTEBELLO, Suit
from scopa_learn.game.cards import RE_BELLO
from scopa_learn.game.matta import MATTA

Function = TypeVar("Function", bound=Callable[..., Any])

# Compiled code allocates nothing, so it can do without reference counts, which cost more than the game does.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def jitted(function: Function) -> Function:
    """Let compiled code call `function`."""
    return cast(Function, cast(Any, extending).register_jitable(**OPTIONS)(function))


def inlined(function: Function) -> Function:
    """Like `jitted`, for a function so small and so often used that calling it would be a waste."""
    return cast(Function, cast(Any, extending).register_jitable(**OPTIONS, forceinline=True)(function))


ALL = mask_of(DECK)
COINS = mask_of(DECK.of_suit(Suit.COINS))
SIXES, SEVENS, KINGS = (mask_of(DECK.of_value(value)) for value in (6, 7, 10))
SETTEBELLO_BIT, RE_BELLO_BIT, MATTA_BIT = mask_of([SETTEBELLO]), mask_of([RE_BELLO]), mask_of([MATTA])
_MATTA = MATTA.index
_ONES, _TWOS, _FOURS, _EIGHTS = (mask_of(card for card in DECK if card.value & bit) for bit in (1, 2, 4, 8))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """A function of one integer that is written straight into its caller, so it takes no time to compile."""

    def typed(_context: Any, _number: Any) -> Any:
        return types.int64(types.int64), lambda _target, builder, _types, args: emit(builder, args[0])

    return cast(Callable[[int], int], cast(Any, extending).intrinsic(typed))


count = _instruction(lambda code, mask: code.ctpop(mask))
lowest = _instruction(lambda code, mask: code.cttz(mask, false_bit))
highest = _instruction(lambda code, mask: code.sub(mask.type(63), code.ctlz(mask, false_bit)))


@jitted
def value_of(card: int) -> int:
    return (card >> 2) + 1


@inlined
def plays_as(card: int, matta: int) -> int:
    """The value that a card has in play."""
    return matta if matta and card == _MATTA else value_of(card)


@inlined
def coin_of(value: int) -> int:
    """The set of one value, from 1 to 10."""
    return 1 << 4 * (value - 1)


@inlined
def of_values(values: int, matta: int) -> int:
    """The cards that play as one of `values`."""
    if matta:
        return values * 15 & ~MATTA_BIT | (MATTA_BIT if values & coin_of(matta) else 0)
    return values * 15


@inlined
def values_of(cards: int, matta: int) -> int:
    """The values that `cards` play as."""
    if matta and cards & MATTA_BIT:
        return values_in(cards ^ MATTA_BIT) | coin_of(matta)
    return values_in(cards)


@inlined
def total_with(cards: int, matta: int) -> int:
    """What `cards` add up to in play."""
    return total_of(cards) + (matta - value_of(_MATTA) if matta and cards & MATTA_BIT else 0)


@jitted
def values_in(cards: int) -> int:
    """The printed values."""
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & COINS


@jitted
def total_of(cards: int) -> int:
    """The printed values added up, one binary digit at a time, which is quicker than card by card."""
    return (
        count(cards & _ONES)
        + 2 * count(cards & _TWOS)
        + 4 * count(cards & _FOURS)
        + 8 * count(cards & _EIGHTS)
    )


@jitted
def up_to(value: int) -> int:
    """Every card worth `value` or less, for a value from 0 to 15."""
    return (1 << 4 * value) - 1
