"""The addresses of tournaments."""

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tournament.views import PupilTournament
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["class", "tournament"]:
            return PupilTournament(room)
        case ["teach", "tournament", *rest]:
            from scopa_learn.classroom.tournament.desk import open_tournament

            return open_tournament(room, rest)
    return None
