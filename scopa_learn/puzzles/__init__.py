"""Puzzles whose answers are proved. Importing this loads neither numba nor the widgets."""

from scopa_learn.puzzles.attempt import Attempt, Hint, Outcome, Refutation, Verdict
from scopa_learn.puzzles.goals import Aim, Goal
from scopa_learn.puzzles.prover import check, prove
from scopa_learn.puzzles.puzzle import Proof, Puzzle, key
from scopa_learn.puzzles.refusals import NotAPuzzle, Why

__all__ = [
    "Aim",
    "Attempt",
    "Goal",
    "Hint",
    "NotAPuzzle",
    "Outcome",
    "Proof",
    "Puzzle",
    "Refutation",
    "Verdict",
    "Why",
    "check",
    "key",
    "prove",
]
