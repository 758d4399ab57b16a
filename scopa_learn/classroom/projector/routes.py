"""The addresses of the class question and of a mistake on the projector."""

from scopa_learn.classroom.room import Room
from scopa_learn.pages.ids import read_id
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["teach", "projector", "question", *place]:
            from scopa_learn.classroom.projector.question import ProjectedQuestion

            return ProjectedQuestion(room, "/".join(place))
        case ["teach", "projector", "mistake", number, *place]:
            from scopa_learn.classroom.projector.mistake import project_mistake

            return project_mistake(room, read_id(number) or 0, "/".join(place))
    return None
