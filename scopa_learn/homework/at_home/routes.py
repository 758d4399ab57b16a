"""The addresses of homework. Each holds the whole link, so it opens on any device and in any profile."""

from scopa_learn.homework.at_home.doing import DoingPage
from scopa_learn.homework.at_home.handing_in import HandingInPage, HandInLinkPage
from scopa_learn.homework.at_home.page import HomeworkListPage, HomeworkPage, refusal
from scopa_learn.homework.hand_in import find_hand_ins
from scopa_learn.homework.link import HomeworkError, read_link
from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit

SECTION = "learn"
_PAGES = {"work": DoingPage, "hand-in": HandingInPage}


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["homework"]:
            return HomeworkListPage(visit)
        case ["homework", link, *rest]:
            try:
                homework = read_link(link)
            except HomeworkError as error:
                return refusal(error)
            return _PAGES.get("/".join(rest), HomeworkPage)(visit, link, homework)
        case ["hand-in", code] if found := find_hand_ins(code):
            return HandInLinkPage(found[0])
    return None
