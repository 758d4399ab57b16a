"""The addresses of drills."""

from scopa_learn.course.drills.page import DRILL_ROUTES, DrillsPage, open_drill
from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit

SECTION = "learn"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["drills"]:
            return DrillsPage(visit.learner, visit.lessons_folder)
        case ["drills", name] if name in DRILL_ROUTES:
            return open_drill(visit.learner, name, visit.lessons_folder)
    return None
