"""Minimax: what a position is worth when both sides play perfectly.

This is the one search written to be read. The prover, the lessons and the coach's reasons all use it.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from scopa_learn.game.moves import Move
from scopa_learn.game.round import Round
from scopa_learn.game.scoring import margin

State = TypeVar("State", bound=Hashable)

MANY_MOVES = 40  # only a crowded table offers more
_UNKNOWN = (-sys.maxsize, sys.maxsize)


class OverBudget(Exception):
    """A search has visited all the positions that it was allowed."""


@dataclass(slots=True)
class NodeBudget:
    """How many more positions may be visited. Seconds would give each machine a different verdict."""

    positions: int = sys.maxsize


class Minimax(Generic[State]):
    """The search of one game, which remembers what it has learnt of each state.

    `moves` lists a state's moves, likeliest first, and `after` plays one. `result` is the worth of a state
    in which the game is decided, or else None. `maximises` tells whether its player wants a high worth.
    """

    def __init__(
        self,
        moves: Callable[[State], Sequence[Move]],
        after: Callable[[State, Move], State],
        result: Callable[[State], int | None],
        maximises: Callable[[State], bool],
        budget: NodeBudget | None = None,
    ) -> None:
        self.moves, self.after, self.result, self.maximises = moves, after, result, maximises
        self.budget = budget or NodeBudget()
        self._bounds: dict[State, list[int]] = {}  # the least and the most that each may be worth

    def reaches(self, state: State, target: int) -> bool:
        """Whether the state is worth at least `target`."""
        return self._bound(state, target) >= target

    def worth(self, state: State, guess: int = 0) -> int:
        """The result of perfect play. A close `guess` finds it sooner."""
        (least, most), bound = _UNKNOWN, guess
        while least < most:
            target = max(bound, least + 1)
            bound = self._bound(state, target)
            least, most = (bound, most) if bound >= target else (least, bound)
        return least

    def best_moves(self, state: State) -> list[Move]:
        """Every perfect move, in the order of `moves`."""
        worth, wanted = self.worth(state), self.maximises(state)
        target = worth if wanted else worth + 1
        return [move for move in self.moves(state) if self.reaches(self.after(state, move), target) == wanted]

    def _bound(self, state: State, target: int) -> int:
        """The least that the state is worth if it reaches `target`, and otherwise the most."""
        self.budget.positions -= 1
        if self.budget.positions < 0:
            raise OverBudget
        if (result := self.result(state)) is not None:
            return result
        least, most = known = self._bounds.setdefault(state, [*_UNKNOWN])
        if least >= target or most < target:
            return least if least >= target else most
        wanted, moves = self.maximises(state), self.moves(state)
        if len(moves) > MANY_MOVES:  # listing them was the work
            self.budget.positions -= len(moves) - MANY_MOVES
        best = _UNKNOWN[0 if wanted else 1]
        for move in moves:
            bound = self._bound(self.after(state, move), target)
            if (bound > best) == wanted:
                best = bound
            if (best >= target) == wanted:
                break
        known[0 if best >= target else 1] = best
        return best


def final_margin(end: Round, side: int) -> int:
    """By how many points `side` did better than the best of the others in a finished round."""
    return margin(end.rules, end.points, side)


def perfect_play(
    side: int, worth: Callable[[Round], int] | None = None, positions: int = sys.maxsize
) -> Minimax[Round]:
    """The search of rounds with every hand open, in which all the other sides play against `side`.

    `worth` values a finished round, by default at the side's margin. Bigger captures are listed first.
    """

    worth = worth or (lambda end: final_margin(end, side))
    return Minimax(
        moves=lambda now: sorted(now.legal_moves(), key=lambda move: -len(move.taken)),
        after=Round.play,
        result=lambda now: worth(now) if now.is_over else None,
        maximises=lambda now: now.rules.side_of(now.turn) == side,
        budget=NodeBudget(positions),
    )
