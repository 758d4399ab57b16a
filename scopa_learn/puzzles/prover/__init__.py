"""Deciding whether a position is a puzzle, and finding its answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from scopa_learn.game import Cards, IllegalMove, Move, Round
from scopa_learn.game.arguments import read_counts
from scopa_learn.game.cards import CardsLike
from scopa_learn.game.setup import FULLEST_TABLE
from scopa_learn.puzzles.goals import DEFENSIVE, MOST_TURNS, POINTS, WHOLE_ROUND, Aim, Goal
from scopa_learn.puzzles.prover.knowledge import KnownState, Step, move_of, step_of
from scopa_learn.puzzles.prover.layouts import laid_round, punishing_layout
from scopa_learn.puzzles.prover.lines import best_line, best_step, is_finished
from scopa_learn.puzzles.prover.refusals import Flaw, NotAPuzzle
from scopa_learn.puzzles.prover.search import NodeBudget, OverBudget, Search
from scopa_learn.puzzles.puzzle import Proof, Puzzle, id_of

BUDGET = 200_000  # positions
_CROWDED_TABLE = FULLEST_TABLE + 7  # in Scopa a 15 equal values pile up
_MOST_TURNS_UNASKED = 3
# The most telling first.
_TO_THE_END = (Aim.BEST, *POINTS, Aim.LAST_CAPTURE)
_IN_TURNS = (Aim.SETTEBELLO, Aim.SWEEP, Aim.PRIMIERA, Aim.COINS, Aim.CARDS, Aim.SAVE_SETTEBELLO, Aim.NO_SWEEP)


def prove(
    round_: Round,
    shown: CardsLike = "",
    goal: Goal | str | None = None,
    *,
    budget: int | NodeBudget = BUDGET,
    totals: Sequence[int] = (),
) -> Puzzle:
    """The puzzle that the seat to play faces, without themes or rating. Raises `NotAPuzzle` if there is none.

    `shown` are cards of other hands that lie face up; what can be deduced is added. With no `goal`, the most
    telling one is found. At most `budget` positions are visited; several proofs can share one `NodeBudget`.
    """
    shown, goal = Cards.of(shown), None if goal is None else Goal.of(goal)
    totals = read_counts(totals, round_.rules.sides, "totals") if totals else ()
    start = _start(round_, shown)
    budget = budget if isinstance(budget, NodeBudget) else NodeBudget(budget)
    if goal is not None:
        puzzle = _prove_soonest(round_, start, goal, budget)
    elif start.is_open or round_.rules.a_perdere:
        puzzle = _prove_soonest(round_, start, Goal(Aim.BEST), budget)
    else:
        puzzle = _prove_most_telling(round_, start, budget)
    return replace(puzzle, totals=totals)


def check(puzzle: Puzzle, *, budget: int | NodeBudget = BUDGET) -> None:
    """Prove a stored puzzle again, and raise `NotAPuzzle` unless its proof, answers and main line stand.

    A simulated puzzle has no proof to repeat, and is refused.
    """
    if puzzle.proof is Proof.SIMULATED:
        raise NotAPuzzle(Flaw.WRONG_PROOF)
    proved = prove(puzzle.round, puzzle.shown, puzzle.goal, budget=budget)
    if (proved.proof, proved.goal) != (puzzle.proof, puzzle.goal):
        raise NotAPuzzle(Flaw.WRONG_PROOF)
    first = puzzle.solution[0] if puzzle.solution else None
    if first not in proved.answers or set(puzzle.accepted or proved.answers) != set(proved.answers):
        raise NotAPuzzle(Flaw.WRONG_ANSWER, proved.answers)
    if puzzle.solution != proved.solution and not _is_best_play(puzzle):
        raise NotAPuzzle(Flaw.WRONG_LINE)
    round_ = puzzle.round
    try:
        for move in puzzle.solution:
            round_ = round_.play(move)
    except IllegalMove:
        raise NotAPuzzle(Flaw.WRONG_LINE) from None


def _start(round_: Round, shown: Cards) -> KnownState:
    if round_.is_over:
        raise NotAPuzzle(Flaw.OVER)
    if shown.without(card for seat, hand in enumerate(round_.hands) if seat != round_.turn for card in hand):
        raise NotAPuzzle(Flaw.NOT_HELD)
    if len(round_.table) > _CROWDED_TABLE:
        raise NotAPuzzle(Flaw.CROWDED)
    if len(round_.hands[round_.turn]) == 1 and len(round_.legal_moves()) == 1:
        raise NotAPuzzle(Flaw.FORCED)
    return KnownState.of(round_, shown)


def _prove_most_telling(round_: Round, start: KnownState, budget: NodeBudget) -> Puzzle:
    """Goals that are played out to the end come first, then the others by their number of turns."""
    cards, why = start.turns_left, Flaw.NO_GOAL
    goals = list(map(Goal, _TO_THE_END)) if not start.stock and cards <= MOST_TURNS else []
    goals += [Goal(aim, turns=n + 1) for n in range(min(cards, _MOST_TURNS_UNASKED)) for aim in _IN_TURNS]
    for goal in goals:
        # A goal that is too big to prove must leave something for the others.
        allowed = budget.positions // 3
        share = NodeBudget(allowed)
        try:
            return _prove_soonest(round_, start, goal, share)
        except NotAPuzzle as refusal:
            why = Flaw.TOO_BIG if refusal.why is Flaw.TOO_BIG else why
        finally:
            budget.positions -= allowed - share.positions
    raise NotAPuzzle(why)


def _prove_soonest(round_: Round, start: KnownState, goal: Goal, budget: NodeBudget) -> Puzzle:
    """Where the goal leaves the number of turns open, take the fewest that make a puzzle."""
    refusals = []
    for candidate in _readings(round_, start, goal):
        try:
            return _prove(round_, start, candidate, budget)
        except OverBudget:
            raise NotAPuzzle(Flaw.TOO_BIG) from None
        except NotAPuzzle as refusal:
            refusals.append(refusal)
            # More turns only make a defence harder.
            if refusal.why is Flaw.OUT_OF_REACH and goal.aim in DEFENSIVE:
                break
    raise next((refusal for refusal in refusals if refusal.why is not Flaw.OUT_OF_REACH), refusals[0])


def _readings(round_: Round, start: KnownState, goal: Goal) -> list[Goal]:
    cards, aim = start.turns_left, goal.aim
    if round_.rules.a_perdere and aim not in (Aim.BEST, Aim.MARGIN):
        raise NotAPuzzle(Flaw.BACKWARDS)
    if (goal.turns or 0) > cards:
        raise NotAPuzzle(Flaw.TOO_FEW_CARDS)
    if aim in WHOLE_ROUND and (start.stock or cards > MOST_TURNS):
        raise NotAPuzzle(Flaw.TOO_EARLY if start.stock else Flaw.TOO_BIG)
    if aim in WHOLE_ROUND or (aim in POINTS and not (goal.turns or start.stock) and cards <= MOST_TURNS):
        return [goal]
    is_race = aim in POINTS and aim is not Aim.SETTEBELLO
    if is_race and start.unseen.bit_count() > start.stock + sum(start.hidden):
        raise NotAPuzzle(Flaw.UNCOUNTED)
    return [goal] if goal.turns else [Goal(aim, turns=n + 1) for n in range(min(cards, MOST_TURNS))]


def _prove(round_: Round, start: KnownState, goal: Goal, budget: NodeBudget) -> Puzzle:
    shown = start.shown
    search = Search.of(round_, shown, goal, budget)
    if goal.aim is Aim.BEST:
        search = search.aiming_at(search.worth(search.start))
    options, answers = search.options(search.start), search.answers(search.start)
    moves = sorted(map(move_of, answers))
    _require_one_card(moves, len(options))
    for step, after in options.items():
        if step not in answers and not punishing_layout(search, after):
            raise NotAPuzzle(Flaw.UNCLEAR, [move_of(step)])
    if start.is_open and not search.counts_points:
        first = _best_for_points(round_, start, answers, budget)
    else:
        first = best_step(search, search.start)
    line = [first, *best_line(search, options[first])]
    return Puzzle(
        id=id_of(round_, shown),
        round=laid_round(search, round_, line),
        shown=shown,
        goal=search.goal,
        solution=tuple(map(move_of, line)),
        proof=Proof.EXACT if start.is_open else Proof.ALL_LAYOUTS,
        accepted=tuple(moves),
    )


def _require_one_card(answers: list[Move], legal_moves: int) -> None:
    if not answers:
        raise NotAPuzzle(Flaw.OUT_OF_REACH)
    if len(answers) == legal_moves:
        raise NotAPuzzle(Flaw.POINTLESS)
    if len({move.card.value for move in answers}) > 1:
        raise NotAPuzzle(Flaw.SEVERAL, answers)


def _best_for_points(round_: Round, start: KnownState, answers: list[Step], budget: NodeBudget) -> Step:
    """With every card known, no goal may teach a move that minimax on the margin rejects."""
    search = Search.of(round_, start.shown, Goal(Aim.BEST), budget)
    best = search.aiming_at(search.worth(start)).answers(start)
    for step in answers:
        if step in best:
            return step
    raise NotAPuzzle(Flaw.COSTLY, [move_of(best[0])])


def _is_best_play(puzzle: Puzzle) -> bool:
    search = Search.of(puzzle.round, puzzle.shown, puzzle.goal)
    state = search.game.after(search.start, step_of(puzzle.solution[0]))
    worth = search.worth(state)
    for step in map(step_of, puzzle.solution[1:]):
        if search.result(state) is not None or step not in search.game.steps(state):
            return False
        state = search.game.after(state, step)
        if search.worth(state) != worth:
            return False
    return is_finished(search, state)
