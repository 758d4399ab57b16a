"""The rule-based player: win the most now, give away the least, and leave no easy scopa.

It needs no compiling, so it also stands in for the search until that is ready.
"""

import math
from functools import lru_cache

from scopa_learn.coach.estimate import Estimate
from scopa_learn.game import DECK, SETTEBELLO, Card, Cards, Move, Rules, Suit, View
from scopa_learn.game.captures import sum_needed
from scopa_learn.game.cards import FANTE, NO_CARDS, RE_BELLO
from scopa_learn.game.house_rules import SHORTEST_NAPOLA
from scopa_learn.game.moves import table_after

# All in hundredths of a point.
POINT = 100
_CARD, _COIN, _NAPOLA_CARD = 8, 14, 50
_PRIMIERA = {"points": {7: 30, 6: 12, 1: 6, 5: 4, 4: 2}, "sevens": {7: 40, 6: 10}}


def aim(rules: Rules) -> int:
    """1 when points are wanted, -1 when they count against you."""
    return -1 if rules.a_perdere else 1


@lru_cache(maxsize=64)
def worths(rules: Rules) -> tuple[int, ...]:
    """Roughly what each card of the deck adds to a pile."""

    def worth(card: Card) -> int:
        coin = card.suit is Suit.COINS
        return (
            _CARD
            + _COIN * coin
            + _PRIMIERA[rules.primiera].get(card.value, 0)
            + POINT * (card == SETTEBELLO or (rules.re_bello and card == RE_BELLO))
            + _NAPOLA_CARD * (rules.napola and coin and card.value <= SHORTEST_NAPOLA)
        )

    return tuple(map(worth, DECK))


def sweeper_cost(rules: Rules) -> int:
    """For each unseen card that could sweep what a move leaves. In Scopa most of them are in the stock."""
    return 15 if rules.has_stock else 50


def sweepers(rules: Rules, cards: Cards, table: Cards) -> Cards:
    """Those of `cards` that would clear `table` by matching its total."""
    if not table:
        return NO_CARDS
    total, any_value = table.total, rules.faces_take_sums or len(table) == 1
    return Cards(
        card for card in cards if sum_needed(rules, card) == total and (any_value or card.value < FANTE)
    )


def gains(view: View) -> dict[Move, int]:
    """What each legal move seems to be worth, looking no further than the next card."""
    rules, worth, cost, unseen = view.rules, worths(view.rules), sweeper_cost(view.rules), view.unseen

    def gain(move: Move) -> int:
        if move.taken:
            now = sum(worth[card.index] for card in (move.card, *move.taken)) + POINT * view.is_scopa(move)
        else:
            now = -(worth[move.card.index] // 2)  # either side may end up with it
        return aim(rules) * (now - cost * len(sweepers(rules, unseen, table_after(view.table, move))))

    return {move: gain(move) for move in view.legal_moves()}


def estimates(view: View) -> list[Estimate]:
    """The moves ranked without a search. The margins are only gains, so their error has no bound."""
    ranked = sorted(gains(view).items(), key=lambda entry: -entry[1])
    most = ranked[0][1]
    return [
        Estimate(move, gain / POINT, math.inf, loss=(most - gain) / POINT, loss_error=0)
        for move, gain in ranked
    ]
