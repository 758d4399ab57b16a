"""The coach's reasons for a simulated puzzle. They come from counting the cards, so no search is run."""

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.reasons.explain import explain
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import SUFFERS
from scopa_learn.game import Move
from scopa_learn.puzzles.prover.simulation import LEAD
from scopa_learn.puzzles.puzzle import Puzzle


def merits(puzzle: Puzzle) -> list[str]:
    return list(map(str, _reasons(puzzle)[puzzle.solution[0]]))


def faults(puzzle: Puzzle, move: Move) -> list[str]:
    """The worst that a wrong move risks. What it misses would give the answer away."""
    return [str(reason) for reason in _reasons(puzzle)[move] if reason.stance is SUFFERS][:1]


def _reasons(puzzle: Puzzle) -> dict[Move, tuple[Reason, ...]]:
    view, best = puzzle.view, puzzle.solution[0]
    moves = [best, *(move for move in view.legal_moves() if move != best)]
    # All that is kept of the simulation is that every other move trails by at least the lead.
    losses = [0 if move == best else LEAD for move in moves]
    estimates = [Estimate(move, -loss, 0, loss, 0) for move, loss in zip(moves, losses, strict=True)]
    return dict(zip(moves, explain(view, estimates, Beliefs.by_counting(view), searched=True), strict=True))
