"""The last hand of a game for two, where counting shows every card: which point each move comes down to."""

from functools import cache, lru_cache
from typing import NamedTuple

from scopa_learn.game import Move, Point, Round, View
from scopa_learn.game.scoring import margin
from scopa_learn.game.search import Minimax, NodeBudget, OverBudget

MOST_POSITIONS = 2000  # an ordinary last hand takes a few hundred; a crowded one is left unexplained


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


@lru_cache(maxsize=16)
def endings(view: View) -> dict[Move, Ending]:
    """How the round ends after each legal move. Empty unless this is such a hand."""
    if view.rules.players > 2 or view.stock_size or len(view.unseen) != view.hand_sizes[1 - view.seat]:
        return {}
    round_ = view.sample(seed=0)  # there is only one
    play = cache(Round.play)

    @cache
    def ending(now: Round) -> Ending:
        if now.is_over:
            leads = {line.point: margin(view.rules, line.points, view.side) for line in now.score().lines}
            return Ending(sum(leads.values()), leads, leads)
        moves = search.best_moves(now)
        perfect = [ending(play(now, move)) for move in moves]
        return Ending(
            perfect[0].lead,
            {point: min(each.least[point] for each in perfect) for point in perfect[0].least},
            {point: max(each.most[point] for each in perfect) for point in perfect[0].most},
            moves[0] if now.turn != view.seat else None,
        )

    search = Minimax[Round](
        moves=cache(Round.legal_moves),
        after=play,
        result=lambda now: ending(now).lead if now.is_over else None,
        maximises=lambda now: now.turn == view.seat,
        budget=NodeBudget(MOST_POSITIONS),
    )
    try:
        return {move: ending(play(round_, move)) for move in view.legal_moves()}
    except OverBudget:
        return {}
