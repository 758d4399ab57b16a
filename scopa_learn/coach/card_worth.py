"""What the score sheet in force makes of single cards, for the players and the reasons that weigh them."""

from functools import lru_cache

from scopa_learn.game import DECK, Cards, Point, Rules, Suit
from scopa_learn.game.points import Primiera
from scopa_learn.game.scoring import bonuses, score_rules

# All in hundredths of a point.
POINT = 100
_CARD, _COIN, _COMBINATION_CARD = 8, 14, 50
_BY_SUIT, _BY_SEVENS = {7: 30, 6: 12, 1: 6, 5: 4, 4: 2}, {7: 40, 6: 10}  # for the primiera

_FASTER = {"declarations": 0.9, "piccola": 0.3, "grande": 0.3, "also_fifteen": 0.5, "ace_sweep_scores": 0.5}


@lru_cache(maxsize=64)
def combinations(rules: Rules) -> dict[Point, Cards]:
    """The bonuses that take several cards, such as the Napola, each with the cards that it needs."""
    return {point: line.needs for point, line in bonuses(rules).items() if len(line.needs) > 1}


def points_a_card(rules: Rules, point: Point) -> float:
    """What one of the `combinations` scores, shared among the cards that it needs."""
    needed = combinations(rules)[point]
    return bonuses(rules)[point].strength(needed) / len(needed)


def is_primiera_by_suit(rules: Rules) -> bool:
    """Whether the primiera adds up the best card of each suit. Otherwise only 7s and 6s matter."""
    return isinstance(score_rules(rules)[Point.PRIMIERA], Primiera)


@lru_cache(maxsize=64)
def worths_by_line(rules: Rules) -> dict[Point, tuple[int, ...]]:
    """Roughly what each card of the deck adds to a pile, by line of the score sheet."""
    primiera = _BY_SUIT if is_primiera_by_suit(rules) else _BY_SEVENS
    lines = {
        Point.CARDS: (_CARD,) * len(DECK),
        Point.COINS: tuple(_COIN * (card.suit is Suit.COINS) for card in DECK),
        Point.PRIMIERA: tuple(primiera.get(card.value, 0) for card in DECK),
    }
    for point, line in bonuses(rules).items():
        needed = combinations(rules).get(point, ())
        share = round(_COMBINATION_CARD * points_a_card(rules, point)) if needed else 0
        lines[point] = tuple(POINT * line.strength(Cards([card])) + share * (card in needed) for card in DECK)
    return lines


@lru_cache(maxsize=64)
def worths(rules: Rules) -> tuple[int, ...]:
    """Roughly what each card of the deck adds to a pile."""
    return tuple(map(sum, zip(*worths_by_line(rules).values(), strict=True)))


def pace(rules: Rules) -> float:
    """Roughly how many times as many points a round brings as one of Scopa does."""
    return 1 + sum(more for switch, more in _FASTER.items() if getattr(rules, switch))


def sweeper_cost(rules: Rules) -> int:
    """The cost of each unseen card that could sweep what a move leaves. In Scopa most are in the stock."""
    return 15 if rules.has_stock else 50
