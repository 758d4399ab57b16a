"""The address of the analysis board."""

from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit
from scopa_learn.play.analysis.page import AnalysisPage

SECTION = "analysis"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["analysis", *code]:
            return AnalysisPage(visit.learner, "/".join(code), visit.follow)
    return None
