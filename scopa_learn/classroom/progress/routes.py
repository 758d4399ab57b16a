"""The addresses of a class's progress."""

from scopa_learn.classroom.room import Room
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["teach", "grid", *rest]:
            from scopa_learn.classroom.progress.page import open_grid

            return open_grid(room, rest)
    return None
