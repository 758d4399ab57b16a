"""One lesson: its steps in order, and what can be done with it."""

from dataclasses import replace

from scopa_learn.classroom.editor.editing import Editing, EditorPage, audience_of
from scopa_learn.classroom.editor.forms import FORMS, form_of
from scopa_learn.classroom.editor.lesson_list import TITLE
from scopa_learn.classroom.editor.summary import summary_of
from scopa_learn.classroom.tasks.task import Task, assign
from scopa_learn.course.steps.step import LessonError
from scopa_learn.course.written.model import WrittenLesson
from scopa_learn.i18n import _
from scopa_learn.store.assignments import TaskKind
from scopa_learn.widgets.component import Fields, Message


class OutlinePage(EditorPage):
    forms, form_of, summary_of = FORMS, staticmethod(form_of), staticmethod(summary_of)

    def __init__(self, editing: Editing) -> None:
        self.editing, self.room, self.look = editing, editing.room, editing.room.visit.learner.look
        self.new_title = self.room.store.drafts.load(TITLE, str, editing.saved.id)  # while it is renamed
        self.moved: tuple[str, int] | None = None  # the arrow that was pressed last, which keeps the focus
        self.undoable = ""  # the key of the step that has just been removed
        self.is_deleting, self._old_title = False, editing.lesson.title
        self._read()

    def tick(self) -> bool:
        if self.editing.stamp() == self._seen:
            return False
        if self.editing.shelf.get(self.editing.saved.id):
            self._read()
        else:
            self.room.visit.go(self.editing.route())  # which says that it is gone
        return True

    # The steps

    def move(self, key: str, by: int) -> None:
        with self.trying():
            self.editing.change(lambda lesson: lesson.moved(key, by))
            if key in (keys := [step.key for step in self.editing.lesson.exercises]):
                text = _("It is now step {number} of {count}.")
                self.message = Message(text.format(number=keys.index(key) + 1, count=len(keys)))
            elif self.editing.lesson.step(key):
                self.message = Message(_("The paragraph has been moved."))
        self._read()
        self.moved = key, by

    def remove(self, key: str) -> None:
        with self.trying():
            self.editing.remove(key)
            self.message = Message(_("The step has been removed."))
        self._read()
        self.undoable = key if any(step.key == key for _place, step in self.removed) else ""

    def put_back(self, key: str) -> None:
        place, step = next(each for each in self.removed if each[1].key == key)

        def edit(lesson: WrittenLesson) -> WrittenLesson:
            return (
                lesson if lesson.step(key) else lesson.with_step(step).moved(key, place - len(lesson.steps))
            )

        with self.trying():
            self.editing.change(edit)
            self.message = Message(_("The step is back."))
        self._read()

    # The lesson

    def begin_renaming(self) -> None:
        self.new_title = self._old_title = self.editing.lesson.title

    def note(self, fields: Fields) -> None:
        self.new_title = fields.get("long-title", "")
        with self.trying():
            self.room.store.drafts.keep(TITLE, self.new_title, self.editing.saved.id)

    def rename(self, fields: Fields) -> None:
        title, seen = fields.get("long-title", ""), self._old_title

        def edit(lesson: WrittenLesson) -> WrittenLesson:
            if lesson.title not in (seen, title):
                text = _("Another tab has renamed it “{title}”. Save again to replace that.")
                raise LessonError(text.format(title=lesson.title))
            return replace(lesson, title=title)

        with self.trying():
            self.editing.change(edit)
            self.stop_renaming()
        self._read()
        self._old_title = self.editing.lesson.title

    def stop_renaming(self) -> None:
        self.new_title = None
        with self.trying():
            self.room.store.drafts.drop(TITLE, self.editing.saved.id)

    def assign(self, as_homework: bool) -> None:
        room = self.room
        with self.trying():
            task = Task.lesson(self.editing.saved.id)
            task_id = self.task_id or assign(room.store, room.group.id, task, room.visit.lessons_folder)
            self.message = Message(
                _("Pupils can see it now, and will see any change that you save."), "success"
            )
            if as_homework:
                room.visit.go(room.teacher_route("tasks", task_id))
        self._read()

    def show_to_all(self, on: bool) -> None:
        with self.trying():
            self.editing.shelf.show_to_all(self.editing.saved.id, on)
        self._read()

    def copy(self) -> None:
        with self.trying():
            copy = Editing(self.room, self.editing.shelf, self.editing.shelf.copy(self.editing.saved.id))
            for key, draft in self.unfinished.items():
                copy.keep(key, draft)
            self.room.visit.go(copy.route())

    def ask_to_delete(self, on: bool) -> None:
        self.is_deleting = on

    def delete(self) -> None:
        self.is_deleting = False
        with self.trying():
            self.editing.shelf.delete(self.editing.saved.id)
            self.room.visit.go(self.room.teacher_route("lessons"))

    def _read(self) -> None:
        """Take in the lesson as it is now, whoever has changed it."""
        shelf, lesson_id, self._seen = self.editing.shelf, self.editing.saved.id, self.editing.stamp()
        self.editing = editing = Editing(self.room, shelf, shelf.get(lesson_id) or self.editing.saved)
        self.title, self.moved, self.undoable = editing.lesson.title, None, ""
        self.unfinished, self.removed = editing.unfinished(), editing.removed()
        tasks = self.room.store.assignments.of(self.room.group.id)
        same = (task.id for task in tasks if (task.kind, task.subject) == (TaskKind.LESSON, lesson_id))
        self.task_id = next(same, None)
        self.audience = audience_of(self.room, editing.saved)
