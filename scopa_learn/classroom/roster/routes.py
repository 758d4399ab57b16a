"""The address of a class's list of pupils."""

from scopa_learn.classroom.room import Room
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["teach", "pupils", *rest]:
            from scopa_learn.classroom.roster.page import open_pupils

            return open_pupils(room, rest)
    return None
