"""The addresses of a match against the computer."""

from scopa_learn.game.rules import PRESETS
from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit
from scopa_learn.play.match.new_game import NewGamePage
from scopa_learn.play.match.page import open_play

SECTION = "play"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["play", *rest]:
            return open_play(visit.learner, rest, visit.follow)
        case ["new"]:
            return NewGamePage(visit.learner, visit.go)
        case ["new", game] if game in PRESETS:
            return NewGamePage(visit.learner, visit.go, game)
    return None
