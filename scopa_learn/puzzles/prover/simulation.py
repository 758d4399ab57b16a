"""The simulated proof: evidence from the coach's playouts, where too much is hidden to prove anything."""

from dataclasses import replace

from scopa_learn.coach.budget import Budget
from scopa_learn.coach.checks import seed_from
from scopa_learn.coach.estimate import Estimate
from scopa_learn.game import Move, Round, View
from scopa_learn.puzzles.goals import Aim, Goal
from scopa_learn.puzzles.prover.ids import id_of
from scopa_learn.puzzles.puzzle import Proof, Puzzle

LEAD = 0.5  # points
SURE = 2.7  # standard errors: 99% on both sides, for errors that are measured between 48 runs
GLANCE, DEALS = 40, 1500  # for each move
# Finding asks for more than confirming does, so that a later confirmation seldom fails by luck.
SPARE = 0.1
CONFIRMATIONS = ("confirmed", "checked")  # seeds


def estimates(view: View, deals: int, seed: str) -> list[Estimate]:
    """Every legal move, best first, played out by the coach on the same guesses at the hidden cards."""
    from scopa_learn.coach.compiled import master

    return master.compare(view, Budget(deals * max(len(view.legal_moves()), 3)), seed_from(seed))


def simulate(round_: Round) -> Puzzle | None:
    """The coach's choice as a puzzle, if one move is clearly best. The moves so far are not evidence."""
    round_ = replace(round_, history=(), previous=None)
    view, id_ = round_.view(round_.turn), id_of(round_)
    if len({card.value for card in view.hand}) < 2 or estimates(view, GLANCE, id_)[1].loss < LEAD + SPARE:
        return None
    if not (best := _clearly_best(view, LEAD + SPARE, f"{id_} found")):
        return None
    puzzle = Puzzle(
        id=id_, round=round_, goal=Goal(Aim.BEST), answers=(best,), solution=(best,), proof=Proof.SIMULATED
    )
    return puzzle if all(confirm(puzzle, seed) for seed in CONFIRMATIONS) else None


def confirm(puzzle: Puzzle, seed: str) -> bool:
    """Whether the answer leads every other move by `LEAD`, at 99% confidence, on deals drawn from `seed`."""
    return puzzle.answers == puzzle.solution[:1] == (_clearly_best(puzzle.view, LEAD, f"{puzzle.id} {seed}"),)


def _clearly_best(view: View, lead: float, seed: str) -> Move | None:
    best, *others = estimates(view, DEALS, seed)
    return best.move if all(other.loss - SURE * other.loss_error >= lead for other in others) else None
