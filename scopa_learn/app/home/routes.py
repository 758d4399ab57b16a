"""The addresses of the home page, and of those parts of today's session that have no other."""

from scopa_learn.app.home.page import HomePage
from scopa_learn.app.home.today import Today
from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit

SECTION = "learn"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case [""] | ["learn"]:
            return HomePage(visit)
        case ["today", "review"]:
            return Today(visit).review_page()
        case ["today", "puzzles"]:
            return Today(visit).puzzles_page()
    return None
