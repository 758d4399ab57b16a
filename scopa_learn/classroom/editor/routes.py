"""The addresses of the lesson editor."""

from scopa_learn.classroom.room import Room
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["teach", "lessons", *rest]:
            from scopa_learn.classroom.editor.opening import open_editor

            return open_editor(room, rest)
    return None
