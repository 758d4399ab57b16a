"""The addresses of lessons."""

from scopa_learn.course.lessons.page import open_lesson
from scopa_learn.course.lessons.puzzle_introduction import IntroductionPage
from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit

SECTION = "learn"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["learn", name]:
            return open_lesson(visit.learner, name, visit.lessons_folder)
        case ["puzzles", "introduction"]:
            page = IntroductionPage(visit.learner)
            page.filed_under = "puzzles"
            return page
    return None
