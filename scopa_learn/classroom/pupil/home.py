"""Where a pupil lands: what to do next, their other tasks and their personal code."""

from scopa_learn.classroom.progress.grid import cells_of
from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.task import LEVEL_NAMES, assigned, lessons
from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.homework.titles import due_of, title_of
from scopa_learn.i18n import _
from scopa_learn.pages.page import Page
from scopa_learn.store.assignments import Assignment, TaskKind
from scopa_learn.store.codes import spaced

_COVER = "7c 7d 7s"


class PupilHome(Page):
    title_of, levels = staticmethod(title_of), LEVEL_NAMES

    def __init__(self, room: Room) -> None:
        self.title, self.room = _("Class"), room
        self._read()
        # Until they have begun, it is in plain sight. After that, it is kept from the next desk.
        self.shows_code = not any(cell.work.at for cell in self.cells)

    def tick(self) -> bool:
        if self.room.group.changes == self._changes:
            return False
        self._read()
        return True

    def show_code(self, on: bool) -> None:
        self.shows_code = on

    def route(self, task: Assignment) -> str:
        return f"learn/{task.subject}" if task.kind == TaskKind.LESSON else f"class/task/{task.id}"

    def due(self, task: Assignment) -> str:
        return due_of(task, self.room.visit.now().date())

    def cover(self) -> list[str]:
        """The cards that stand for the next task."""
        task = self.next.task if self.next else None
        if task and task.kind == TaskKind.DRILL:
            return DRILLS[task.subject].cover.split()
        lesson = lessons(None).get(task.subject) if task and task.kind == TaskKind.LESSON else None
        return str(lesson.cover if lesson else _COVER).split()

    def _read(self) -> None:
        store, group = self.room.store, self.room.group
        self.pupil = store.pupils.find(group.id, store.learner_id)
        self.code = spaced(self.pupil.code) if self.pupil and self.pupil.code else ""
        tasks = assigned(store, group.id, self.room.visit.lessons_folder)
        self.cells = cells_of(store, group.id, store.learner_id, tasks)
        self.next = next((cell for cell in self.cells if not cell.is_finished), None)
        self.has_table = store.tables.current(group.id, store.learner_id) is not None
        _setup, self.may_open_table = store.tables.settings(group.id)
        self.has_tournament = bool(store.tournaments.names(group.id))
        self._changes = group.changes
