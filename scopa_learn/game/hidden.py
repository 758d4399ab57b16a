"""Making up where the hidden cards lie: at random, or by each seat's chance of holding each card."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Protocol, TypeAlias

from scopa_learn.game.cards import Card, Cards
from scopa_learn.game.errors import ImpossiblePosition, ScopaError
from scopa_learn.i18n import _

NO_HAND = -1  # in place of a seat: the stock, or out of play
# How far the chances may be from adding up, in cards. Below a half, rounding them still fills every hand.
_SLACK = 0.4
_TINY = 1e-9
# How many layouts are tried for one that fits. Beliefs are slow to draw from, and may allow none that does.
_TRIES, _TRIES_BY_BELIEFS = 20_000, 100

_Shares: TypeAlias = dict[Card, dict[int, float]]  # each card's chance of being at each seat


class HandChances(Protocol):
    """Anything that says who probably holds what, as the coach's beliefs do."""

    def holds(self, seat: int, card: Card) -> float: ...


def filled(hands: Iterable[Cards], sizes: Iterable[int], spare: Iterator[Card]) -> list[Cards]:
    """The hands, each made up to its size with the next `spare` cards."""
    return [hand.plus(islice(spare, size - len(hand))) for hand, size in zip(hands, sizes, strict=False)]


def layout(
    unseen: Cards,
    known: Sequence[Cards],
    sizes: Sequence[int],
    fits: Callable[[Sequence[Cards]], bool],
    beliefs: HandChances | None,
    shuffler: random.Random,
) -> tuple[tuple[Cards, ...], list[Card]]:
    """The `known` hands filled up to their `sizes` in a way that `fits`, and the cards left over."""
    cards = list(unseen)
    hidden = {seat: size for seat, size in enumerate(sizes) if not known[seat]}
    for tried in range(_TRIES):
        shuffler.shuffle(cards)
        if beliefs is not None and tried < _TRIES_BY_BELIEFS:
            seats = draw_seats(cards, hidden, beliefs, shuffler)
            shuffler.shuffle(cards)  # the first order had a say in which cards were left for the stock
            cards.sort(key={card: (seat == NO_HAND, seat) for card, seat in seats.items()}.__getitem__)
        spare = iter(cards)
        if fits(hands := tuple(filled(known, sizes, spare))):
            return hands, list(spare)
    raise ImpossiblePosition(_("With the cards that are left, a hidden hand would have been declared."))


def draw_seats(
    cards: Sequence[Card], sizes: Mapping[int, int], beliefs: HandChances, shuffler: random.Random
) -> dict[Card, int]:
    """A seat or `NO_HAND` for each of the shuffled `cards`, so that each seat gets as many as `sizes` says.

    Dealing card by card would bend the chances as the hands fill up. This is dependent rounding: chance is
    moved round a ring of cards and seats, which changes no total and no average, until each is 0 or 1.
    """
    shares, seats = _shares(cards, sizes, beliefs), {}

    def update(card: Card, seat: int, share: float) -> None:
        shares[card][seat] = share
        if not _TINY < share < 1 - _TINY:
            if round(shares[card].pop(seat)):
                seats[card] = seat
            if not shares[card]:
                del shares[card]

    for card, row in list(shares.items()):
        for seat, share in list(row.items()):
            update(card, seat, share)
    while shares:
        ring = _ring(shares)
        now = [shares[card][seat] for card, seat in ring]
        if len(ring) == 1:
            update(*ring[0], round(now[0]))
            continue
        up = min(1 - max(now[::2]), *now[1::2])
        down = min(1 - max(now[1::2]), *now[::2])
        shift = up if shuffler.random() * (up + down) < down else -down
        for (card, seat), share in zip(ring, now, strict=True):
            update(card, seat, share + shift)
            shift = -shift
    return seats


def _shares(cards: Sequence[Card], sizes: Mapping[int, int], beliefs: HandChances) -> _Shares:
    """The chances in `beliefs`. Raises unless they add up to one for each card, and to each hand's size."""
    if not hasattr(beliefs, "holds"):
        raise TypeError(f"Expected beliefs such as advise(view).beliefs, not {type(beliefs).__name__}.")
    shares = {card: {seat: beliefs.holds(seat, card) for seat in sizes} for card in cards}
    for row in shares.values():
        row[NO_HAND] = max(0, 1 - sum(row.values()))
    wanted = {**sizes, NO_HAND: len(cards) - sum(sizes.values())}
    error = sum(abs(sum(row.values()) - 1) for row in shares.values())
    error += sum(abs(sum(row[seat] for row in shares.values()) - size) for seat, size in wanted.items())
    if error > _SLACK or not all(0 <= share <= 1 for row in shares.values() for share in row.values()):
        raise ScopaError(
            _("These beliefs are not about this view: their chances do not add up to the hidden hands.")
        )
    return shares


def _ring(shares: _Shares) -> list[tuple[Card, int]]:
    """Pairs of a card and a seat, each linked to the next by its seat and by its card in turn.

    Where the chances did not quite add up, the walk meets a dead end. It then gives that pair alone.
    """
    card = next(iter(shares))
    seat = next(iter(shares[card]))
    path = [(card, seat)]
    left_at: dict[Card | int, int] = {card: 0}
    while True:
        reached: Card | int
        if len(path) % 2:
            reached = seat
            onward = ((other, seat) for other, row in shares.items() if seat in row and other is not card)
        else:
            reached = card
            onward = ((card, other) for other in shares[card] if other != seat)
        if reached in left_at:
            return path[left_at[reached] :]
        if (pair := next(onward, None)) is None:
            return path[-1:]
        left_at[reached] = len(path)
        path.append(pair)
        card, seat = pair
