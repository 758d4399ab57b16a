"""What a card can take, and when that is a scopa. This is the one place where that is decided.

The rest of the package relies on one thing: cards that count for the same value capture alike.
`matta_value` is what the 7 of cups counts for just now, as a round or a view gives it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum, auto
from functools import lru_cache
from itertools import permutations

from scopa_learn.game.cards import (
    ACE,
    DECK,
    NO_CARDS,
    Card,
    CardLike,
    Cards,
    CardsLike,
    Suit,
    require_distinct,
)
from scopa_learn.game.house_rules import HouseRule, in_force
from scopa_learn.game.matta import MATTA, PLAIN, as_counted, as_printed, read_matta_value, total_of, value_of
from scopa_learn.game.moves import Move
from scopa_learn.game.rules import Rules, require_rules

FIFTEEN = 15


class CaptureKind(StrEnum):
    """Why a capture is legal."""

    SAME_VALUE = auto()
    SUM = auto()
    FIFTEEN = auto()
    ACE = auto()  # it takes the whole table, or on an empty one itself


def captures(rules: Rules, card: CardLike, table: CardsLike, matta_value: int = PLAIN) -> list[Cards]:
    """The sets of table cards that `card` may take, smallest first. If there are none, it is discarded."""
    require_rules(rules)
    card, table = Card.of(card), Cards.of(table)
    require_distinct([card], table)
    return capture_options(rules, card, table, read_matta_value(rules, matta_value))


def capture_options(rules: Rules, card: Card, table: Cards, matta_value: int = PLAIN) -> list[Cards]:
    """What `captures` gives, but quickly: `table` must be sorted, and nothing is checked."""
    if matta_value != PLAIN and (card is MATTA or MATTA in table):
        (card,), table = as_counted([card], matta_value), as_counted(table, matta_value)
        return list(map(as_printed, capture_options(rules, card, table)))
    if takes_all(rules, card, table):
        return [table] if table else []
    options: list[Cards] = []
    for total in sums_wanted(rules, card.value):
        found = sets_adding_up(table, total)
        if found and (sums := _allowed(rules, card, found, table)):
            if total == card.value and rules.single_first and len(sums[0]) == 1:
                sums = _smallest(sums)
            options = sorted(options + sums, key=len) if options else sums
    return _smallest(options) if rules.fewest_cards else options


def _allowed(rules: Rules, card: Card, sums: Iterable[Cards], table: Cards) -> list[Cards]:
    for forbids in _bans(rules):
        sums = [taken for taken in sums if not forbids(card, taken, table)]
    return list(sums)


@lru_cache(maxsize=256)
def _bans(rules: Rules) -> list[Callable[[Card, Cards, Cards], bool]]:
    return [rule.forbids for rule in in_force(rules) if rule.forbids]


def _smallest(options: list[Cards]) -> list[Cards]:
    return [taken for taken in options if len(taken) == len(options[0])]


def legal_moves(rules: Rules, hand: Iterable[Card], table: Cards, matta_value: int = PLAIN) -> list[Move]:
    """Every move of `hand`. A card that can capture must, but any card may be played."""
    return [
        Move(card, taken)
        for card in hand
        for taken in capture_options(rules, card, table, matta_value) or [NO_CARDS]
    ]


def sums_wanted(rules: Rules, value: int) -> tuple[int, ...]:
    """What the cards taken by a card of this value may add up to."""
    if rules.fifteen:
        return (FIFTEEN - value,)
    return (value, FIFTEEN - value) if rules.also_fifteen else (value,)


def takes_all(rules: Rules, card: Card, table: Cards, matta_value: int = PLAIN) -> bool:
    """Whether this is the ace of Asso piglia tutto, with no other ace in its way."""
    return (
        rules.ace_takes_all
        and value_of(card, matta_value) == ACE
        and all(value_of(other, matta_value) != ACE for other in table)
    )


def takes_itself(rules: Rules, card: Card, table: Cards, matta_value: int = PLAIN) -> bool:
    """Whether `card` goes to the pile though it takes nothing. That counts as a capture."""
    return rules.ace_takes_itself and not table and takes_all(rules, card, table, matta_value)


def capture_kind(rules: Rules, move: Move, table: Cards, matta_value: int = PLAIN) -> CaptureKind | None:
    """Why a legal move captures, or None if its card stays on the table."""
    if not move.taken and not takes_itself(rules, move.card, table, matta_value):
        return None
    if takes_all(rules, move.card, table, matta_value):
        return CaptureKind.ACE
    if total_of(move.taken, matta_value) != value_of(move.card, matta_value):
        return CaptureKind.FIFTEEN
    return CaptureKind.SAME_VALUE if len(move.taken) == 1 else CaptureKind.SUM


def forbidden_by(rules: Rules, card: Card, taken: Cards, table: Cards) -> HouseRule | None:
    """The house rule that forbids this capture, if any does. The cards are given `as_counted`."""
    return next((rule for rule in in_force(rules) if rule.forbids and rule.forbids(card, taken, table)), None)


def sweep_scores(rules: Rules, *, last_card: bool) -> bool:
    """Whether a sweep is a scopa. `last_card` means that it is made with the very last of the round."""
    return rules.last_play_scopa or not last_card


def is_scopa(rules: Rules, move: Move, table: Cards, *, last_card: bool, matta_value: int = PLAIN) -> bool:
    """Whether a legal move scores a scopa."""
    return (
        0 < len(move.taken) == len(table)
        and (rules.ace_sweep_scores or not takes_all(rules, move.card, table, matta_value))
        and sweep_scores(rules, last_card=last_card)
    )


def sweepers(
    rules: Rules, cards: Iterable[Card], table: Cards, *, last_card: bool = False, matta_value: int = PLAIN
) -> Cards:
    """Those of `cards` that would score a scopa on `table`, in the order given."""
    fitting = _values_wanting(rules, total_of(table, matta_value))  # spares listing the captures
    return Cards(
        card
        for card in cards
        if (matta_value if card is MATTA else card.value) in fitting
        and table in capture_options(rules, card, table, matta_value)
        and is_scopa(rules, Move(card, table), table, last_card=last_card, matta_value=matta_value)
    )


def _values_wanting(rules: Rules, total: int) -> tuple[int, ...]:
    """The values that might take cards of this total. If a value wants a total, that total wants it too."""
    return (*sums_wanted(rules, total), ACE) if rules.ace_takes_all else sums_wanted(rules, total)


@lru_cache(maxsize=64)
def like_takes_like(rules: Rules) -> bool:
    """Whether every card can take another of its own value."""
    pairs = zip(DECK.of_suit(Suit.CUPS), DECK.of_suit(Suit.SWORDS), strict=True)
    return all(captures(rules, card, twin) for card, twin in pairs)


@lru_cache(maxsize=64)
def ranks_pair_up(rules: Rules) -> bool:
    """Whether a card takes a lone card of its own value and of no other, as the counting of pairs assumes."""
    pairs = permutations(DECK.of_suit(Suit.CUPS), 2)
    return like_takes_like(rules) and not any(captures(rules, card, other) for card, other in pairs)


@lru_cache(maxsize=2048)  # a search meets the same table again and again
def sets_adding_up(table: Cards, total: int) -> tuple[Cards, ...]:
    return tuple(sorted(map(Cards, _sums(table, total)), key=len))


def _sums(cards: Sequence[Card], total: int) -> Iterator[tuple[Card, ...]]:
    """Every set of `cards`, which are sorted, that adds up to `total`."""
    for place, card in enumerate(cards):
        if card.value > total:
            return
        if card.value == total:
            yield (card,)
        else:
            for rest in _sums(cards[place + 1 :], total - card.value):
                yield (card, *rest)
