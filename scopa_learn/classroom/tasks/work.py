"""A pupil at work on a task, with each try kept for the teacher."""

import asyncio
from typing import Any

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.items import TaskItems
from scopa_learn.classroom.tasks.titles import title_of
from scopa_learn.course.drills.due import DrillExercise
from scopa_learn.course.drills.sessions import Session
from scopa_learn.course.lessons.page import LessonPage
from scopa_learn.exercises.bookmark import Bookmark
from scopa_learn.game import ScopaError
from scopa_learn.i18n import _
from scopa_learn.pages.page import Notice, Page
from scopa_learn.puzzles.trainer.solving import Figure, ProvingPage
from scopa_learn.store import Store, StoreError
from scopa_learn.store.assignments import TaskKind
from scopa_learn.store.attempts import AttemptRecord, lesson_topic
from scopa_learn.store.memory import Item
from scopa_learn.tries import Answer, TryOutcome
from scopa_learn.widgets.screen import spawn


def follow_lesson(page: LessonPage, store: Store, class_id: int) -> None:
    """Tell a pupil's lesson whether it is one of the class's tasks."""
    topic = lesson_topic(page.lesson.id)
    page.is_assigned = any(task.topic == topic for task in store.assignments.of(class_id))


class DrillWork(Session):
    def __init__(self, room: Room, items: TaskItems, left: list[str]) -> None:
        self.size, self.item = items.task.size, ""
        self._items, self._left = items, left
        self._recorder = room.store.attempts.recorder(items.task.topic)
        super().__init__(room.visit.learner, title_of(items.task), items.task.topic)

    def _choose(self) -> DrillExercise | None:
        if not self._left:
            return None
        self.item = item = self._left.pop(0)
        return DrillExercise(self._items.exercise(item), self._items.step(item, self._look), None)

    def _reopen(self, item: Item, details: dict[str, Any]) -> DrillExercise | None:
        self._left = self._left[list(map(self._items.exercise, self._left)).index(item) :]
        return self._choose()

    def _connect(self) -> None:
        super()._connect()
        if self.exercise:
            self.exercise.step.on_try = self._record

    def _record(self, outcome: TryOutcome, answer: Answer | None) -> None:
        self.problem = ""
        try:
            self._recorder.add(AttemptRecord(self.item, outcome, str(answer or "")))
        except StoreError as error:
            self.problem = _("This answer was not saved. {cause}").format(cause=error)


class PuzzleWork(ProvingPage):
    def __init__(self, room: Room, items: TaskItems, left: list[str]) -> None:
        task = items.task
        if (in_hand := Bookmark(room.store, task.topic).place) in items.ids:
            left = [in_hand, *(left[left.index(in_hand) + 1 :] if in_hand in left else left)]
        self._items, self._left, self._item = items, left, ""
        super().__init__(room.visit.learner, (), title=title_of(task), topic=task.topic, back="class")

    @property
    def item(self) -> str:
        return self._item

    @property
    def figures(self) -> list[Figure]:
        place = _("{number} of {count}").format(number=self.item, count=self._items.task.size)
        return [Figure(_("Puzzle"), place)]

    def advance(self) -> None:
        super().advance()  # clears the board
        if self._left:
            self._item = self._left.pop(0)
            self._proving = spawn(self._prove(self.item))

    async def _prove(self, item: str) -> None:
        try:
            puzzle = await asyncio.to_thread(self._items.puzzle, item)
        except ScopaError:  # an update has taken it away, and the task must still come to an end
            puzzle = None
            with self._saving():
                self._recorder.add(AttemptRecord(item, TryOutcome.SEEN))
        except StoreError as error:
            self._left, self._proving, self.trouble = [], None, str(error)
            return
        self._set_out(puzzle)
        if self.board:
            self.board.link = ""  # there the answer could be read with no try kept
        else:
            self.advance()


def open_task(room: Room, address: list[str]) -> Page | None:
    tasks = room.store.assignments.of(room.group.id)
    task = next((task for task in tasks if address == [str(task.id)] and task.kind != TaskKind.LESSON), None)
    if task is None:
        return Notice(_("That task is no longer assigned."), _("Your own work is on the Class page."))
    items = TaskItems(room.store, room.group.id, task, None)
    left = items.undone(room.store.learner_id) or list(items.ids)  # a finished one is practice
    return (PuzzleWork if items.has_puzzles else DrillWork)(room, items, left)
