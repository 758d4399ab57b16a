"""Testing a puzzle of a library again: its position, its id, its proof and its themes."""

from scopa_learn.game import ScopaError, read_round, write_round
from scopa_learn.i18n import _
from scopa_learn.puzzles.prover import prove, simulation
from scopa_learn.puzzles.prover.ids import id_of
from scopa_learn.puzzles.prover.lines import is_finished
from scopa_learn.puzzles.prover.refusals import Flaw, NotAPuzzle
from scopa_learn.puzzles.prover.search import Search
from scopa_learn.puzzles.puzzle import Proof, Puzzle
from scopa_learn.puzzles.tagging import themes_of


def fault(puzzle: Puzzle) -> str:
    """What is wrong with it, in words. Empty if nothing is."""
    try:
        if read_round(write_round(puzzle.round)) != puzzle.round:
            return _("The position is not written in the usual order.")
        if puzzle.proof is not Proof.SIMULATED:
            check_proof(puzzle)
        elif len(puzzle.round.legal_moves()) < 2 or not simulation.confirm(
            puzzle, simulation.CONFIRMATIONS[-1]
        ):
            return _("Simulated deals do not confirm the coach's choice.")
        if puzzle.id != id_of(puzzle.round, puzzle.shown):
            return _("The id is not that of the position.")
        if puzzle.themes != themes_of(puzzle):
            return _("The themes are not those of the solution.")
    except ScopaError as error:
        return str(error)
    return ""


def check_proof(puzzle: Puzzle) -> None:
    """Prove a stored puzzle again, and raise `NotAPuzzle` unless its proof, answers and main line stand."""
    proved = prove(puzzle.round, puzzle.shown, puzzle.goal)
    if (proved.proof, proved.goal) != (puzzle.proof, puzzle.goal):
        raise NotAPuzzle(Flaw.WRONG_PROOF)
    if not set(puzzle.solution[:1]) & set(proved.answers) or set(puzzle.answers) != set(proved.answers):
        raise NotAPuzzle(Flaw.WRONG_ANSWER, proved.answers)
    if not _is_best_play(puzzle):
        raise NotAPuzzle(Flaw.WRONG_LINE)


def _is_best_play(puzzle: Puzzle) -> bool:
    """Whether the main line can be played as the cards lie, gives nothing away and ends at the goal."""
    search, (first, *rest) = Search.of(puzzle.round, puzzle.shown, puzzle.goal), puzzle.solution
    round_, state = puzzle.round.play(first), search.game.after(search.start, first)
    worth = search.worth(state)
    for move in rest:
        if search.result(state) is not None or move not in round_.legal_moves():
            return False
        round_, state = round_.play(move), search.game.after(state, move)
        if search.worth(state) != worth:
            return False
    return is_finished(search, state)
