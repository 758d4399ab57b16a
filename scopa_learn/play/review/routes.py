"""The addresses of a review, and of a puzzle made from one of its moments."""

from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit
from scopa_learn.play.review.as_puzzle import position_before
from scopa_learn.play.review.page import open_review
from scopa_learn.puzzles.packs.maker import open_maker

SECTION = "games"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["review", *rest]:
            return open_review(visit.learner, rest, visit.go, visit.follow)
        case ["make", "review", *moment]:
            return open_maker(visit.learner, lambda: position_before(visit.learner.store, moment))
    return None
