"""The address at which homework is taken in."""

from scopa_learn.classroom.room import Room
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    if address == ["teach", "hand-ins"]:
        from scopa_learn.classroom.hand_ins.page import HandInsPage

        return HandInsPage(room)
    return None
