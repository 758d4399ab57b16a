"""The rule-based player: win the most now, give away the least, and leave no easy scopa.

It needs no compiling, so it also stands in for the search until that is ready.
"""

import math
from functools import lru_cache

from scopa_learn.coach.card_worth import combinations, is_primiera_by_suit
from scopa_learn.coach.estimate import Estimate
from scopa_learn.game import DECK, Card, Move, Rules, Suit, View
from scopa_learn.game.captures import sweepers
from scopa_learn.game.moves import table_after
from scopa_learn.game.scoring import prizes

# All in hundredths of a point.
POINT = 100
_CARD, _COIN, _COMBINATION_CARD = 8, 14, 50
_BY_SUIT, _BY_SEVENS = {7: 30, 6: 12, 1: 6, 5: 4, 4: 2}, {7: 40, 6: 10}  # for the primiera


@lru_cache(maxsize=64)
def worths(rules: Rules) -> tuple[int, ...]:
    """Roughly what each card of the deck adds to a pile."""
    primiera = _BY_SUIT if is_primiera_by_suit(rules) else _BY_SEVENS

    def worth(card: Card) -> int:
        return (
            _CARD
            + _COIN * (card.suit is Suit.COINS)
            + primiera.get(card.value, 0)
            + POINT * prizes(rules).get(card, 0)
            + _COMBINATION_CARD * sum(card in needed for needed in combinations(rules).values())
        )

    return tuple(map(worth, DECK))


def sweeper_cost(rules: Rules) -> int:
    """The cost of each unseen card that could sweep what a move leaves. In Scopa most are in the stock."""
    return 15 if rules.has_stock else 50


def gains(view: View) -> dict[Move, int]:
    """What each legal move seems to be worth, looking no further than the next card."""
    rules, worth, cost, unseen = view.rules, worths(view.rules), sweeper_cost(view.rules), view.unseen

    def gain(move: Move) -> int:
        if move.taken:
            now = sum(worth[card.index] for card in move.won) + POINT * view.is_scopa(move)
        else:
            now = -(worth[move.card.index] // 2)  # either side may end up with it
        return rules.aim * (now - cost * len(sweepers(rules, unseen, table_after(view.table, move))))

    return {move: gain(move) for move in view.legal_moves()}


def estimates(view: View) -> list[Estimate]:
    """The moves ranked without a search. The margins are only gains, so their error has no bound."""
    ranked = sorted(gains(view).items(), key=lambda entry: -entry[1])
    most = ranked[0][1]
    return [
        Estimate(move, gain / POINT, math.inf, loss=(most - gain) / POINT, loss_error=0)
        for move, gain in ranked
    ]
