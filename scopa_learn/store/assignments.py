"""The tasks that a class has been given, in the order in which to do them."""

from dataclasses import asdict, dataclass, fields
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from hashlib import sha256

from sqlalchemy import Connection, delete, func, insert, select, update

from scopa_learn.i18n import _
from scopa_learn.store.attempts import NO_SUCH_TASK, delete_topic, lesson_topic, task_topic
from scopa_learn.store.database import Queries, StoreError, new_id, put
from scopa_learn.store.schema.classes import pupils
from scopa_learn.store.schema.teaching import assignments, site_addresses

MOST_TASKS = 200
MOST_ITEMS = 30  # in a drill or a set of puzzles


class TaskKind(StrEnum):
    LESSON = "lesson"
    DRILL = "drill"
    PUZZLES = "puzzles"
    PACK = "pack"


@dataclass(frozen=True, slots=True)
class Assignment:
    """A task that a class has been given."""

    kind: TaskKind
    subject: str
    level: int
    size: int  # in steps, exercises or puzzles
    title: str
    id: int = 0  # until it is saved
    due: date | None = None  # the last day for it, where the teacher is
    seed: int | None = None  # that drew a drill's exercises
    late_from: datetime | None = None  # the moment at which that last day ends

    @property
    def topic(self) -> str:
        """The topic under which pupils' attempts at it are kept."""
        return lesson_topic(self.subject) if self.kind == TaskKind.LESSON else task_topic(self.id)


def task_key(kind: str, subject: str, content: str) -> str:
    """What homework knows a task by. Unlike an id, it passes to no other task after a restore."""
    return sha256(f"{kind}\n{subject}\n{content}".encode()).hexdigest()[:8]


class Assignments(Queries):
    """Queries on tasks. One on a task takes the class's id too, so that it cannot reach another class."""

    def of(self, class_id: int) -> list[Assignment]:
        return self._database.read(_of, class_id)

    def lessons_for(self, learner_id: int) -> set[str] | None:
        """The ids of the lessons that a pupil's class has been given. None if the learner is no pupil."""
        class_id = self._database.value(select(pupils.c.class_id).filter_by(learner_id=learner_id))
        if class_id is None:
            return None
        return {task.subject for task in self.of(class_id) if task.kind == TaskKind.LESSON}

    def classes_given(self, lesson_id: str) -> set[int]:
        query = select(assignments.c.class_id).filter_by(kind=TaskKind.LESSON, subject=lesson_id)
        return set(self._database.values(query))

    def content(self, class_id: int, assignment_id: int) -> str:
        """A task's exercises or its puzzles' ids as JSON, or the text of its pack."""
        query = select(assignments.c.content).filter_by(class_id=class_id, id=assignment_id)
        content: str | None = self._database.value(query)
        if content is None:
            raise StoreError(NO_SUCH_TASK)
        return content

    def by_key(self, class_id: int, key: str) -> Assignment | None:
        """The task with this `task_key`, unless it has been removed."""
        query = select(*assignments.c["id", "kind", "subject", "content"]).filter_by(class_id=class_id)
        ids = {task_id for task_id, *rest in self._database.rows(query) if task_key(*rest) == key}
        return next((task for task in self.of(class_id) if task.id in ids), None)

    def add(self, class_id: int, new: Assignment, content: str = "") -> int:
        """Add a task and return its id. A lesson or a pack that the class has already is not added again."""
        values = {name: value for name, value in asdict(new).items() if name != "id"}
        with self._database.writing_for_class(class_id) as connection:
            present = _of(connection, class_id)
            same = [old.id for old in present if (old.kind, old.subject) == (new.kind, new.subject)]
            if same and new.kind in (TaskKind.LESSON, TaskKind.PACK):
                return same[0]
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
        self._database.write(row.values(title=str(task.title), size=task.size))

    def set_due(
        self, class_id: int, assignment_id: int, due: date | None, zone: tzinfo | None = None
    ) -> None:
        """The task is due by the end of that day in `zone`, or else in this computer's."""
        late_from = due and datetime.combine(due + timedelta(1), time(), zone).astimezone(UTC)
        with self._database.writing_for_class(class_id) as connection:
            row = update(assignments).filter_by(class_id=class_id, id=assignment_id)
            if not connection.execute(row.values(due=due, late_from=late_from)).rowcount:
                raise StoreError(NO_SUCH_TASK)

    def site_address(self, login: str) -> str:
        """Where this teacher's homework links lead. With no login, it is the same for every profile."""
        return self._database.value(select(site_addresses.c.address).filter_by(login=login)) or ""

    def set_site_address(self, login: str, address: str) -> None:
        with self._database.writing() as connection:
            put(connection, site_addresses, {"login": login}, address=address)

    def move(self, class_id: int, assignment_id: int, by: int) -> None:
        """Move a task later in the list, or earlier if `by` is negative."""
        with self._database.writing_for_class(class_id) as connection:
            order = [task.id for task in _of(connection, class_id)]
            if assignment_id not in order:
                raise StoreError(NO_SUCH_TASK)
            old = order.index(assignment_id)
            order.insert(max(old + by, 0), order.pop(old))
            for place, each in enumerate(order, 1):
                connection.execute(update(assignments).filter_by(id=each).values(place=place))

    def remove(self, class_id: int, assignment_id: int) -> None:
        """Delete a task with its results. A lesson's stay, since the lesson is still in the course."""
        with self._database.writing_for_class(class_id) as connection:
            row = delete(assignments).filter_by(class_id=class_id, id=assignment_id)
            if connection.execute(row).rowcount:
                delete_topic(connection, task_topic(assignment_id))


def _of(connection: Connection, class_id: int) -> list[Assignment]:
    query = select(*(assignments.c[field.name] for field in fields(Assignment)))
    rows = connection.execute(query.filter_by(class_id=class_id).order_by(assignments.c.place))
    return [Assignment(TaskKind(kind), *rest) for kind, *rest in rows]
