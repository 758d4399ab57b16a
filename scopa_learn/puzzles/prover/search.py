"""Minimax on what the solver knows: can the goal be forced from here?"""

from __future__ import annotations

import sys
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass

from scopa_learn.game import Cards, Point, Round, Rules
from scopa_learn.puzzles.goals import DEFENSIVE, POINTS, Aim, Goal
from scopa_learn.puzzles.prover import masks
from scopa_learn.puzzles.prover.knowledge import MANY_MOVES, KnownGame, KnownState, Step

_BEYOND_ANY_MARGIN = 1000


class OverBudget(Exception):
    """A search has visited all the positions that it was allowed."""


@dataclass(slots=True)
class NodeBudget:
    """Counted in positions and not in seconds, so that every machine gives the same verdict."""

    positions: int = sys.maxsize


class Search:
    """The worth of a state is the margin that can be forced, or for other goals 1 if they can be and else 0.

    The solver's partner helps only if `partner_helps`, and otherwise plays the worst card they could hold.
    """

    def __init__(
        self, game: KnownGame, start: KnownState, goal: Goal, budget: NodeBudget, *, partner_helps: bool
    ) -> None:
        self.game, self.start, self.goal, self.budget = game, start, goal, budget
        self.target = goal.margin if goal.aim is Aim.MARGIN else 1
        self.counts_points = goal.aim in (Aim.MARGIN, Aim.BEST)
        self.helps = [
            seat == game.solver or (partner_helps and side == game.side)
            for seat, side in enumerate(game.sides)
        ]
        self.result = self._judge()
        self._alike = _alike(goal.aim)
        self._bounds: dict[KnownState, tuple[int, int]] = {}

    @staticmethod
    def of(round_: Round, shown: Cards, goal: Goal, budget: NodeBudget | None = None) -> Search:
        start = KnownState.of(round_, shown)
        start = start._replace(turns_left=min(start.turns_left, goal.turns or start.turns_left))
        game = KnownGame(round_.rules, round_.turn)
        return Search(game, start, goal, budget or NodeBudget(), partner_helps=start.is_open)

    def aiming_at(self, margin: int) -> Search:
        """This search of the points, with all that it has learnt, for another margin."""
        search = copy(self)
        search.goal, search.target = Goal(Aim.MARGIN, margin), margin
        return search

    def reaches(self, state: KnownState, target: int | None = None) -> bool:
        """Whether the state is worth `target`, which by default is the goal."""
        return self._reaches(state, self.target if target is None else target)

    def worth(self, state: KnownState) -> int:
        if not self.counts_points:
            return int(self.reaches(state))
        worth = self.target
        while not self._reaches(state, worth):
            worth -= 1
        while self._reaches(state, worth + 1):
            worth += 1
        return worth

    def options(self, state: KnownState) -> dict[Step, KnownState]:
        """The moves worth telling apart. They include all of the solver's."""
        return {step: self.game.after(state, step) for step in self.game.steps(state, self._alike)}

    def answers(self, state: KnownState) -> list[Step]:
        return [step for step, after in self.options(state).items() if self.reaches(after)]

    def _reaches(self, state: KnownState, target: int) -> bool:
        self.budget.positions -= 1
        if self.budget.positions < 0:
            raise OverBudget
        if (result := self.result(state)) is not None:
            return result >= target
        low, high = self._bounds.get(state, (-_BEYOND_ANY_MARGIN, _BEYOND_ANY_MARGIN))
        if low >= target or high < target:
            return low >= target
        game, wanted = self.game, self.helps[state.turn]
        reached, steps = not wanted, game.steps(state, self._alike)
        if len(steps) > MANY_MOVES:  # listing them was the work
            self.budget.positions -= len(steps) - MANY_MOVES
        for step in steps:
            if self._reaches(game.after(state, step), target) == wanted:
                reached = wanted
                break
        self._bounds[state] = (target, high) if reached else (low, target - 1)
        return reached

    def _judge(self) -> Callable[[KnownState], int | None]:
        """A function that gives the worth of a state in which the goal is settled, and else None."""
        rules, solver, side, aim = self.game.rules, self.game.solver, self.game.side, self.goal.aim
        own_scope, their_scope = self.start.scope[side], sum(self.start.scope) - self.start.scope[side]
        holder = point_holder(rules, POINTS.get(aim, Point.SETTEBELLO))
        when_time_is_up = int(aim in DEFENSIVE)

        def margin(state: KnownState) -> int | None:
            if not state.is_over:
                return None
            return masks.margin(rules, masks.points(rules, state.piles, state.scope), side)

        def early(state: KnownState) -> int | None:
            if aim is Aim.SWEEP:
                return 1 if state.scope[side] > own_scope else None
            if aim is Aim.NO_SWEEP:
                return 0 if sum(state.scope) - state.scope[side] > their_scope else None
            if aim is Aim.LAST_CAPTURE:
                return int(state.last_capture == side) if state.is_over else None
            winner = holder(state)
            return None if winner is None else int(winner == side)

        def other(state: KnownState) -> int | None:
            result = early(state)
            if result is None and (state.is_over or (state.turn == solver and not state.turns_left)):
                return when_time_is_up
            return result

        return margin if self.counts_points else other


def point_holder(rules: Rules, point: Point) -> Callable[[KnownState], int | None]:
    """A function that names the side whose pile wins `point` whoever takes the other cards, if any."""
    strength = masks.strength(rules, point)

    def holder(state: KnownState) -> int | None:
        strengths = list(map(strength, state.piles))
        best, rest = max(strengths), state.uncaptured
        leader = strengths.index(best)
        for side, pile in enumerate(state.piles):
            if side != leader and strength(pile | rest) >= best:
                return None
        return leader

    return holder


def _alike(aim: Aim) -> tuple[int, ...]:
    """Groups of cards that the goal cannot tell apart."""
    if aim in (Aim.BEST, Aim.MARGIN, Aim.PRIMIERA):
        return ()
    special = {
        Aim.COINS: masks.COINS,
        Aim.SETTEBELLO: masks.SETTEBELLO_BIT,
        Aim.SAVE_SETTEBELLO: masks.SETTEBELLO_BIT,
    }.get(aim, 0)
    return tuple(
        kind for value in masks.VALUES.values() for kind in (value & special, value & ~special) if kind
    )
