"""The address of the rules and glossary."""

from scopa_learn.course.reference.page import open_reference
from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit

SECTION = "learn"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["reference", *rest]:
            return open_reference(visit.learner, rest, visit.follow)
    return None
