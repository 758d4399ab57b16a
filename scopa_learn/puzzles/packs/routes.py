"""The addresses of the learner's own puzzles."""

from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit
from scopa_learn.puzzles.packs.maker import open_maker
from scopa_learn.puzzles.packs.page import open_packs

SECTION = "puzzles"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["packs", *rest]:
            return open_packs(visit.learner, rest, visit.go, visit.follow)
        case ["make", *rest]:
            return open_maker(visit.learner, rest)
    return None
