"""The address at which the teacher puts a question to the class."""

from scopa_learn.classroom.room import Room
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["teach", "question", *rest]:
            from scopa_learn.classroom.questions.page import QuestionPage

            return QuestionPage(room, "/".join(rest))
    return None
