"""The lesson that a teacher has open, and the work on it that is not saved yet."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from scopa_learn.classroom.room import Room
from scopa_learn.course.steps.step import LessonError
from scopa_learn.course.written.data import step_from_data, step_to_data
from scopa_learn.course.written.model import WrittenLesson, WrittenStep
from scopa_learn.course.written.shelf import LessonShelf, SavedLesson
from scopa_learn.game import ScopaError
from scopa_learn.i18n import _
from scopa_learn.pages.page import Page
from scopa_learn.store import StoreError
from scopa_learn.widgets.component import Fields, Message

UNFINISHED, REMOVED = "lesson-steps", "lesson-removed"  # kinds of draft, each kept by the lesson's id
MOST_REMOVED = 10


class StepDraft(NamedTuple):
    """A step's form as it was left."""

    kind: str
    fields: Fields
    was: WrittenStep | None  # the saved step that it began from


class Editing:
    def __init__(self, room: Room, shelf: LessonShelf, saved: SavedLesson) -> None:
        self.room, self.shelf, self.saved = room, shelf, saved
        self.refusal, self._drafts = shelf.refusal(saved), room.store.drafts

    @property
    def lesson(self) -> WrittenLesson:
        return self.saved.lesson

    def route(self, *parts: object) -> str:
        return self.room.teacher_route("lessons", self.saved.id, *parts)

    def change(self, edit: Callable[[WrittenLesson], WrittenLesson]) -> None:
        """Edit the lesson as it is in its file, with whatever other tabs have saved."""
        self.saved = self.shelf.change(self.saved.id, edit)

    def unfinished(self) -> dict[str, StepDraft]:
        """Each form that has been begun and not saved, by its key."""

        def read(stored: Any) -> dict[str, StepDraft]:
            return {
                key: StepDraft(kind, dict(fields), step_from_data(was) if was else None)
                for key, kind, fields, was in stored
            }

        return self._drafts.load(UNFINISHED, read, self.saved.id) or {}

    def stamp(self) -> object:
        """What changes whenever any tab saves the lesson, types in a form, or assigns it."""
        return self.shelf.stamp(), self._drafts.load(UNFINISHED, str, self.saved.id), self.room.group.changes

    def keep(self, key: str, draft: StepDraft | None) -> None:
        """Replace a draft, or with None drop it."""
        drafts = self.unfinished() | {key: draft}
        stored = [
            [name, each.kind, each.fields, each.was and step_to_data(each.was)]
            for name, each in drafts.items()
            if each
        ]
        self._drafts.keep(UNFINISHED, stored, self.saved.id)

    def removed(self) -> list[tuple[int, WrittenStep]]:
        """The steps that can be put back, the latest first, each with the place that it had."""

        def read(stored: Any) -> list[tuple[int, WrittenStep]]:
            return [(int(place), step_from_data(data)) for place, data in stored]

        steps = self._drafts.load(REMOVED, read, self.saved.id) or []
        return [(place, step) for place, step in steps if not self.lesson.step(step.key)]

    def remove(self, key: str) -> None:
        before: list[WrittenStep] = []

        def edit(lesson: WrittenLesson) -> WrittenLesson:
            before.extend(lesson.steps)
            return lesson.without(key)

        self.change(edit)
        gone = [(place, step) for place, step in enumerate(before) if step.key == key]
        kept = gone + [(place, step) for place, step in self.removed() if step.key != key]
        stored = [[place, step_to_data(step)] for place, step in kept[:MOST_REMOVED]]
        self._drafts.keep(REMOVED, stored, self.saved.id)


class EditorPage(Page):
    """A page whose status line says how the last change went."""

    message = Message()

    @contextmanager
    def trying(self) -> Iterator[None]:
        """A refusal ends the block, and becomes the page's `message`."""
        self.message = Message()
        try:
            yield
        except (LessonError, ScopaError, StoreError) as error:
            self.message = Message(str(error), "error")


def shelf_of(room: Room) -> LessonShelf:
    return LessonShelf(room.visit.lessons_folder, room.store, teacher=room.visit.login)


def audience_of(room: Room, saved: SavedLesson) -> str:
    """Which pupils can open the lesson, in words."""
    if not saved.is_draft:
        return _("All pupils can see it.")
    ids, own = (
        room.store.assignments.classes_given(saved.id),
        room.store.classes.taught_by(room.store.learner_id),
    )
    if names := [group.name for group in own if group.id in ids]:
        return _("Assigned to {classes}.").format(classes=", ".join(names))
    return _("Assigned by another teacher.") if ids else _("No pupil can see it yet.")
