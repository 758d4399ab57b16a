"""Cards as bits, and the count of a round on them: `game.score` is too slow for the leaves of a search.

Tests hold the two counts equal under every rule.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from scopa_learn.game import DECK, SETTEBELLO, Card, Cards, Point, Rules, Suit
from scopa_learn.game.cards import RE_BELLO
from scopa_learn.game.house_rules import SHORTEST_NAPOLA
from scopa_learn.game.points import PRIMIERA_VALUES


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card.index for card in cards)


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit


def card_of(bit: int) -> Card:
    return DECK[bit.bit_length() - 1]


def cards_of(mask: int) -> Cards:
    return Cards(map(card_of, bits_of(mask)))


SUITS = tuple(mask_of(DECK.of_suit(suit)) for suit in Suit)
VALUES = {value: mask_of(DECK.of_value(value)) for value in PRIMIERA_VALUES}
COINS = mask_of(DECK.of_suit(Suit.COINS))
SETTEBELLO_BIT = mask_of([SETTEBELLO])
_RE_BELLO_BIT = mask_of([RE_BELLO])


def strength(rules: Rules, point: Point) -> Callable[[int], int]:
    """What piles are compared by. The strongest alone wins the point, and no card weakens a pile."""
    if point is Point.PRIMIERA:
        return _primiera if rules.primiera == "points" else _sevens
    counted = {Point.CARDS: -1, Point.COINS: COINS, Point.SETTEBELLO: SETTEBELLO_BIT}[point]
    return lambda pile: (pile & counted).bit_count()


def points(rules: Rules, piles: Sequence[int], scope: Sequence[int]) -> list[int]:
    """One number a side."""
    totals = list(scope)
    for strengths in (
        [pile.bit_count() for pile in piles],
        [(pile & COINS).bit_count() for pile in piles],
        list(map(strength(rules, Point.PRIMIERA), piles)),
    ):
        best = max(strengths)
        if strengths.count(best) == 1:
            totals[strengths.index(best)] += 1
    for side, pile in enumerate(piles):
        totals[side] += bool(pile & SETTEBELLO_BIT) + bool(rules.re_bello and pile & _RE_BELLO_BIT)
        if rules.napola:
            totals[side] += _napola(pile & COINS)
    return totals


def margin(rules: Rules, totals: Sequence[int], side: int) -> int:
    """By how much `side` does better than the best of the others."""
    others = [*totals[:side], *totals[side + 1 :]]
    return min(others) - totals[side] if rules.a_perdere else totals[side] - max(others)


def _primiera(pile: int) -> int:
    best = [_best_in_suit(pile & suit) for suit in SUITS]
    return sum(best) if all(best) else 0


@lru_cache(maxsize=4096)
def _best_in_suit(cards: int) -> int:
    return max((PRIMIERA_VALUES[card.value] for card in cards_of(cards)), default=0)


def _sevens(pile: int) -> int:
    return (len(Suit) + 1) * (pile & VALUES[7]).bit_count() + (pile & VALUES[6]).bit_count()


@lru_cache(maxsize=1024)
def _napola(coins: int) -> int:
    run = next((place for place, bit in enumerate(bits_of(COINS)) if not coins & bit), COINS.bit_count())
    return run if run >= SHORTEST_NAPOLA else 0
