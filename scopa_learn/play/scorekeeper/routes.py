"""The address of the scorekeeper."""

from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit
from scopa_learn.play.scorekeeper.page import ScorekeeperPage

SECTION = "analysis"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["score"]:
            return ScorekeeperPage(visit.learner)
    return None
