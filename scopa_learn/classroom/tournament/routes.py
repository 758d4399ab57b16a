"""The addresses of tournaments."""

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tournament.views import open_pupil_tournament
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["class", "tournament", *rest]:
            return open_pupil_tournament(room, rest)
        case ["teach", "tournament", *rest]:
            from scopa_learn.classroom.tournament.page import open_tournament

            return open_tournament(room, rest)
    return None
