"""The addresses of the teacher's guide."""

from scopa_learn.classroom.room import Room
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["teach", "guide", *rest]:
            from scopa_learn.classroom.guide.page import MEETINGS, GuidePage

            name = "/".join(rest)
            return GuidePage(room, name) if not name or name in MEETINGS else None
    return None
