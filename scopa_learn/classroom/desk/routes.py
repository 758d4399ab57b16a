"""The addresses of the joining screen and of a class's teachers."""

from scopa_learn.classroom.room import Room
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["teach", "projector"]:
            from scopa_learn.classroom.desk.projector import ProjectorPage

            return ProjectorPage(room)
        case ["teach", "teachers"] if room.visit.has_logins:
            from scopa_learn.classroom.desk.teachers import TeachersPage

            return TeachersPage(room)
    return None
