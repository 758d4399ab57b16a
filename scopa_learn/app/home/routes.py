"""The address of the home page."""

from scopa_learn.app.home.page import HomePage
from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit

SECTION = "learn"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case [""] | ["learn"]:
            return HomePage(visit.learner, visit.lessons_folder)
    return None
