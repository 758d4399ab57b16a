"""Which themes a learner is strong and weak at, by their first attempts."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from scopa_learn.puzzles.puzzle import Puzzle
from scopa_learn.store.attempts import AttemptRecord
from scopa_learn.tries import TryOutcome

FEWEST_TRIED = 3  # before a theme is judged
STRONG, WEAK = 0.7, 0.5


class ThemeScore(NamedTuple):
    theme: str
    solved: int
    tried: int

    @property
    def is_strong(self) -> bool:
        return self.tried >= FEWEST_TRIED and self.solved / self.tried >= STRONG

    @property
    def is_weak(self) -> bool:
        return self.tried >= FEWEST_TRIED and self.solved / self.tried < WEAK


def theme_scores(puzzles: Iterable[Puzzle], firsts: Iterable[AttemptRecord]) -> list[ThemeScore]:
    """The themes that have been tried, the best first: 9 of 10 ranks above 1 of 1."""
    outcomes = {first.item: first.outcome is TryOutcome.RIGHT for first in firsts}
    tried, solved = Counter[str](), Counter[str]()
    for puzzle in puzzles:
        if puzzle.id in outcomes:
            tried.update(puzzle.themes)
            solved.update(puzzle.themes if outcomes[puzzle.id] else ())
    scores = (ThemeScore(theme, solved[theme], count) for theme, count in tried.items())
    return sorted(scores, key=lambda score: (-(score.solved + 1) / (score.tried + 2), score.theme))
