"""The rule-based player: win the most now, give away the least, and leave no easy scopa.

It needs no compiling, so it also stands in for the search until that is ready.
"""

import math

from scopa_learn.coach.card_worth import POINT, sweeper_cost, worths, worths_by_line
from scopa_learn.coach.estimate import Estimate
from scopa_learn.game import Move, Point, Round, View
from scopa_learn.game.scoring import sheet_of

ALIKE = 4  # two moves whose `gains` are this close look the same at a glance


def gains(view: View) -> dict[Move, int]:
    """What each legal move seems to be worth, looking no further than the next card."""
    rules, worth = view.rules, worths(view.rules)
    face_up = view.face_up[(view.seat + 1) % rules.players]
    feared, cost = (face_up, POINT) if face_up else (view.unseen, sweeper_cost(rules))

    def gain(move: Move) -> int:
        if won := view.won_by(move):
            now = sum(worth[card.index] for card in won) + POINT * view.is_scopa(move)
        else:
            now = -(worth[move.card.index] // 2)  # either side may end up with it
        return rules.aim * (now - cost * len(view.sweepers(feared, view.table_after(move))))

    return {move: gain(move) for move in view.legal_moves()}


def estimates(view: View) -> list[Estimate]:
    """The moves ranked without a search. The margins are only gains, so their error has no bound."""
    ranked = sorted(gains(view).items(), key=lambda entry: -entry[1])
    most = ranked[0][1]
    return [
        Estimate(move, gain / POINT, math.inf, (most - gain) / POINT, 0, outlook=_outlook(view, move, gain))
        for move, gain in ranked
    ]


def _outlook(view: View, move: Move, gain: int) -> dict[str, float]:
    """A gain by line of the score sheet. What the cards do not account for is a scopa, or the risk of one."""
    shares, cards = dict.fromkeys(sheet_of(view.rules), 0.0), view.won_by(move)
    for point, worth in worths_by_line(view.rules).items():
        won = sum(worth[card.index] for card in cards) if cards else -worth[move.card.index] / 2
        shares[point] += view.rules.aim * won
    shares[Point.SCOPE] = gain - sum(shares.values())
    return {point.value: share / POINT for point, share in shares.items()}


def played_on(round_: Round, move: Move) -> tuple[Move, ...]:
    """`move`, and the rest of the round as this player would play every seat."""
    line = [move]
    while not (round_ := round_.play(line[-1])).is_over:
        seen = gains(round_.view(round_.turn))
        line.append(max(seen, key=seen.__getitem__))
    return tuple(line)
