"""The addresses of the library's puzzles."""

from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit
from scopa_learn.puzzles import THEMES, find
from scopa_learn.puzzles.trainer import modes
from scopa_learn.puzzles.trainer.page import PuzzlesPage
from scopa_learn.puzzles.trainer.progress import ProgressPage
from scopa_learn.puzzles.trainer.solving import no_such_puzzle
from scopa_learn.puzzles.trainer.streak import StreakPage

SECTION = "puzzles"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    learner = visit.learner
    match address:
        case ["puzzles"]:
            return PuzzlesPage(learner)
        case ["puzzles", "rated"]:
            return modes.RatedPage(learner)
        case ["puzzles", "daily"]:
            return modes.daily_page(learner)
        case ["puzzles", "streak"]:
            return StreakPage(learner)
        case ["puzzles", "missed"]:
            return modes.missed_page(learner)
        case ["puzzles", "theme", theme] if theme in THEMES:
            return modes.theme_page(learner, theme)
        case ["puzzles", "progress"]:
            return ProgressPage(learner, visit.lesson_titles())
        case ["puzzle", puzzle_id]:
            puzzle = find(puzzle_id)
            return modes.linked_page(learner, puzzle, visit.go) if puzzle else no_such_puzzle()
    return None
