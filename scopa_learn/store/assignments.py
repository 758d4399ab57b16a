"""The tasks that a class has been given, in the order in which to do them."""

from dataclasses import asdict, dataclass, fields
from enum import StrEnum

from sqlalchemy import Connection, delete, func, insert, select, update

from scopa_learn.i18n import _
from scopa_learn.store.classes import touch
from scopa_learn.store.database import Database, StoreError, new_id
from scopa_learn.store.schema.teaching import assignments, tries, work

MOST_TASKS = 200


class TaskKind(StrEnum):
    LESSON = "lesson"
    DRILL = "drill"
    PUZZLES = "puzzles"
    PACK = "pack"


@dataclass(frozen=True, slots=True)
class Assignment:
    kind: TaskKind
    subject: str
    level: int
    size: int  # in steps, exercises or puzzles
    title: str
    id: int = 0  # until it is saved

    @property
    def topic(self) -> str:
        """What pupils' tries at it are filed under."""
        return lesson_topic(self.subject) if self.kind == TaskKind.LESSON else f"task/{self.id}"


def lesson_topic(lesson_id: str) -> str:
    return f"lesson/{lesson_id}"


class Assignments:
    """Each method names the class too, so that it cannot reach a task of another."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, class_id: int) -> list[Assignment]:
        with self._database.reading() as connection:
            return _of(connection, class_id)

    def content(self, class_id: int, assignment_id: int) -> str:
        query = select(assignments.c.content).filter_by(class_id=class_id, id=assignment_id)
        with self._database.reading() as connection:
            content: str | None = connection.scalar(query)
        if content is None:
            raise withdrawn()
        return content

    def add(self, class_id: int, new: Assignment, content: str = "") -> int:
        """The new task's id, or that of the same lesson or pack if the class has it already."""
        values = {name: value for name, value in asdict(new).items() if name != "id"}
        with self._database.writing() as connection:
            touch(connection, class_id)
            present = _of(connection, class_id)
            for old in present:
                if new.kind in (TaskKind.LESSON, TaskKind.PACK) and (old.kind, old.subject) == (
                    new.kind,
                    new.subject,
                ):
                    return old.id
            if len(present) >= MOST_TASKS:
                text = _("A class can have up to {most} tasks. Remove some old ones.")
                raise StoreError(text.format(most=MOST_TASKS))
            last = connection.scalar(select(func.max(assignments.c.place)).filter_by(class_id=class_id))
            row = insert(assignments).values(
                **values, class_id=class_id, content=content, place=(last or 0) + 1
            )
            return new_id(connection, row)

    def revise(self, class_id: int, task: Assignment) -> None:
        """Keep the title and size that its lesson has now."""
        row = update(assignments).filter_by(class_id=class_id, id=task.id)
        with self._database.writing() as connection:
            connection.execute(row.values(title=str(task.title), size=task.size))

    def move(self, class_id: int, assignment_id: int, by: int) -> None:
        """Later in the list, or earlier if `by` is negative."""
        with self._database.writing() as connection:
            touch(connection, class_id)
            order = [task.id for task in _of(connection, class_id)]
            if assignment_id not in order:
                raise withdrawn()
            old = order.index(assignment_id)
            order.insert(max(old + by, 0), order.pop(old))
            for place, each in enumerate(order, 1):
                connection.execute(update(assignments).filter_by(id=each).values(place=place))

    def remove(self, class_id: int, assignment_id: int) -> None:
        """Its results go with it, but for a lesson's: that stays in the course, and so does the work."""
        with self._database.writing() as connection:
            touch(connection, class_id)
            task = next((task for task in _of(connection, class_id) if task.id == assignment_id), None)
            if task is None:
                return
            connection.execute(delete(assignments).filter_by(id=task.id))
            if task.kind != TaskKind.LESSON:
                for table in (tries, work):
                    connection.execute(delete(table).filter_by(topic=task.topic))


def withdrawn() -> StoreError:
    return StoreError(_("That task is no longer assigned."))


def _of(connection: Connection, class_id: int) -> list[Assignment]:
    query = select(*(assignments.c[field.name] for field in fields(Assignment)))
    rows = connection.execute(query.filter_by(class_id=class_id).order_by(assignments.c.place))
    return [Assignment(TaskKind(kind), *rest) for kind, *rest in rows]
