"""The addresses of the learner's own puzzles."""

from scopa_learn.pages.ids import read_id
from scopa_learn.pages.page import Page
from scopa_learn.pages.position_link import read_setup
from scopa_learn.pages.routing import Visit
from scopa_learn.puzzles.packs import PackError, parse_pack
from scopa_learn.puzzles.packs.contents import PackPage
from scopa_learn.puzzles.packs.maker import open_maker
from scopa_learn.puzzles.packs.page import PacksPage
from scopa_learn.puzzles.packs.published import PublishedPackPage, PublishedSolvingPage
from scopa_learn.puzzles.packs.solving import PackSolvingPage
from scopa_learn.puzzles.published import published_packs
from scopa_learn.puzzles.trainer.solving import no_such_puzzle

SECTION = "puzzles"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["packs"]:
            return PacksPage(visit.learner)
        case ["packs", pack] if (pack_id := read_id(pack)) is not None:
            return PackPage(visit.learner, pack_id, visit.go)
        case ["packs", pack, place] if (pack_id := read_id(pack)) is not None and (number := read_id(place)):
            return _open_puzzle(visit, pack_id, number)
        case ["packs", "site", name, *rest]:
            return _open_published(visit, name, rest)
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
    if number > len(pack.entries):
        return no_such_puzzle()
    return PackSolvingPage(visit.learner, pack_id, pack, number, visit.follow)


def _open_published(visit: Visit, name: str, rest: list[str]) -> Page:
    pack = next((each for each in published_packs() if each.name == name), None)
    if pack and not rest:
        return PublishedPackPage(visit.learner, pack)
    if pack and (number := read_id("/".join(rest))) and number <= len(pack.keys):
        return PublishedSolvingPage(visit.learner, pack, number, visit.follow)
    return no_such_puzzle()
