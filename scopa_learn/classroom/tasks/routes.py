"""The addresses of tasks and of their results."""

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.work import open_task
from scopa_learn.pages.page import Page


def open_page(room: Room, address: list[str]) -> Page | None:
    match address:
        case ["class", "task", *rest]:
            return open_task(room, rest)
        case ["teach", "tasks", *rest]:
            from scopa_learn.classroom.tasks.page import open_tasks

            return open_tasks(room, rest)
        case ["teach", "grid", *rest]:
            from scopa_learn.classroom.tasks.grid import open_grid

            return open_grid(room, rest)
    return None
