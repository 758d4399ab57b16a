"""What a card can take, and when that is a scopa. This is the one place where that is decided.

The rest of the package relies on one thing: the four cards of a value capture alike.
"""

from collections.abc import Iterable, Iterator, Sequence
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
from scopa_learn.game.moves import Move
from scopa_learn.game.rules import Rules, require_rules

FIFTEEN = 15


def captures(rules: Rules, card: CardLike, table: CardsLike) -> list[Cards]:
    """The sets of table cards that `card` may take, smallest first. If there are none, it is discarded."""
    require_rules(rules)
    card, table = Card.of(card), Cards.of(table)
    require_distinct([card], table)
    return capture_options(rules, card, table)


def capture_options(rules: Rules, card: Card, table: Cards) -> list[Cards]:
    """What `captures` gives, but quickly: `table` must be sorted, and nothing is checked."""
    if takes_all(rules, card, table):
        return [table] if table else []
    sums = sets_adding_up(table, sum_needed(rules, card))
    options = [taken for taken in sums if not forbidden_by(rules, card, taken, table)]
    if options and (rules.fewest_cards or must_take_single(rules, options)):
        return [taken for taken in options if len(taken) == len(options[0])]
    return options


def legal_moves(rules: Rules, hand: Iterable[Card], table: Cards) -> list[Move]:
    """Every move of `hand`. A card that can capture must, but any card may be played."""
    return [Move(card, taken) for card in hand for taken in capture_options(rules, card, table) or [NO_CARDS]]


def sum_needed(rules: Rules, card: Card) -> int:
    """What the cards taken by `card` must add up to."""
    return FIFTEEN - card.value if rules.fifteen else card.value


def takes_all(rules: Rules, card: Card, table: Cards) -> bool:
    """Whether this is the ace of Asso piglia tutto, with no other ace in its way."""
    return rules.ace_takes_all and card.value == ACE and not table.of_value(ACE)


def must_take_single(rules: Rules, options: Sequence[Cards]) -> bool:
    """Whether a matching card among a card's `options`, smallest first, rules out the sums."""
    return rules.single_first and not rules.fifteen and len(options[0]) == 1


def forbidden_by(rules: Rules, card: Card, taken: Cards, table: Cards) -> HouseRule | None:
    """The house rule that forbids this capture, if any does."""
    return next((rule for rule in in_force(rules) if rule.forbids and rule.forbids(card, taken, table)), None)


def sweep_scores(rules: Rules, *, last_card: bool) -> bool:
    """Whether a sweep is a scopa. `last_card` means that it is made with the very last of the round."""
    return rules.last_play_scopa or not last_card


def is_scopa(rules: Rules, move: Move, table: Cards, *, last_card: bool) -> bool:
    """Whether a legal move scores a scopa."""
    is_sweep = 0 < len(move.taken) == len(table) and not takes_all(rules, move.card, table)
    return is_sweep and sweep_scores(rules, last_card=last_card)


def sweepers(rules: Rules, cards: Iterable[Card], table: Cards, *, last_card: bool = False) -> Cards:
    """Those of `cards` that would score a scopa on `table`, in the order given."""
    total = table.total
    return Cards(
        card
        for card in cards
        if (sum_needed(rules, card) == total or takes_all(rules, card, table))  # spares listing the captures
        and table in capture_options(rules, card, table)
        and is_scopa(rules, Move(card, table), table, last_card=last_card)
    )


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
