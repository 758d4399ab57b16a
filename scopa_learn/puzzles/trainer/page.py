"""The front page of the puzzles, and the routes below it."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date

from scopa_learn.course.lessons.lesson import introduction
from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Notice, Page
from scopa_learn.puzzles import THEMES, find, library
from scopa_learn.puzzles.board.board import MARKS
from scopa_learn.puzzles.trainer import choosing as modes
from scopa_learn.puzzles.trainer import modes as puzzle_modes
from scopa_learn.puzzles.trainer.progress import ProgressPage, shown_rating
from scopa_learn.puzzles.trainer.streak import StreakPage, best_streak, open_streak
from scopa_learn.store.attempts import LIBRARY


class PuzzlesPage(Page):
    themes, marks = THEMES, MARKS

    def __init__(self, learner: Learner) -> None:
        self.title = _("Puzzles")
        log, puzzles, self.look = learner.store.attempts, library(), learner.look
        tried = log.marks(LIBRARY)
        self.rating = shown_rating(log.rating()) if log.ratings() else ""
        progress = learner.store.course_progress()
        self.is_newcomer = not tried and not any(progress[lesson.id].steps for lesson in introduction())
        self.missed = len(modes.missed(puzzles, log))
        self.best_streak = best_streak(learner.store)
        streak = open_streak(learner.store)
        self.in_a_row = len(streak.solved) if streak else 0
        daily = modes.daily(puzzles, date.today())
        self.daily_hand = daily.view.hand
        self.daily_mark = tried.get(daily.id)
        self.in_theme = Counter(theme for puzzle in puzzles for theme in puzzle.themes)
        self.tried = Counter(theme for puzzle in puzzles if puzzle.id in tried for theme in puzzle.themes)


def open_puzzles(learner: Learner, address: Sequence[str]) -> Page | None:
    match address:
        case []:
            return PuzzlesPage(learner)
        case ["rated"]:
            return puzzle_modes.RatedPage(learner)
        case ["daily"]:
            return puzzle_modes.daily_page(learner)
        case ["streak"]:
            return StreakPage(learner)
        case ["missed"]:
            return puzzle_modes.missed_page(learner)
        case ["theme", theme] if theme in THEMES:
            return puzzle_modes.theme_page(learner, theme)
        case ["progress"]:
            return ProgressPage(learner)
    return None


def open_puzzle(learner: Learner, puzzle_id: str, go: Callable[[str], None]) -> Page:
    if puzzle := find(puzzle_id):
        return puzzle_modes.linked_page(learner, puzzle, go)
    return Notice(_("There is no such puzzle"), _("The link may be mistyped, or from another version."))
