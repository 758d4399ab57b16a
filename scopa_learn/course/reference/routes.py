"""The address of the rules and glossary."""

from urllib.parse import unquote

from scopa_learn.course.reference import SECTIONS
from scopa_learn.course.reference.page import ReferencePage
from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit

SECTION = "learn"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["reference"]:
            return ReferencePage(visit.learner, visit.follow)
        case ["reference", section, *query] if section in SECTIONS:
            return ReferencePage(visit.learner, visit.follow, section, unquote("/".join(query)))
    return None
