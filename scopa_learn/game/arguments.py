"""Checking a seed, and the arguments of a position that is set up by hand."""

import operator
import random
from collections.abc import Mapping, Sequence, Set
from numbers import Integral

from scopa_learn.game.cards import NO_CARDS, Cards, CardsLike
from scopa_learn.game.errors import ImpossiblePosition, ScopaError
from scopa_learn.game.rules import REDEAL_SIZE, Rules
from scopa_learn.i18n import _


def read_groups(groups: Sequence[CardsLike] | None, length: int, name: str) -> tuple[Cards, ...]:
    """One group of cards for each seat or side; all empty when not given."""
    if groups is None:
        return (NO_CARDS,) * length
    _require_length(groups, length, name)
    return tuple(map(Cards.of, groups))


def read_counts(counts: Sequence[int] | None, length: int, name: str) -> tuple[int, ...]:
    """One count for each seat or side; all zero when not given."""
    if counts is None:
        return (0,) * length
    _require_length(counts, length, name)
    if not all(type(count) is int and count >= 0 for count in counts):
        raise ImpossiblePosition(_("{name} must hold whole numbers, none below zero.").format(name=name))
    return tuple(counts)


def read_number(number: int, limit: int, name: str) -> int:
    """A number from 0 up to but not including `limit`, such as a seat or a side. It may be numpy's."""
    is_whole = type(number) is int or (isinstance(number, Integral) and not isinstance(number, bool))
    if not is_whole or not 0 <= number < limit:
        raise ImpossiblePosition(
            _("{name} must be a number from 0 to {last}, not {value}.").format(
                name=name, last=limit - 1, value=repr(number)[:40]
            )
        )
    return int(number)


def read_last_capture(rules: Rules, side: int | None) -> int | None:
    return None if side is None else read_number(side, rules.sides, "last_capture")


def read_whole_seed(seed: int) -> int:
    """Any whole number, numpy's included, as a plain int."""
    try:
        return operator.index(seed)
    except TypeError:
        raise ScopaError(
            _("seed must be a whole number, not {value}.").format(value=repr(seed)[:40])
        ) from None


def seeded(seed: int | None) -> random.Random:
    """A source of chance. `Random` itself refuses numpy's numbers, such as a seed from a data frame."""
    return random.Random(int(seed) if isinstance(seed, Integral) else seed)


def require_whole_deals(rules: Rules, stock_size: int) -> None:
    if stock_size and not rules.has_stock:
        raise ImpossiblePosition(
            _("{game} deals every card at once, so it has no stock.").format(game=rules.title)
        )
    if stock_size % (REDEAL_SIZE * rules.players):
        raise ImpossiblePosition(
            _("A stock of {size} cannot be dealt three cards each to {players} players.").format(
                size=stock_size, players=rules.players
            )
        )


def _require_length(entries: Sequence[object], length: int, name: str) -> None:
    # A set or a dict would be read in an order that its maker did not mean.
    if isinstance(entries, str | Set | Mapping) or not hasattr(entries, "__len__") or len(entries) != length:
        raise ImpossiblePosition(
            _("{name} must be a list of {length} entries in this game.").format(name=name, length=length)
        )
