"""The addresses of drills."""

from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.drills.page import DrillsPage
from scopa_learn.course.drills.sessions import DueReviewPage, PracticePage
from scopa_learn.course.lessons.own import every_lesson
from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit

SECTION = "learn"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["drills"]:
            return DrillsPage(visit.learner, visit.lessons_folder)
        case ["drills", "review"]:
            return DueReviewPage(visit.learner, every_lesson(visit.lessons_folder, visit.learner.store))
        case ["drills", name] if name in DRILLS:
            return PracticePage(visit.learner, DRILLS[name])
    return None
