"""Deciding whether a position is a puzzle, and finding its answer.

- `knowledge`: the position as the solver knows it, and the moves from it.
- `search`: whether a goal can be forced there.
- `lines`: the best play to show, and `layouts`: where to lay the hidden cards for it.
- `simulation`: the coach's playouts, for positions in which nothing can be proved.
"""

from __future__ import annotations

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from scopa_learn.game import Cards, Move, Round
from scopa_learn.game.arguments import read_counts
from scopa_learn.game.cards import CardsLike
from scopa_learn.game.matta import value_of
from scopa_learn.game.scoring import score_rules
from scopa_learn.game.search import NodeBudget, OverBudget
from scopa_learn.game.setup import FULLEST_TABLE
from scopa_learn.puzzles.goals import DEFENSIVE, MOST_TURNS, POINTS, RACES, WHOLE_ROUND, Aim, Goal
from scopa_learn.puzzles.prover.ids import id_of
from scopa_learn.puzzles.prover.knowledge import KnownGame, KnownState
from scopa_learn.puzzles.prover.layouts import laid_round, punishing_layout
from scopa_learn.puzzles.prover.lines import best_line, best_move
from scopa_learn.puzzles.prover.refusals import Flaw, NotAPuzzle
from scopa_learn.puzzles.prover.search import Search
from scopa_learn.puzzles.puzzle import Proof, Puzzle

BUDGET = 200_000  # positions
_CROWDED_TABLE = FULLEST_TABLE + 7  # in Scopa a 15 equal values pile up
_MOST_TURNS_UNASKED = 3
# The most telling first.
_TO_THE_END = (Aim.BEST, *POINTS, Aim.LAST_CAPTURE)
_IN_TURNS = (
    *(Aim.GRANDE, Aim.PICCOLA, Aim.SETTEBELLO, Aim.SWEEP, Aim.PRIMIERA, Aim.COINS, Aim.CARDS),
    *(Aim.SAVE_SETTEBELLO, Aim.NO_SWEEP),
)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A proof keeps many small objects and makes no cycles. Looking for some would add half to its time."""
    if not gc.isenabled():  # perhaps by a proof in another thread, which will turn it on again
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_collector_paused()
def prove(
    round_: Round,
    shown: CardsLike = "",
    goal: Goal | str | None = None,
    *,
    budget: int = BUDGET,
    totals: Sequence[int] = (),
) -> Puzzle:
    """The puzzle that the seat to play faces, without themes or rating. Raises `NotAPuzzle` if there is none.

    `shown` are cards of other hands that lie face up; what can be deduced is added. With no `goal`, the most
    telling one is found. At most `budget` positions are visited.
    """
    shown, goal = Cards.of(shown), None if goal is None else Goal.of(goal)
    totals = read_counts(totals, round_.rules.sides, "totals") if totals else ()
    prover, allowed = _Prover(round_, shown), NodeBudget(budget)
    puzzle = prover.most_telling(allowed) if goal is None else prover.soonest(goal, allowed)
    return replace(puzzle, totals=totals)


class _Prover:
    """The search for a puzzle in one position. Each method raises `NotAPuzzle` if it finds none."""

    def __init__(self, round_: Round, shown: Cards) -> None:
        others = (card for seat, hand in enumerate(round_.hands) if seat != round_.turn for card in hand)
        if round_.is_over:
            raise NotAPuzzle(Flaw.OVER)
        if shown.without(others):
            raise NotAPuzzle(Flaw.NOT_HELD)
        if len(round_.table) > _CROWDED_TABLE:
            raise NotAPuzzle(Flaw.CROWDED)
        if len(round_.hands[round_.turn]) == 1 and len(round_.legal_moves()) == 1:
            raise NotAPuzzle(Flaw.FORCED)
        self.round, self.start = round_, KnownState.of(round_, shown)
        self.game = KnownGame(round_.rules, round_.turn)

    def most_telling(self, budget: NodeBudget) -> Puzzle:
        """The puzzle for the first goal that makes one: those played to the end, then the others by turns."""
        if self.start.is_open or self.round.rules.a_perdere:
            return self.soonest(Goal(Aim.BEST), budget)
        cards, why = self.start.turns_left, Flaw.NO_GOAL
        goals = list(map(Goal, _TO_THE_END)) if not self.round.stock and cards <= MOST_TURNS else []
        turns = range(1, min(cards, _MOST_TURNS_UNASKED) + 1)
        for goal in goals + [Goal(aim, turns=count) for count in turns for aim in _IN_TURNS]:
            # A goal that is too big to prove must leave something for the others.
            allowed = budget.positions // 3
            share = NodeBudget(allowed)
            try:
                return self.soonest(goal, share)
            except NotAPuzzle as refusal:
                why = refusal.why if refusal.why in (Flaw.TOO_BIG, Flaw.UNDECLARED) else why
            finally:
                budget.positions -= allowed - share.positions
        raise NotAPuzzle(why)

    def soonest(self, goal: Goal, budget: NodeBudget) -> Puzzle:
        """The puzzle for `goal`, in the fewest turns that make one if it leaves their number open."""
        flaws = []  # not the errors, whose tracebacks would keep each search alive
        for candidate in self._readings(goal):
            try:
                return self._prove(candidate, budget)
            except OverBudget:
                raise NotAPuzzle(Flaw.TOO_BIG) from None
            except NotAPuzzle as refusal:
                flaws.append((refusal.why, refusal.moves))
                # More turns only make a defence harder.
                if refusal.why is Flaw.OUT_OF_REACH and goal.aim in DEFENSIVE:
                    break
        raise NotAPuzzle(*next((flaw for flaw in flaws if flaw[0] is not Flaw.OUT_OF_REACH), flaws[0]))

    def _readings(self, goal: Goal) -> list[Goal]:
        """The goals that `goal` can mean here, by their number of turns."""
        start, stock, cards, aim = self.start, self.round.stock, self.start.turns_left, goal.aim
        if self.round.rules.a_perdere and aim not in (Aim.BEST, Aim.MARGIN):
            raise NotAPuzzle(Flaw.BACKWARDS)
        if aim in POINTS and POINTS[aim] not in score_rules(self.round.rules):
            raise NotAPuzzle(Flaw.NOT_SCORED)
        if (goal.turns or 0) > cards:
            raise NotAPuzzle(Flaw.TOO_FEW_CARDS)
        if aim in WHOLE_ROUND and (stock or cards > MOST_TURNS):
            raise NotAPuzzle(Flaw.TOO_EARLY if stock else Flaw.TOO_BIG)
        if aim in WHOLE_ROUND or (aim in POINTS and not (goal.turns or stock) and cards <= MOST_TURNS):
            return [goal]
        if aim in RACES and len(start.unseen) > len(stock) + sum(start.hidden):
            raise NotAPuzzle(Flaw.UNCOUNTED)
        return [goal] if goal.turns else [Goal(aim, turns=n + 1) for n in range(min(cards, MOST_TURNS))]

    def _prove(self, goal: Goal, budget: NodeBudget) -> Puzzle:
        search, is_open = Search(self.game, self.start, goal, budget), self.start.is_open
        if goal.aim is Aim.BEST:
            search = search.aiming_at_best()
        options, answers = search.options(search.start), search.answers(search.start)
        if self._is_unsure(search) and any(search.result(options[move]) is None for move in answers):
            raise NotAPuzzle(Flaw.UNDECLARED)
        _require_one_card(sorted(answers), len(options), self.round.matta_value)
        for move, after in options.items():
            if move not in answers and not punishing_layout(search, after):
                raise NotAPuzzle(Flaw.UNCLEAR, [move])
        if is_open and not search.counts_points:
            first = self._best_for_points(answers, budget)
        else:
            first = best_move(search, search.start)
        line = (first, *best_line(search, options[first]))
        return Puzzle(
            id=id_of(self.round, self.start.shown),
            round=laid_round(search, self.round, line),
            shown=self.start.shown,
            goal=search.goal,
            solution=line,
            proof=Proof.EXACT if is_open else Proof.ALL_LAYOUTS,
            answers=tuple(sorted(answers)),
        )

    def _is_unsure(self, search: Search) -> bool:
        """Whether a declaration could upset what the search found beyond the first move."""
        has_matta = self.round.rules.matta and self.start.is_matta_hidden
        return self.game.may_declare(search.start) and (search.counts_points or has_matta)

    def _best_for_points(self, answers: list[Move], budget: NodeBudget) -> Move:
        """An answer that is also best for points. With every card known, no goal may teach a worse one."""
        best = Search(self.game, self.start, Goal(Aim.BEST), budget).aiming_at_best().answers(self.start)
        for move in answers:
            if move in best:
                return move
        raise NotAPuzzle(Flaw.COSTLY, best[:1])


def _require_one_card(answers: list[Move], legal_moves: int, matta_value: int) -> None:
    if not answers:
        raise NotAPuzzle(Flaw.OUT_OF_REACH)
    if len(answers) == legal_moves:
        raise NotAPuzzle(Flaw.POINTLESS)
    if len({value_of(move.card, matta_value) for move in answers}) > 1:
        raise NotAPuzzle(Flaw.SEVERAL, answers)
