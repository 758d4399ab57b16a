"""The items of a task that a class has been given."""

from pathlib import Path

from scopa_learn.classroom.tasks.task import lessons
from scopa_learn.homework.items import TaskItems
from scopa_learn.store import Store
from scopa_learn.store.assignments import Assignment, TaskKind


def class_items(store: Store, class_id: int, task: Assignment, lessons_folder: Path | None) -> TaskItems:
    if task.kind == TaskKind.LESSON:
        return TaskItems(task, "", lessons(lessons_folder, store).get(task.subject))
    return TaskItems(task, store.assignments.content(class_id, task.id))
