"""The rule-based player: win the most now, give away the least, and leave no easy scopa.

It needs no compiling, so it also stands in for the search until that is ready.
"""

import math

from scopa_learn.coach.card_worth import POINT, sweeper_cost, worths
from scopa_learn.coach.estimate import Estimate
from scopa_learn.game import Move, View
from scopa_learn.game.captures import sweepers
from scopa_learn.game.moves import table_after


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
