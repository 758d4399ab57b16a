"""The address of the learner's progress, and of their progress in one game."""

from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit
from scopa_learn.play.progress.page import PlayProgressPage

SECTION = "progress"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["progress", *game] if len(game) < 2:
            return PlayProgressPage(visit.learner, visit.lesson_titles(), "".join(game))
    return None
