"""The front page of the puzzles."""

from collections import Counter
from datetime import date

from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.puzzles import THEMES, library
from scopa_learn.puzzles.board.board import MARKS
from scopa_learn.puzzles.library import volume
from scopa_learn.puzzles.themes import GAMES
from scopa_learn.puzzles.trainer import choosing
from scopa_learn.puzzles.trainer.progress import shown_rating
from scopa_learn.puzzles.trainer.published import PublishedTiles
from scopa_learn.puzzles.trainer.streak import best_streak, open_streak
from scopa_learn.store.attempts import LIBRARY

# The ids of the lessons in notebooks/puzzles.
INTRODUCTION = ("first-puzzles", "settebello-puzzles", "race-puzzles", "trap-puzzles", "scopone-puzzles")


class PuzzlesPage(Page):
    themes, games, marks = THEMES, GAMES, MARKS

    def __init__(self, learner: Learner) -> None:
        self.title = _("Puzzles")
        log, puzzles, self.look = learner.store.attempts, library(), learner.look
        tried = log.marks(LIBRARY)
        self.rating = shown_rating(log.rating()) if log.ratings() else ""
        progress = learner.store.course_progress()
        self.is_newcomer = not tried and not any(progress[lesson].steps for lesson in INTRODUCTION)
        self.published = PublishedTiles(learner)
        self.missed = len(choosing.missed(puzzles, log))
        self.best_streak = best_streak(learner.store)
        streak = open_streak(learner.store)
        self.in_a_row = len(streak.solved) if streak else 0
        daily = choosing.daily(volume("first"), date.today())
        self.daily_hand = daily.view.hand
        self.daily_mark = tried.get(daily.id)
        listed = [(theme, each) for each in puzzles for theme in each.themes if each.game in ("", theme)]
        self.in_theme = Counter(theme for theme, _puzzle in listed)
        self.tried = Counter(theme for theme, puzzle in listed if puzzle.id in tried)
