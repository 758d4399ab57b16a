"""The address of a review."""

from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit
from scopa_learn.play.review.page import open_review

SECTION = "games"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["review", *rest]:
            return open_review(visit.learner, rest, visit.go, visit.follow)
    return None
