"""The teacher's list of a class's tasks, and all that can be added to it."""

from collections.abc import Callable, Hashable

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.task import LEVEL_NAMES, Task, assign, assigned, lessons
from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.lessons.lesson import Lesson
from scopa_learn.course.lessons.map import UNITS
from scopa_learn.course.lessons.renaming import PREFIX
from scopa_learn.course.steps.step import LessonError
from scopa_learn.game import ScopaError
from scopa_learn.homework.titles import due_of, title_of
from scopa_learn.i18n import _
from scopa_learn.pages.page import Page
from scopa_learn.puzzles import THEMES
from scopa_learn.store import StoreError
from scopa_learn.store.assignments import MOST_ITEMS, TaskKind
from scopa_learn.widgets.component import Fields, Message, read_choice

SHELVES = {
    TaskKind.LESSON: _("Lessons"),
    TaskKind.DRILL: _("Drills"),
    TaskKind.PUZZLES: _("Puzzles"),
    TaskKind.PACK: _("Your packs"),
}


class TasksPage(Page):
    title_of, due_of = staticmethod(title_of), staticmethod(due_of)
    shelves, levels, drills, themes, most = SHELVES, LEVEL_NAMES, DRILLS, THEMES, MOST_ITEMS

    def __init__(self, room: Room) -> None:
        self.title, self.room = _("Tasks"), room
        self.shelf = TaskKind.LESSON
        self.level, self.counts = 1, {TaskKind.DRILL: "10", TaskKind.PUZZLES: "5"}
        self.removing: int | None = None
        self.message = Message()
        self.has_site = bool(room.store.assignments.site_address(room.visit.login))
        self.packs = room.store.packs.titles()
        self.units: dict[str, list[Lesson]] = {}
        for lesson in lessons(room.visit.lessons_folder, room.store).values():
            self.units.setdefault(_unit(lesson), []).append(lesson)
        self._read()

    @property
    def moment(self) -> Hashable:
        return self.shelf

    def tick(self) -> bool:
        if self.room.group.changes == self._changes:
            return False
        self._read()
        return True

    def open_shelf(self, shelf: TaskKind) -> None:
        self.shelf, self.message = shelf, Message()

    def adjust(self, fields: Fields) -> None:
        self.level = read_choice(fields, "level", LEVEL_NAMES, self.level)
        self.counts[self.shelf] = fields.get("count", "").strip()

    def add(self, subject: str) -> None:
        self._change(lambda: self._assign(subject))

    def move(self, task_id: int, by: int) -> None:
        self._change(lambda: self.room.store.assignments.move(self.room.group.id, task_id, by))

    def ask_to_remove(self, task_id: int | None) -> None:
        self.removing = task_id

    def remove(self, task_id: int) -> None:
        self._change(lambda: self.room.store.assignments.remove(self.room.group.id, task_id))

    def _assign(self, subject: str) -> None:
        store = self.room.store
        if self.shelf == TaskKind.PACK:
            task = Task.pack(store.packs.load(int(subject)).text)
        else:
            count = self.counts.get(self.shelf, "")
            task = Task(self.shelf, subject, int(count) if count.isdecimal() else 0, self.level)
        task_id = assign(store, self.room.group.id, task, self.room.visit.lessons_folder)
        self._read()
        number, new = next((number, each) for number, each in enumerate(self.tasks, 1) if each.id == task_id)
        text = _("{title} is task {number}. Pupils can see it now.")
        self.message = Message(text.format(title=title_of(new), number=number), "success")

    def _change(self, change: Callable[[], None]) -> None:
        self.message, self.removing = Message(), None
        try:
            change()
            self._read()
        except (StoreError, ScopaError, LessonError) as error:
            self.message = Message(str(error), "error")

    def _read(self) -> None:
        self.tasks = assigned(self.room.store, self.room.group.id, self.room.visit.lessons_folder)
        self.lessons_given = {task.subject for task in self.tasks if task.kind == TaskKind.LESSON}
        self._changes = self.room.group.changes


def _unit(lesson: Lesson) -> str:
    if lesson.id.startswith(PREFIX):
        return _("Your own lessons")
    return UNITS[folder][0] if (folder := lesson.path.parent.name) in UNITS else _("Puzzles")
