"""The address of a pupil's own page."""

from scopa_learn.classroom.pupil.home import PupilHome
from scopa_learn.classroom.room import Room
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["class"] | ["class", ""]:
            return PupilHome(room)
    return None
