"""The teacher's lessons, and the start of a new one."""

from scopa_learn.classroom.editor.editing import (
    REMOVED,
    UNFINISHED,
    Editing,
    EditorPage,
    StepDraft,
    audience_of,
    shelf_of,
)
from scopa_learn.classroom.editor.move_form import DEAL, PLAY, WORDS, MoveForm
from scopa_learn.classroom.editor.summary import summary_of
from scopa_learn.classroom.room import Room
from scopa_learn.course.written.model import Keyed, WrittenLesson
from scopa_learn.course.written.shelf import SavedLesson
from scopa_learn.i18n import _
from scopa_learn.pages.board_link import read_board, read_dealt
from scopa_learn.widgets.component import Fields, Message

TITLE = "lesson-title"  # the kind of draft that holds a title as it is being typed


class LessonListPage(EditorPage):
    """With a `position` from the analysis board, it asks which lesson that is for."""

    summary_of = staticmethod(summary_of)
    erasing: tuple[SavedLesson, ...] = ()  # the bin as it was when the teacher asked to empty it

    def __init__(self, room: Room, position: str = "") -> None:
        self.room, self.shelf, self.look = room, shelf_of(room), room.visit.learner.look
        self.typed = room.store.drafts.load(TITLE, str) or ""
        self.adding: Fields = {}
        with self.trying():
            if position.endswith("/deal"):
                read_dealt(position)
                self.adding = {"stage": DEAL, "dealt": position}
            elif position:
                self.adding = {"stage": WORDS if read_board(position)[0].ply else PLAY, "board": position}
        self.title = _("Add the position to a lesson") if self.adding else _("Your lessons")
        self._read()

    def tick(self) -> bool:
        if is_changed := self._stamp() != self._seen:
            self._read()
        return is_changed

    def say_gone(self) -> None:
        self.message = Message(_("That lesson is no longer here. It may have been deleted."), "error")

    def note(self, fields: Fields) -> None:
        self.typed = fields.get("long-title", "")
        with self.trying():
            self.room.store.drafts.keep(TITLE, self.typed)

    def create(self, fields: Fields) -> None:
        self.note(fields)
        with self.trying():
            saved = self.shelf.create(WrittenLesson(self.typed))
            self.room.store.drafts.drop(TITLE)
            self._enter(saved)

    def choose(self, lesson_id: str) -> None:
        with self.trying():
            self._enter(next(saved for saved in self.lessons if saved.id == lesson_id))

    def restore(self, lesson_id: str) -> None:
        with self.trying():
            self.shelf.restore(lesson_id)
        self._read()

    def ask_to_empty(self, on: bool) -> None:
        self.erasing = tuple(self.deleted) if on else ()

    def empty_bin(self) -> None:
        erased, self.erasing = self.erasing, ()
        with self.trying():
            self.shelf.erase([saved.name for saved in erased])
            left = {saved.id for saved in (*self.shelf.all(), *self.shelf.deleted())}
            for lesson_id in {saved.id for saved in erased} - left:
                for kind in TITLE, UNFINISHED, REMOVED:
                    self.room.store.drafts.drop(kind, lesson_id)
            self.message = Message(_("The bin has been emptied."))
        self._read()

    def _enter(self, saved: SavedLesson) -> None:
        editing, key = Editing(self.room, self.shelf, saved), Keyed().key
        if self.adding:
            editing.keep(key, StepDraft(MoveForm.kind, self.adding, None))
        self.room.visit.go(editing.route(MoveForm.kind, key) if self.adding else editing.route())

    def _stamp(self) -> object:
        return self.shelf.stamp(), self.room.group.changes

    def _read(self) -> None:
        self._seen = self._stamp()
        self.lessons = [
            saved for saved in self.shelf.all() if not (self.adding and self.shelf.refusal(saved))
        ]
        self.audiences = {saved.id: audience_of(self.room, saved) for saved in self.lessons}
        self.deleted = [] if self.adding else self.shelf.deleted()
