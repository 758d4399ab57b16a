"""What the forms of all kinds of step share: fields that are kept as they are typed, and saving."""

from dataclasses import replace
from typing import ClassVar

from scopa_learn.classroom.editor.editing import Editing, EditorPage, StepDraft
from scopa_learn.course.written.checks import checked_step
from scopa_learn.course.written.model import Keyed, StepConflict, WrittenStep
from scopa_learn.i18n import _
from scopa_learn.pages.page import Fills
from scopa_learn.widgets.component import Fields, Message

PREFIX = "long-"  # of a field's name in the page, so that too long a text arrives, and is refused in words


class StepForm(EditorPage):
    """The form at `key`: a draft if there is one, or else the lesson's step, or else a new step.

    All that the teacher has done is in `fields`, as texts.
    """

    kind: ClassVar[str]
    makes: ClassVar[type[WrittenStep]]
    name: ClassVar[str]
    about: ClassVar[str]

    def __init__(self, editing: Editing, key: str = "") -> None:
        self.editing, self.title, self.look = editing, self.name, editing.room.visit.learner.look
        self._kept, step = editing.unfinished().get(key), editing.lesson.step(key)
        if self._kept and self._kept.kind == self.kind:
            self.fields, self.was = dict(self._kept.fields), self._kept.was
        elif step and isinstance(step, self.makes):
            self.fields, self.was = self.fields_of(step), step
        else:
            self.fields, self.was, self._kept, key = {}, None, None, Keyed().key
        self._settle_at(key)

    @property
    def fills(self) -> Fills:
        return "desk"

    def fields_of(self, step: WrittenStep) -> Fields:
        """The fields that give this step."""
        raise NotImplementedError

    def step(self) -> WrittenStep:
        """The step that the fields describe. It has not been checked."""
        raise NotImplementedError

    def text(self, name: str) -> str:
        return self.fields.get(name, "")

    def note(self, fields: Fields) -> None:
        self.put({name.removeprefix(PREFIX): text for name, text in fields.items()})

    def put(self, fields: Fields) -> None:
        """Change some fields and keep the draft. If another tab has changed it, this one gets its own."""
        self.fields = self.fields | fields
        with self.trying():
            if self._is_elsewhere():
                self._settle_at(Keyed().key)
            draft = StepDraft(self.kind, self.fields, self.was)
            self.editing.keep(self.key, draft)
            self._kept = draft

    def save(self) -> None:
        with self.trying():
            # Another tab may have saved this draft as a new step, so only a step's own form takes its key.
            step = checked_step(replace(self.step(), key=(self.was or Keyed()).key))
            try:
                self.editing.change(lambda lesson: lesson.with_step(step, self.was))
            except StepConflict as conflict:
                latest = self.editing.shelf.get(self.editing.saved.id)
                self.was = latest.lesson.step(step.key) if latest else None
                self.put({})
                self.message = Message(str(conflict), "warning")
                return
            self._close()

    def discard(self) -> None:
        with self.trying():
            self._close()

    @property
    def save_label(self) -> str:
        return _("Save the step") if self.was else _("Add to the lesson")

    def _is_elsewhere(self) -> bool:
        return self.editing.unfinished().get(self.key) not in (None, self._kept)

    def _settle_at(self, key: str) -> None:
        self.key = key
        self.editing.room.visit.follow(self.editing.route(self.kind, key))

    def _close(self) -> None:
        if not self._is_elsewhere():
            self.editing.keep(self.key, None)
        self.editing.room.visit.go(self.editing.route())
