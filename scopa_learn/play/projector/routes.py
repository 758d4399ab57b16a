"""The address of the analysis board on the projector."""

from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit
from scopa_learn.play.analysis.page import AnalysisPage
from scopa_learn.play.projector.analysis import ProjectedAnalysis

SECTION = "analysis"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["projector", *parts]:
            page = ProjectedAnalysis(visit.learner, code := "/".join(parts), visit.follow)
            # The ordinary page says what is wrong with a link that opens no board.
            return page if page.board else AnalysisPage(visit.learner, code, visit.follow)
    return None
