"""The addresses of the library's puzzles."""

from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit
from scopa_learn.puzzles.trainer.page import open_puzzle, open_puzzles

SECTION = "puzzles"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["puzzles", *rest]:
            return open_puzzles(visit.learner, rest)
        case ["puzzle", puzzle_id]:
            return open_puzzle(visit.learner, puzzle_id, visit.go)
    return None
