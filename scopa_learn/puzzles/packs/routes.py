"""The addresses of the learner's own puzzles."""

import re

from scopa_learn.pages.page import Page
from scopa_learn.pages.position_link import read_setup
from scopa_learn.pages.routing import Visit
from scopa_learn.puzzles.packs import PackError, parse_pack
from scopa_learn.puzzles.packs.contents import PackPage
from scopa_learn.puzzles.packs.maker import open_maker
from scopa_learn.puzzles.packs.page import PacksPage
from scopa_learn.puzzles.packs.solving import PackSolvingPage
from scopa_learn.puzzles.trainer.solving import no_such_puzzle

SECTION = "puzzles"
_is_number = re.compile("[0-9]{1,9}").fullmatch


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["packs"]:
            return PacksPage(visit.learner)
        case ["packs", pack_id] if _is_number(pack_id):
            return PackPage(visit.learner, int(pack_id), visit.go)
        case ["packs", pack_id, number] if _is_number(pack_id) and _is_number(number):
            return _open_puzzle(visit, int(pack_id), int(number))
        case ["packs", *_]:
            return no_such_puzzle()
        case ["make", *code] if code[:1] != ["review"]:  # the review opens the maker on its own moments
            return open_maker(visit.learner, lambda: read_setup("/".join(code)))
    return None


def _open_puzzle(visit: Visit, pack_id: int, number: int) -> Page:
    try:
        pack = parse_pack(visit.learner.store.packs.load(pack_id).text)
    except PackError:
        return PackPage(visit.learner, pack_id, visit.go)  # which says what is wrong
    if not 0 < number <= len(pack.entries):
        return no_such_puzzle()
    return PackSolvingPage(visit.learner, pack_id, pack, number, visit.follow)
