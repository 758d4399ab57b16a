"""The addresses of the list of matches."""

from scopa_learn.pages.ids import read_id
from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit
from scopa_learn.play.games.page import GamesPage

SECTION = "games"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["games"]:
            return GamesPage(visit.learner, visit.go)
        case ["games", number] if (place := read_id(number)) is not None:
            return GamesPage(visit.learner, visit.go, place)
    return None
