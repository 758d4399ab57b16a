"""A learner's puzzle rating over time, and the themes that they are strong and weak at."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import ceil, floor
from typing import NamedTuple

from scopa_learn.i18n import _
from scopa_learn.pages.dates import day_of
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.puzzles import THEMES, Puzzle, library
from scopa_learn.puzzles.trainer.rating import is_provisional
from scopa_learn.store.attempts import LIBRARY, AttemptRecord, Rated, Rating
from scopa_learn.tries import TryOutcome
from scopa_learn.widgets.component import Component

GRID_STEP, MOST_GRIDLINES = 100, 5
FEWEST_TRIED = 3  # before a theme is judged
STRONG, WEAK = 0.7, 0.5


class ThemeScore(NamedTuple):
    """How many puzzles of a theme were solved at the first attempt."""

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


def shown_rating(rating: Rating) -> str:
    """Such as "1042", or "1042?" while it is provisional."""
    return f"{rating.value:.0f}{'?' if is_provisional(rating) else ''}"


class RatingChart(Component):
    """The rating after each rated puzzle. Places are in percent, so labels keep their size on a phone."""

    def __init__(self, history: Sequence[Rated]) -> None:
        self.values = [Rating().value, *(rated.rating.value for rated in history)]
        self._ends = history[0].at, history[-1].at
        low, high = min(self.values), max(self.values)
        step = GRID_STEP * (1 + int((high - low) / GRID_STEP / (MOST_GRIDLINES - 1)))
        self.levels = range(floor(low / step) * step, ceil((high + 1) / step) * step + 1, step)

    @property
    def days(self) -> list[str]:
        return [day_of(time) for time in self._ends]

    def y(self, value: float) -> float:
        return round(100 * (self.levels[-1] - value) / (self.levels[-1] - self.levels[0]), 2)

    @property
    def line(self) -> str:
        step = 100 / (len(self.values) - 1)
        return " ".join(f"{place * step:.2f},{self.y(value)}" for place, value in enumerate(self.values))


class ProgressPage(Page):
    """The rating's chart, and the themes with links to the lessons that teach them."""

    themes, fewest = THEMES, FEWEST_TRIED

    def __init__(self, learner: Learner, lesson_titles: Mapping[str, str]) -> None:
        self.title, self.lesson_titles = _("Your puzzle progress"), lesson_titles
        log = learner.store.attempts
        firsts, history, rating = log.firsts(LIBRARY), log.ratings(), log.rating()
        self.rating, self.is_provisional = shown_rating(rating), is_provisional(rating)
        self.tried, self.solved = len(firsts), sum(first.outcome is TryOutcome.RIGHT for first in firsts)
        self.chart = RatingChart(history) if history else None
        scores = theme_scores(library(), firsts)
        self.strong = [score for score in scores if score.is_strong]
        self.weak = [score for score in reversed(scores) if score.is_weak]
        self.others = [score for score in scores if not score.is_strong and not score.is_weak]

    def lessons_on(self, theme: str) -> list[str]:
        """The ids of the lessons that teach a theme, in the course's order."""
        return [lesson for lesson in self.lesson_titles if lesson in THEMES[theme].lessons]
