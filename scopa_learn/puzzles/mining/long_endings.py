"""Endings of four or five moves: what is asked of them, and a quick screen for those that may have it.

Few positions pass, and the prover is too slow to try them all. The screen only proposes: it proves nothing.
"""

from functools import cache, reduce

from scopa_learn.coach.compiled.long_endings import EndingSolver
from scopa_learn.coach.players import greedy
from scopa_learn.game import Move, Round
from scopa_learn.game.moves import table_after
from scopa_learn.game.search import NodeBudget
from scopa_learn.puzzles.goals import Aim, Goal
from scopa_learn.puzzles.mining.recipe import MARGINS, Source
from scopa_learn.puzzles.prover.knowledge import KnownGame, KnownState, as_number
from scopa_learn.puzzles.prover.search import Search
from scopa_learn.puzzles.puzzle import Puzzle

_solver = cache(EndingSolver)


def has_no_idle_turn(puzzle: Puzzle) -> bool:
    """Whether at each turn of the main line but the last, one value is right and some move is wrong."""
    search = Search.of(puzzle.round, puzzle.shown, puzzle.goal)
    state = search.game.after(search.start, puzzle.solution[0])  # the prover asks it of the first
    for move in puzzle.solution[1:]:
        is_choice = state.turn == search.game.solver and state.turns_left > 1
        if is_choice and not _is_one_value(search.answers(state), len(search.options(state))):
            return False
        state = search.game.after(state, move)
    return True


def turns_on_last_capture(puzzle: Puzzle) -> bool:
    """Whether a wrong move would do as well if the cards left at the end were the solver's in any case."""
    round_ = puzzle.round
    game, start = _LeftoversGiven(round_.rules, round_.turn), KnownState.of(round_, puzzle.shown)
    search = Search(game, start, Goal(Aim.BEST), NodeBudget()).aiming_at_best()
    return not set(search.answers(start)) <= set(puzzle.answers)


def looks_right(source: Source, round_: Round) -> bool:
    """Whether the compiled solver's line suggests a puzzle such as `source` asks for."""
    view, solver = round_.view(round_.turn), _solver(round_.rules)
    if len({card.value for card in view.hand}) < len(view.hand) - 1:
        return False
    if source.theme == "spariglio" and all(len(move.taken) < 2 for move in view.legal_moves()):
        return False
    margin, line = solver.solve(round_, view.side)
    if margin not in MARGINS or (source.theme and not _captures_last(round_, line, view.side)):
        return False
    if source.theme == "spariglio" and len(line[0].taken) < 2:
        return False
    gains = greedy.gains(view)
    tempting = max(gains, key=gains.__getitem__)
    if gains[line[0]] == gains[tempting]:
        return False
    after = round_.play(tempting)
    worse, slip = solver.solve(after, view.side)
    if worse == margin or (source.theme and _captures_last(after, slip, view.side)):
        return False
    for move in line:
        if round_.turn == view.seat and len(round_.hands[view.seat]) > 1:
            moves = round_.legal_moves()
            right = [each for each in moves if solver.solve(round_.play(each), view.side)[0] == margin]
            if not _is_one_value(right, len(moves)):
                return False
        round_ = round_.play(move)
    return True


def _captures_last(round_: Round, line: list[Move], side: int) -> bool:
    return reduce(Round.play, line, round_).last_capture == side


def _is_one_value(answers: list[Move], legal_moves: int) -> bool:
    return len({move.card.value for move in answers}) == 1 and len(answers) < legal_moves


class _LeftoversGiven(KnownGame):
    """The game in which the cards left at the end go to the solver's side, whoever captured last."""

    def after(self, state: KnownState, move: Move) -> KnownState:
        after = super().after(state, move)
        if not after.bare.is_over:
            return after
        left = as_number(table_after(state.bare.table, move))
        won = (pile | left if side == self.side else pile & ~left for side, pile in enumerate(after.won))
        return after._replace(won=tuple(won))
