"""Minimax on what the solver knows: can the goal be forced from here?"""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from functools import cache, lru_cache, partial
from itertools import chain

from scopa_learn.game import DECK, Cards, Move, Point, Round, Rules
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.house_rules import in_force
from scopa_learn.game.scoring import margin, score_rules, total_points
from scopa_learn.game.search import Minimax, NodeBudget
from scopa_learn.puzzles.goals import DEFENSIVE, POINTS, Aim, Goal
from scopa_learn.puzzles.prover.knowledge import KnownGame, KnownState, as_piles


class Search:
    """The worth of a state is the margin that can be forced, or for other goals 1 if they can be and else 0.

    The solver's partner helps only if the cards are known or `is_face_up`, and else plays their worst.
    `result` is the worth of a state in which the goal is settled, and else None.
    `helps` tells whether the seat to play is playing for the goal.
    """

    def __init__(
        self, game: KnownGame, start: KnownState, goal: Goal, budget: NodeBudget, *, is_face_up: bool = False
    ) -> None:
        start = start._replace(turns_left=min(start.turns_left, goal.turns or start.turns_left))
        self.game, self.start, self.goal, self.budget = game, start, goal, budget
        self.target = goal.margin if goal.aim is Aim.MARGIN else 1
        self.counts_points = goal.aim in (Aim.MARGIN, Aim.BEST)
        self.result = _margin_test(game) if self.counts_points else _goal_test(game, start, goal.aim)
        side = range(game.side, game.rules.players, game.rules.sides)
        helpers = side if is_face_up or start.is_open else [game.solver]
        self.helps: Callable[[KnownState], bool] = lambda state: state.bare.turn in helpers
        self._moves = partial(game.moves, alike=_alike(game.rules, goal.aim))
        self._minimax = Minimax(self._moves, game.after, self.result, self.helps, budget)

    @staticmethod
    def of(round_: Round, shown: Cards, goal: Goal) -> Search:
        """The search for the seat to play, who also sees the cards `shown`. It has no limit."""
        return Search(KnownGame(round_.rules, round_.turn), KnownState.of(round_, shown), goal, NodeBudget())

    def aiming_at_best(self) -> Search:
        """This search of the points, with the best margin that can be forced as its goal."""
        search = copy(self)
        search.target = self.worth(self.start)
        search.goal = Goal(Aim.MARGIN, search.target)
        return search

    def reaches(self, state: KnownState, target: int | None = None) -> bool:
        """Whether the state is worth `target`, which by default is the goal."""
        return self._minimax.reaches(state, self.target if target is None else target)

    def worth(self, state: KnownState) -> int:
        return self._minimax.worth(state, self.target) if self.counts_points else int(self.reaches(state))

    def options(self, state: KnownState) -> dict[Move, KnownState]:
        """The moves worth telling apart, with the state after each. They include all of the solver's."""
        return {move: self.game.after(state, move) for move in self._moves(state)}

    def answers(self, state: KnownState) -> list[Move]:
        """The moves that keep the goal certain."""
        return [move for move, after in self.options(state).items() if self.reaches(after)]


def _margin_test(game: KnownGame) -> Callable[[KnownState], int | None]:
    """A function that gives the solver's margin once the round is over."""

    @cache
    def count(won: tuple[int, ...], scope: tuple[int, ...], declared: tuple[int, ...]) -> int:
        return margin(game.rules, total_points(game.rules, as_piles(won), scope, declared), game.side)

    return lambda state: count(state.won, state.scope, state.declared) if state.bare.is_over else None


def _goal_test(game: KnownGame, start: KnownState, aim: Aim) -> Callable[[KnownState], int | None]:
    """A function that gives 1 once the goal is reached, and 0 once it is missed."""
    side, line = game.side, score_rules(game.rules)[POINTS.get(aim, Point.SETTEBELLO)]
    own_scope, their_scope = start.scope[side], sum(start.scope) - start.scope[side]
    in_play, when_time_is_up = start.loose.plus(chain(*start.public.piles)), int(aim in DEFENSIVE)

    @cache
    def winner(won: tuple[int, ...], is_over: bool) -> int | None:
        piles = as_piles(won)
        return line.sure(piles, NO_CARDS if is_over else in_play.without(chain(*piles)))

    def test(state: KnownState) -> int | None:
        is_over = state.bare.is_over
        if aim is Aim.SWEEP:
            if state.scope[side] > own_scope:
                return 1
        elif aim is Aim.NO_SWEEP:
            if sum(state.scope) - state.scope[side] > their_scope:
                return 0
        elif aim is Aim.LAST_CAPTURE:
            if is_over:
                return int(state.bare.last_capture == side)
        elif (sure := winner(state.won, is_over)) is not None:
            return int(sure == side)
        is_time_up = is_over or (state.bare.turn == game.solver and not state.turns_left)
        return when_time_is_up if is_time_up else None

    return test


@lru_cache(maxsize=64)
def _alike(rules: Rules, aim: Aim) -> tuple[Cards, ...]:
    """Groups of cards that neither the goal nor a rule of capture can tell apart."""
    if aim in (Aim.BEST, Aim.MARGIN, Aim.PRIMIERA) or any(rule.forbids for rule in in_force(rules)):
        return ()
    point = Point.SETTEBELLO if aim is Aim.SAVE_SETTEBELLO else POINTS.get(aim)
    counted = score_rules(rules)[point].cards if point else ()
    groups: dict[tuple[int, bool], Cards] = {}
    for card in DECK:
        kind = card.value, card in counted
        groups[kind] = Cards((*groups.get(kind, ()), card))
    return tuple(groups.values())
