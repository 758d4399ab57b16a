"""The addresses of the sheets to print."""

from scopa_learn.classroom.room import Room
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["teach", "print", *rest]:
            from scopa_learn.classroom.printing.page import SHEETS, PrintPage

            match rest:
                case ["sums", level, number]:
                    page = PrintPage(room, "sums")
                    page.edit({"level": level, "number": number})
                    return page
            kind = "/".join(rest) or "puzzles"
            return PrintPage(room, kind) if kind in SHEETS else None
    return None
