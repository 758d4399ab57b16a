"""The last hand of a game for two, where counting shows every card: which point each move comes down to."""

from functools import lru_cache
from typing import NamedTuple

from scopa_learn.coach.players.greedy import aim
from scopa_learn.game import Move, Point, Round, View

MOST_POSITIONS = 400  # an ordinary last hand has about a hundred; a crowded one is left unexplained


class Ending(NamedTuple):
    """The viewer's lead after perfect play. Several lines may be perfect, so each point has a range."""

    lead: int
    least: dict[Point, int]
    most: dict[Point, int]
    reply: Move | None = None  # a perfect move, if the opponent is to play

    def beats(self, other: "Ending") -> Point | None:
        """The point on which this ending does better than `other`, whichever lines are played."""
        gaps = {point: least - other.most[point] for point, least in self.least.items()}
        widest = max(gaps, key=gaps.__getitem__)
        return widest if gaps[widest] > 0 else None


class _TooLong(Exception):
    pass


@lru_cache(maxsize=16)
def endings(view: View) -> dict[Move, Ending]:
    """Empty unless this is such a hand."""
    if view.rules.players > 2 or view.stock_size or len(view.unseen) != view.hand_sizes[1 - view.seat]:
        return {}
    round_ = Round.from_cards(
        view.rules,
        hands=[view.hand if seat == view.seat else view.unseen for seat in range(2)],
        table=view.table,
        piles=view.piles,
        scope=view.scope,
        turn=view.seat,
        last_capture=view.last_capture,
    )
    solver = _Solver(view)
    try:
        return {move: solver.solve(round_.play(move)) for move in view.legal_moves()}
    except _TooLong:
        return {}


class _Solver:
    def __init__(self, view: View) -> None:
        self._view, self._allowance = view, MOST_POSITIONS
        self._known: dict[Round, Ending] = {}

    def solve(self, round_: Round) -> Ending:
        if round_ not in self._known:
            self._known[round_] = self._count(round_) if round_.is_over else self._choose(round_)
        return self._known[round_]

    def _choose(self, round_: Round) -> Ending:
        moves = round_.legal_moves()
        self._allowance -= len(moves)
        if self._allowance < 0:
            raise _TooLong
        found = [self.solve(round_.play(move)) for move in moves]
        lead = (max if round_.turn == self._view.seat else min)(ending.lead for ending in found)
        perfect = [ending for ending in found if ending.lead == lead]
        return Ending(
            lead,
            {point: min(ending.least[point] for ending in perfect) for point in perfect[0].least},
            {point: max(ending.most[point] for ending in perfect) for point in perfect[0].most},
            moves[found.index(perfect[0])] if round_.turn != self._view.seat else None,
        )

    def _count(self, round_: Round) -> Ending:
        side, sign = self._view.side, aim(round_.rules)
        leads = {
            line.point: sign * (line.points[side] - line.points[1 - side]) for line in round_.score().lines
        }
        return Ending(sum(leads.values()), leads, leads)
