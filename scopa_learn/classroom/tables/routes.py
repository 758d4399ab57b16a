"""The addresses of live tables."""

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tables.lobby import open_own_table
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["class", "table", *rest]:
            return open_own_table(room, rest)
        case ["teach", "tables", *rest]:
            from scopa_learn.classroom.tables.page import open_tables

            return open_tables(room, rest)
    return None
