"""Testing a puzzle of a library again: its position, its id, its proof and its themes."""

from scopa_learn.game import ScopaError, read_round, write_round
from scopa_learn.i18n import _
from scopa_learn.puzzles.prover import check, simulation
from scopa_learn.puzzles.prover.ids import id_of
from scopa_learn.puzzles.puzzle import Proof, Puzzle
from scopa_learn.puzzles.tagging import themes_of


def fault(puzzle: Puzzle) -> str:
    """What is wrong with it, in words. Empty if nothing is."""
    try:
        if read_round(write_round(puzzle.round)) != puzzle.round:
            return _("The position is not written in the usual order.")
        if puzzle.proof is not Proof.SIMULATED:
            check(puzzle)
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
