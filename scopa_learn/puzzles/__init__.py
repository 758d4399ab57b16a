"""Puzzles whose answers are proved. Importing this loads neither numba nor the widgets."""

from scopa_learn.exercises.outcome import Verdict
from scopa_learn.puzzles.attempt import Attempt
from scopa_learn.puzzles.goals import Aim, Goal
from scopa_learn.puzzles.library import find, library
from scopa_learn.puzzles.prover import prove
from scopa_learn.puzzles.prover.refusals import Flaw, NotAPuzzle
from scopa_learn.puzzles.puzzle import Proof, Puzzle
from scopa_learn.puzzles.themes import THEMES

__all__ = [
    "THEMES",
    "Aim",
    "Attempt",
    "Flaw",
    "Goal",
    "NotAPuzzle",
    "Proof",
    "Puzzle",
    "Verdict",
    "find",
    "library",
    "prove",
]
