"""The addresses of tasks."""

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.work import open_task
from scopa_learn.pages.ids import read_id
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["class", "task", *rest]:
            return open_task(room, rest)
        case ["teach", "tasks"]:
            from scopa_learn.classroom.tasks.page import TasksPage

            return TasksPage(room)
        case ["teach", "tasks", number, *view]:
            from scopa_learn.classroom.tasks.homework_page import open_given

            return open_given(room, read_id(number), view)
    return None
